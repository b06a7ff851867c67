"""Two characters in each game, with a check whose dice give a known margin."""

from typing import NamedTuple

import pytest

from rules import fukai
from sessions.features.notebook.pages import find_page
from sessions.features.notebook.saving import save_page
from sessions.frame.journal.storage import playing
from sessions.frame.requests.state import Request
from tests.factories import make_character
from tests.sessions.games.histoire_veritable.conftest import officer
from tests.sessions.games.reves.cast import rival

TIERS = ("ALPHA", "BRAVO", "CHARLIE")
TEXT = """The seal is red.

> [!secret] {%s}
> ALPHA

> [!secret] {margin 2}
> BRAVO

> [!secret] {marge 4}
> CHARLIE
"""


class Game(NamedTuple):
    sheet: object
    check: str
    dice: dict
    """By margin; None for a failure."""


GAMES = {
    # Two d8 against 9.
    "fukai": Game(
        fukai.non_player(8), "Notice hard", {None: [4, 4], 0: [4, 5], 3: [6, 6], 4: [6, 7]}
    ),
    # PER 6, less 1.
    "histoire_veritable": Game(officer(), "PER hard", {None: [6], 0: [5], 3: [2], 4: [1]}),
    # An average rating at a medium difficulty succeeds on 7 or less.
    "reves": Game(rival("average"), "Perception", {None: [4, 4], 0: [3, 4], 3: [2, 2], 4: [1, 2]}),
}


def write(person, page="", **fields):
    with playing(person.board.seat) as play:
        return save_page(play, page, **fields).id


def passages(gm, page):
    return [passage.id for passage in find_page(gm.board, page).passages]


def knows(person, page):
    text = person.get("page", page).text
    return [tier for tier in TIERS if tier in text]


def undo(gm, entry):
    gm.do("undo", event=entry.id)


class Vault:
    """A page that everyone reads, with a lock of three tiers."""

    def __init__(self, gm, game):
        self.gm, self.game = gm, GAMES[game]
        self.text = TEXT % self.game.check
        self.id = write(gm, title="The seal", text=self.text, everyone=True)

    def ask(self, *characters, **fields):
        who = {"characters": characters} if characters else {"everyone": 1}
        lock = {"page": self.id, "passage": passages(self.gm, self.id)[0]}
        self.gm.do("ask-lock", **lock, **who, **fields)

    def roll(self, person, character, margin):
        request = self.gm.board.all(Request)[-1].id
        person.do("check", self.game.dice[margin], request=request, character=character)


@pytest.fixture
def ada(alice, game):
    return make_character(alice.board.seat, "Ada", GAMES[game].sheet)


@pytest.fixture
def ben(bob, game):
    return make_character(bob.board.seat, "Ben", GAMES[game].sheet)


@pytest.fixture
def seal(gm, game, ada, ben):
    return Vault(gm, game)
