"""The next date: evenings that the GM proposes, who can come, and the one that is fixed."""

from datetime import datetime, timedelta
from typing import Annotated, Self

import msgspec
from django.utils import timezone
from msgspec import Meta
from msgspec.structs import replace

from campaigns import limits
from sessions.features.archive.records import Id, Moment, Name, check_moments
from sessions.frame.journal.board import Board
from sessions.frame.journal.state import State
from sessions.frame.journal.viewer import Viewer

MOST_EVENINGS = 8
MOST_HOURS = 24
USUAL_HOURS = 4
GRACE = timedelta(hours=1)
"""A fixed date still stands this long after it begins, for those who run late."""


class Evening(msgspec.Struct, frozen=True, kw_only=True):
    starts: Moment
    answers: dict[Id, bool] = {}
    """Whether each seat that has answered can come."""

    def __post_init__(self) -> None:
        check_moments(self.starts)

    def with_answer(self, seat: str, comes: bool) -> Self:
        return replace(self, answers={**self.answers, seat: comes})


class NextDate(State, frozen=True, kw_only=True):
    """It keeps its id from the poll to the evening itself, however often that is moved."""

    kind = "next-date"

    evenings: Annotated[dict[Id, Evening], Meta(min_length=1, max_length=MOST_EVENINGS + 1)]
    fixed: str = ""
    """The key of the evening that the GM chose."""
    called_off: bool = False
    hours: Annotated[int, Meta(ge=1, le=MOST_HOURS)] = USUAL_HOURS
    place: Name = ""
    zone: Annotated[str, Meta(max_length=limits.NAME)] = "UTC"
    """The one in which the GM last wrote."""
    sequence: Annotated[int, Meta(ge=0, le=1_000_000)] = 0
    """How often it has changed since it was first fixed."""
    changed: Moment
    """When the GM last changed it. Answers do not count."""
    roll_called: bool = False
    """The GM has followed or dismissed what the answers say of who is present."""

    def __post_init__(self) -> None:
        check_moments(self.changed)
        if (self.fixed or self.called_off) and self.fixed not in self.evenings:
            raise ValueError("no such evening")

    def seen_by(self, viewer: Viewer) -> Self:
        return replace(self, roll_called=False)

    @property
    def starts(self) -> datetime | None:
        """None while it is a poll."""
        return self.evenings[self.fixed].starts if self.fixed else None

    @property
    def to_come(self) -> dict[str, Evening]:
        """The evenings that have not begun, soonest first."""
        now = timezone.now()
        ordered = sorted(self.evenings.items(), key=lambda item: item[1].starts)
        return {key: evening for key, evening in ordered if evening.starts > now}

    @property
    def asked(self) -> dict[str, Evening]:
        """The evenings that players may answer for."""
        if self.called_off:
            return {}
        return {self.fixed: self.evenings[self.fixed]} if self.fixed else self.to_come

    @property
    def lapsed(self) -> bool:
        return self.starts + GRACE <= timezone.now() if self.starts else not self.to_come


def next_date(board: Board) -> NextDate | None:
    """A poll, a fixed date or one that was called off, until its time has passed."""
    date = board.one(NextDate)
    return date if date and not date.lapsed else None


def planned(board: Board) -> NextDate | None:
    """The next date, unless it was called off."""
    date = next_date(board)
    return date if date and not date.called_off else None
