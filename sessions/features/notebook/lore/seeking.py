"""Knowledge by check. A source holds it in tiers, and a check opens those within its reach.

A page's lock and a game's lead are both sources. What a check finds is an event of its own, which
waits while the check is hidden, and is undone with it.
"""

from collections.abc import Callable
from typing import Protocol

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from rules import knowledge
from sessions.frame.journal.board import Board
from sessions.frame.journal.facts import Who
from sessions.frame.journal.play import Consequential, Play
from sessions.models import Audience


class Discovery(Consequential, frozen=True, kw_only=True):
    """What a check found. One that `who` made alone is told to that player, until a reveal."""

    heading = _("Discovery")
    icon = "key-round"
    discloses = True

    title: str


class Source(Protocol):
    """As it stands when a check lands on it."""

    @property
    def fault(self) -> str:
        """Why nothing can come of a check just now, for the GM."""

    @property
    def personal(self) -> bool:
        """Even a public check teaches its roller alone."""

    def search(self, play: Play, alone: Who | None) -> Discovery | None:
        """Open to the party, or to one searcher `alone`, what the check reaches."""


class Seeking(Consequential, frozen=True, kw_only=True):
    """A game's check, which may be made on a source."""

    inquiry: str = ""
    """The request that it answers, if that one is about a source."""

    def reach(self) -> int | None:
        """From `rules.knowledge.reach_of`."""
        raise NotImplementedError

    def source(self, board: Board) -> Source | None:
        found = (find(board, self) for find in FINDERS) if self.inquiry else ()
        return next(filter(None, found), None)

    def has_consequences(self) -> bool:
        return bool(self.inquiry) or type(self).source is not Seeking.source

    def stale(self, board: Board) -> str:
        source = self.source(board)
        return source.fault if source else ""

    def land(self, play: Play) -> None:
        if source := self.source(play):
            alone = self.who if source.personal or play.landing == Audience.OWNER else None
            if found := source.search(play, alone):
                play.record(found, _audience(play, alone))


FINDERS: list[Callable[[Board, Seeking], Source | None]] = []
"""Each kind of source that a request can be about, from the check that answers it."""


def _audience(play: Play, alone: Who | None) -> Audience:
    if alone is None:
        return Audience.ALL
    searcher = play.find(alone.id)
    return Audience.OWNER if searcher and not searcher.is_npc else Audience.GM


def margin_name(margin: int) -> str:
    if margin == knowledge.CRITICAL:
        return gettext("Critical success: more than they hoped for")
    if margin == 0:
        return gettext("Any success")
    return gettext("Margin %(margin)s or more") % {"margin": margin}
