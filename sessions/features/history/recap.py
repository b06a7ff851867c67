"""What happened last time. A recap holds only what the whole table saw, even for the GM."""

from dataclasses import dataclass

from django.db.models import QuerySet

from sessions.features.history import luck
from sessions.features.history.paging import Moment, loaded, moments
from sessions.features.history.search import starred_in
from sessions.features.history.session_gauges import Arc, arcs
from sessions.features.history.session_summaries import Evening, evenings
from sessions.features.history.sheet_changes import standing
from sessions.features.story.stories import Story
from sessions.frame.journal.board import Board
from sessions.frame.journal.facts import Outcome
from sessions.frame.journal.viewer import the_public
from sessions.models import Event

MOST_HIGHLIGHTS = 60
MOST_MOMENTS = 20


@dataclass(frozen=True)
class Recap:
    evening: Evening
    starred: list[Moment]
    more_starred: bool
    extremes: list[Moment]
    """Criticals and fumbles."""
    more_extremes: bool
    arcs: list[Arc]
    fortune: luck.Fortune | None
    story: Story
    """The public's."""

    @property
    def unweighed(self) -> int:
        """The evening's rolls that the party's luck leaves out."""
        return self.evening.rolls - (self.fortune.rolls if self.fortune else 0)


def recap_of(story: Story) -> Recap:
    board, session = story.board, story.session
    events = standing(the_public(board.campaign)).filter(session=session)
    fortunes = luck.by_session(board, None, [session])
    return Recap(
        evenings(board, [session], MOST_HIGHLIGHTS)[0],
        *_first(board, events.filter(id__in=starred_in(board))),
        *_first(board, events.filter(open_outcome__in=[Outcome.CRITICAL, Outcome.FUMBLE])),
        arcs(board, session),
        fortunes[0][1] if fortunes else None,
        story.public,
    )


def _first(board: Board, events: QuerySet[Event]) -> tuple[list[Moment], bool]:
    first = loaded(events).order_by("id")[: MOST_MOMENTS + 1]
    found = moments(board, first, the_public(board.campaign))
    return found[:MOST_MOMENTS], len(found) > MOST_MOMENTS
