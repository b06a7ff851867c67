"""Several tables that roll without a pause on real servers, and the audit of what they did."""

import re
import threading
import time
from contextlib import ExitStack, suppress
from itertools import count

import httpx

from tests.servers import wait_for
from tests.streams import Stream

UNHURRIED = {"VEILLEE_ACTIONS_PER_5_SECONDS": "100000"}
SEED = """
from rules import fukai
sheet = fukai.create(dict(AGI=8, DEX=6, ESP=4, INS=6, INT=4, VIG=8), "attack")
result = []
for table in range({tables}):
    campaign = CampaignFactory()
    for place in "AB":
        seat = SeatFactory(campaign=campaign, name=f"{{place}}{{table}}")
        make_character(seat, seat.name, sheet)
        result.append([seat.name, campaign.public_id])
"""
AUDIT = """
from characters.models import Character
from sessions.frame.journal import documents
from sessions.models import Change, Event

def replayed(character):
    sheet = None
    for change in Change.objects.filter(character=character):
        path = documents.split(change.path)
        if path:
            assert documents.with_side(sheet, path, change.sides, "before") == sheet, change
            sheet = documents.with_side(sheet, path, change.sides, "after")
        else:
            sheet = change.sides["after"]
    return sheet

for character in Character.objects.all():
    assert replayed(character) == documents.document(character, Seat.objects.in_bulk()), character
events = Event.objects.order_by("id")
result = list(events.values_list("campaign__public_id", "public_id", "facts"))
"""


def roll(client, campaign, label):
    """Free dice, as the page sends them. The label is also the form's token."""
    form = {"notation": "2d6", "label": label, "token": label}
    return client.post(f"/c/{campaign}/do/dice/", data=form, headers={"HX-Request": "true"})


def check(client, campaign, label):
    """Two d4 fumble once in sixteen, which changes every sheet at the table."""
    form = {"first": "ESP", "second": "INT", "difficulty": 5, "purpose": label, "token": label}
    return client.post(f"/c/{campaign}/do/check/", data=form, headers={"HX-Request": "true"})


class Player(threading.Thread):
    """Sends each roll until it is acknowledged, and then never again."""

    def __init__(self, name, campaign, client):
        super().__init__(name=name, daemon=True)
        self.campaign, self.client = campaign, client
        self.acknowledged = []
        self.statuses = set()
        self.going_home = self.gone = False

    def run(self):
        for number in count():
            if self.going_home:
                return
            while not self._acknowledges(f"{self.name}-{number}"):
                if self.gone:
                    return
                time.sleep(0.05)
            self.acknowledged.append(f"{self.name}-{number}")

    def _acknowledges(self, label):
        with suppress(httpx.TransportError):
            status = check(self.client, self.campaign, label).status_code
            self.statuses.add(status)
            return status == 204
        return False


class Evening(ExitStack):
    """Each player rolls on one of the servers, and has a screen on the next."""

    def __init__(self, *servers, tables=3):
        super().__init__()
        self.site = servers[0]
        self.players, self.screens = [], []
        seats = self.site.run(SEED.format(tables=tables))
        for index, cookies in enumerate(self.site.sign_in(*(name for name, *_ in seats))):
            here, there = (servers[(index + step) % len(servers)] for step in (0, 1))
            name, campaign = seats[index]
            self.players.append(Player(name, campaign, here.client(cookies=cookies)))
            self.screens.append(self.enter_context(Stream(there.client(cookies=cookies), campaign)))
        for player in self.players:
            self.callback(setattr, player, "gone", True)
            player.start()

    @property
    def statuses(self):
        return set().union(*(player.statuses for player in self.players))

    def goes_on(self):
        """Wait until everyone has rolled twice more."""
        goals = {player: len(player.acknowledged) + 2 for player in self.players}
        wait_for(lambda: all(len(p.acknowledged) >= n for p, n in goals.items()), "more rolls")

    def audit(self):
        """Each roll once, each sheet as its journal says, each screen in step. Counts the rolls."""
        for player in self.players:
            player.going_home = True
        wait_for(lambda: not any(p.is_alive() for p in self.players), "the last rolls")
        journal = self.site.run(AUDIT)
        for player, screen in zip(self.players, self.screens, strict=True):
            own = re.findall(rf"\b{player.name}-\d+", str(journal))
            assert own == player.acknowledged
            ids = [entry for campaign, entry, *_ in journal if campaign == player.campaign]
            assert_caught_up(screen, ids)
        return sum(len(player.acknowledged) for player in self.players)


def assert_caught_up(screen, ids):
    wait_for(lambda: screen.log[-1:] == ids[-1:], "the screen to catch up")
    # A screen that was too far behind starts again from the latest entries.
    assert screen.log == (ids if screen.snapshots == 1 else ids[-len(screen.log) :])
