"""Knowledge by check. A source holds it in tiers, and a check opens those within its reach.

A page's lock and a game's lead are both sources. What a check finds is an event of its own.
"""

from collections.abc import Callable, Collection, Mapping
from typing import Protocol

from rules import knowledge
from sessions.frame.journal.board import Board
from sessions.frame.journal.facts import Facts, Outcome, Who
from sessions.frame.journal.play import Consequential, Play
from sessions.models import Audience


class Source(Protocol):
    """As it stands when a check lands on it."""

    @property
    def fault(self) -> str:
        """Why nothing can come of a check just now, for the GM."""

    @property
    def tiers(self) -> Mapping[str, int]:
        """The margin of each, by key."""

    def informs_party(self, play: Play) -> bool:
        """Whether all learn what this check finds, or its roller alone."""

    def known_to(self, alone: Who | None) -> Collection[str]:
        """The tiers that the party knows; with a searcher, those too that it alone does."""

    def teach(self, play: Play, keys: tuple[str, ...], alone: Who | None) -> Facts | None:
        """Open these tiers, which may be none, and return the entry that says so."""

    def resist(self, play: Play, *, fumbled: bool) -> None:
        """What a failure does to it."""


class Seeking(Consequential, frozen=True, kw_only=True):
    """A game's check, which may be made on a source. It waits for its reveal like any other."""

    inquiry: str = ""
    """The request that it answers, if that one is about a source."""

    def reach(self) -> int | None:
        """From `rules.knowledge.reach_of`."""
        raise NotImplementedError

    def source(self, board: Board) -> Source | None:
        found = (find(board, self) for find in FINDERS) if self.inquiry else ()
        return next(filter(None, found), None)

    def has_consequences(self) -> bool:
        return bool(self.inquiry)

    def stale(self, board: Board) -> str:
        source = self.source(board)
        return source.fault if source else ""

    def land(self, play: Play) -> None:
        source = self.source(play)
        if source is None or source.fault:
            return
        if (reach := self.reach()) is None:
            source.resist(play, fumbled=self.verdict() == Outcome.FUMBLE)
            return
        alone = None if source.informs_party(play) else self.who
        found = knowledge.reached(source.tiers, reach, source.known_to(alone))
        if told := source.teach(play, found, alone):
            play.record(told, _audience(play, alone))


FINDERS: list[Callable[[Board, Seeking], Source | None]] = []
"""Each kind of source that a request can be about, from the check that answers it."""


def _audience(play: Play, alone: Who | None) -> Audience:
    if alone is None:
        return Audience.ALL
    searcher = play.find(alone.id)
    return Audience.OWNER if searcher and not searcher.is_npc else Audience.GM
