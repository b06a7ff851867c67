"""What one action costs the server, from its request to the last screen's message.

It runs inside `Server.run`, with no socket, so that processor time is the server's alone.
"""

import statistics
import time
from unittest.mock import patch

from django.conf import settings
from django.db import transaction

from characters.models import Character
from rules import fukai
from sessions.frame.live import feed
from sessions.models import Page
from tests.benchmarks.load import CHECK
from tests.benchmarks.seeding import SHEET
from tests.cast import Person
from tests.factories import CampaignFactory, SeatFactory, make_character

HTMX = {"HX-Request": "true"}


class Table:
    """A GM and players with a character each, all on the table page, with a full log."""

    def __init__(self, members=6, cast=0, pages=0):
        campaign = CampaignFactory()
        self.gm = Person(SeatFactory(campaign=campaign, role="gm"))
        self.players = [Person(SeatFactory(campaign=campaign)) for _ in range(members - 1)]
        self.heroes = [make_character(p.board.seat, "Asbel", SHEET) for p in self.players]
        with transaction.atomic():
            for number in range(cast):
                extra = Character(campaign=campaign, name=f"Guard {number}", hidden=number % 2)
                extra.sheet = fukai.non_player(6)
                extra.save()
            write_pages(campaign, pages)
        self.screens = []
        for _ in range(40):
            self.roll()
        self.screens = [person.screen().screen for person in (self.gm, *self.players)]
        self.wounded = False
        self.broadcast()

    def broadcast(self):
        """The bytes that each screen gets, in the two passes that the stream makes."""
        sent = dict.fromkeys(self.screens, 0)
        while self.screens:
            for screen, message in feed.updates(
                self.gm.campaign.pk, self.screens, log_first=True
            ).items():
                sent[screen] += len(message.data)
            if not any(screen.panels_due for screen in self.screens):
                break
        return list(sent.values())

    def act(self, person, action, **fields):
        answer = person.client.post(person.url("act", action), fields, headers=HTMX)
        assert answer.status_code == 204, answer.text
        return self.broadcast()

    def roll(self, face=3):
        with patch("rules.dice.Secure.face", lambda roller, sides: face):
            return self.act(self.players[0], "check", **CHECK)

    def fumble(self):
        return self.roll(face=1)

    def damage(self):
        """A point lost, and the next time regained."""
        self.wounded = not self.wounded
        what = "harm" if self.wounded else "heal"
        return self.act(self.gm, "affect", characters=self.heroes[0].public_id, what=what, pv=1)

    def gm_page(self):
        return [len(self.gm.get("table").content)]

    def player_page(self):
        return [len(self.players[0].get("table").content)]


def write_pages(campaign, count):
    pages = [
        Page(campaign=campaign, title=f"Page {n}", text="A place. " * 100, everyone=n % 2 == 0)
        for n in range(count)
    ]
    Page.objects.bulk_create(pages)


def _once(work):
    start = time.process_time()
    sent = work()
    return 1000 * (time.process_time() - start), sent


def in_turns(works, runs, samples):
    """For each work and run: median milliseconds, all the bytes, and those of the last screen."""
    found = {name: {"ms": [], "bytes": [], "screen": []} for name in works}
    for _ in range(runs):
        taken = [{name: _once(work) for name, work in works.items()} for _ in range(samples)]
        for name, figures in found.items():
            figures["ms"].append(statistics.median(one[name][0] for one in taken))
            figures["bytes"].append(statistics.median(sum(one[name][1]) for one in taken))
            figures["screen"].append(statistics.median(one[name][1][-1] for one in taken))
    return found


def costs(runs, samples, cast, pages, members):
    settings.ALLOWED_HOSTS = ["testserver"]
    tables = {"bare": Table(), "full": Table(cast=cast, pages=pages)}
    works = {
        f"{work} {size}": getattr(table, work)
        for work in ("roll", "damage", "gm_page", "player_page")
        for size, table in tables.items()
    }
    works |= {"fumble bare": Table().fumble, "few": Table(5).damage, "many": Table(members).damage}
    return in_turns(works, runs, samples)
