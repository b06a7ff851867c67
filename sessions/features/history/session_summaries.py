"""Sessions at a glance: who came, what was rolled and what stood out, all from tallies."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import datetime

from django.db.models import F, Window
from django.db.models.functions import RowNumber
from django.utils.translation import gettext

from sessions.frame.journal.board import Board
from sessions.frame.journal.facts import Outcome
from sessions.frame.journal.tallies import Measure
from sessions.frame.journal.viewer import the_public
from sessions.frame.journal.visibility import see, visible_events
from sessions.models import GameSession

MEASURES = (Measure.CAME, Measure.PLAYED_FOR, Measure.ROLLED, Measure.DISTANCE)


@dataclass(frozen=True)
class Highlight:
    id: str
    created: datetime
    text: str


@dataclass
class Evening:
    """A session as the whole table saw it, which is the same for every reader."""

    session: GameSession
    came: list[str] = field(default_factory=list)
    outcomes: Counter[str] = field(default_factory=Counter)
    distance: float = 0
    highlights: list[Highlight] = field(default_factory=list)
    more_highlights: bool = False

    def note(self, highlight: Highlight) -> None:
        """The same sentence twice running is told once."""
        if not self.highlights or self.highlights[-1].text != highlight.text:
            self.highlights.append(highlight)

    @property
    def rolls(self) -> int:
        return self.outcomes.total()

    @property
    def criticals(self) -> int:
        return self.outcomes[Outcome.CRITICAL]

    @property
    def fumbles(self) -> int:
        return self.outcomes[Outcome.FUMBLE]

    @property
    def length(self) -> str:
        seconds = (self.session.active - self.session.started).total_seconds()
        hours, minutes = divmod(max(1, round(seconds / 60)), 60)
        if not hours:
            return gettext("%(minutes)s min") % {"minutes": minutes}
        return gettext("%(hours)s h %(minutes)s") % {"hours": hours, "minutes": f"{minutes:02}"}


def evenings(board: Board, sessions: list[GameSession], highlights: int) -> list[Evening]:
    """Each session with its first few highlights, in a fixed number of queries."""
    found = {session.pk: Evening(session) for session in sessions}
    _count(board, found)
    _quote(board, found, highlights)
    return list(found.values())


def _count(board: Board, found: dict[int, Evening]) -> None:
    came: dict[int, set[str]] = {pk: set() for pk in found}
    seats = board.rows.seats
    for tally in board.campaign.tallies.filter(period__in=found, measure__in=MEASURES, count__gt=0):
        if tally.measure == Measure.CAME:
            came[tally.period].add(seats[int(tally.who)].public_id)
        elif tally.measure == Measure.PLAYED_FOR:
            came[tally.period].add(tally.who)
        elif tally.measure == Measure.DISTANCE:
            found[tally.period].distance = tally.amount
        else:
            found[tally.period].outcomes[tally.detail] += tally.count
    for pk, evening in found.items():
        evening.came = [seat.name for seat in seats.values() if seat.public_id in came[pk]]


def _quote(board: Board, found: dict[int, Evening], most: int) -> None:
    table = the_public(board.campaign)
    events = visible_events(table).filter(session__in=list(found), highlight=True, undone=False)
    ranked = events.annotate(rank=Window(RowNumber(), partition_by=F("session"), order_by="id"))
    for event in ranked.filter(rank__lte=most + 1).order_by("id").prefetch_related("changes"):
        evening, entry = found[event.session_id or 0], see(table, event)
        if event.rank > most:
            evening.more_highlights = True
        elif entry:
            evening.note(Highlight(entry.id, entry.created, entry.facts.highlight()))
