"""A whole group around a campaign, and ways to try something without keeping it."""

import re
from contextlib import contextmanager
from io import BytesIO
from zipfile import ZipFile

from django.db import connection, transaction

from characters.creation.steps import CREATIONS
from sessions.frame.games import INSTALLED
from tests.cast import Person
from tests.factories import CampaignFactory, SeatFactory

ID = re.compile(r"(?<![0-9a-f])[0-9a-f]{16}(?![0-9a-f])")
WRITE = re.compile(r'\s*(?:INSERT (?:OR IGNORE )?INTO|UPDATE|DELETE FROM) "?(\w+)')


class Group:
    def __init__(self, game, names=("Gaby", "Alice", "Bob", "Carol"), campaign=None):
        """Around a new campaign, unless one is given."""
        self.game = game
        self.campaign = campaign or _found(game, *names)
        self.gm, *self.players = map(Person, self.campaign.seats.order_by("pk"))

    def play_demo(self):
        story = INSTALLED[self.game].demo
        story.play(self.gm.seat, [player.seat for player in self.players])
        return self


def _found(game, gm, *players):
    campaign = CampaignFactory(game=game, name=gm + "land", typed_dice=True)
    SeatFactory(campaign=campaign, name=gm, role="gm")
    for name in players:
        SeatFactory(campaign=campaign, name=name)
    return campaign


def begin_draft(author, seat, name):
    """A suggested character, named and ready to confirm."""
    suggestion = next(iter(CREATIONS[seat.campaign.game].suggestions(author.board.tables)))
    query = f"?seat={seat.public_id}"
    author.client.post(author.url("create-character") + query, {"suggestion": suggestion.key})
    author.client.post(author.url("creation-step", "name") + query, {"name": name})
    return author.seat.drafts.get(seat=seat)


@contextmanager
def rolled_back():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


@contextmanager
def writes():
    """The tables written to in this block, but for the browser's own session."""
    written = set()

    def watch(execute, sql, *rest):
        if (match := WRITE.match(sql)) and match[1] != "django_session":
            written.add(match[1])
        return execute(sql, *rest)

    with connection.execute_wrapper(watch):
        yield written


def body(response):
    content = b"".join(response.streaming_content) if response.streaming else response.content
    if content and response.get("Content-Disposition", "").endswith('.notes.zip"'):
        files = ZipFile(BytesIO(content))
        content = b"\n".join(name.encode() + b"\n" + files.read(name) for name in files.namelist())
    return content.decode(errors="replace")
