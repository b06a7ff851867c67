"""A counter or a clock, and how it moves."""

from typing import Self

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from campaigns.models import new_id
from rules import counters
from sessions.frame.journal.board import Board
from sessions.frame.journal.facts import Facts
from sessions.frame.journal.play import Play
from sessions.frame.journal.state import State
from sessions.frame.journal.viewer import Viewer
from sessions.models import Audience
from sessions.passages.wikilinks import name_key

MOST_MOVES = 200
"""The next move takes these in, and they can then be undone only with it."""


class Counter(State, frozen=True, kw_only=True):
    """Its value is a sum of moves, so that each can be undone without the others."""

    kind = "counter"

    name: str
    segments: int = 0
    """Those of a clock. A plain number has none."""
    public: bool = False
    start: int = 0
    moves: dict[str, int] = {}
    daily: int = 0
    """Its move on each day of travel."""
    each: bool = False
    """That move is made for each traveller."""

    def __post_init__(self) -> None:
        if not 0 <= self.segments <= counters.MAX_SEGMENTS:
            raise ValueError("a clock that cannot be drawn")

    def seen_by(self, viewer: Viewer) -> Self | None:
        """Some of its moves may have been made in secret."""
        return replace(self, start=self.value, moves={}) if self.public else None

    @property
    def value(self) -> int:
        return counters.bounded(self.start + sum(self.moves.values()), self.segments)

    @property
    def audience(self) -> Audience:
        return Audience.ALL if self.public else Audience.GM

    @property
    def is_empty(self) -> bool:
        return not self.value

    @property
    def is_full(self) -> bool:
        return 0 < self.segments == self.value

    @property
    def has_run_out(self) -> bool:
        return self.daily < 0 and self.is_empty

    @property
    def ring(self) -> list[bool]:
        return [segment < self.value for segment in range(self.segments)]

    def at(self, value: int) -> Self:
        moves = self.moves if len(self.moves) < MOST_MOVES else {}
        return replace(self, moves=moves | {new_id(): value - self.start - sum(moves.values())})


class CounterMoved(Facts, frozen=True, kw_only=True):
    kind = "counter-moved"
    heading = _("Counter")
    template = "sessions/counters/moved.html"
    icon = "gauge"
    minor = True

    name: str
    before: int
    after: int

    def brief(self) -> str:
        return f"{self.name} ({self.after})"


class CounterSpent(CounterMoved, frozen=True, kw_only=True):
    """A supply is at zero, or a clock is full."""

    kind = "counter-spent"
    heading = _("Counter at its end")
    icon = "triangle-alert"
    minor = False
    revealable = False

    @property
    def warning(self) -> str:
        return gettext("The clock is full.") if self.after else gettext("None is left.")


class CounterRemoved(Facts, frozen=True, kw_only=True):
    kind = "counter-removed"
    heading = _("Counter removed")
    template = "sessions/counters/removed.html"
    icon = "gauge"
    minor = True

    name: str


def move(play: Play, counter: Counter, by: int, *, secretly: bool = False) -> None:
    """It stops at zero, and at a clock's last segment."""
    value = counters.bounded(counter.value + by, counter.segments)
    moved = play.put(counter.at(value)) if value != counter.value else counter
    play.use(counter, "closed")
    told = CounterSpent if moved.is_full or moved.has_run_out else CounterMoved
    facts = told(name=counter.name, before=counter.value, after=value)
    play.record(facts, Audience.GM if secretly else counter.audience)


def counter_called(board: Board, name: str) -> Counter | None:
    key = name_key(name)
    return next((counter for counter in board.all(Counter) if name_key(counter.name) == key), None)
