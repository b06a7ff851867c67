"""What stands around a passage: who reads it, and the GM's buttons to reveal it."""

from collections import defaultdict
from collections.abc import Collection
from functools import cached_property

from django.template.loader import render_to_string

from campaigns.models import Seat
from sessions.features.notebook.plugins import PASSAGE_TOOLS
from sessions.frame.journal.board import Board
from sessions.models.page import EVERYONE, PageContents
from sessions.passages.cutting import CALLOUT, Passage


def initials(name: str, names: Collection[str]) -> str:
    """As few letters as tell it from the other names."""
    others = [other.casefold() for other in names if other != name]
    starts = (name[:length] for length in range(1, len(name)))
    clear = (s for s in starts if not any(other.startswith(s.casefold()) for other in others))
    return next(clear, name)


class Labels:
    def __init__(self, board: Board, page: PageContents, *, tools: bool) -> None:
        self.board = board
        self.page = page
        self.tools = tools and board.is_gm and not page.private

    @cached_property
    def _readers(self) -> defaultdict[str, set[str]]:
        """Those who read each passage, which takes reading the ones around it."""
        readers = defaultdict(set, {"": {EVERYONE}})
        for passage, reader in self.page.grants.values():
            readers[passage].add(reader)
        for one in self.page.passages:
            around, own = readers[one.parent], readers[one.id] | {one.author} - {""}
            if EVERYONE not in around:
                own = set(around) if EVERYONE in own else own & around
            readers[one.id] = own
        return readers

    @cached_property
    def _players(self) -> list[tuple[Seat, str]]:
        seats = self.board.players if self.board.is_gm else []
        return [(seat, initials(seat.name, [one.name for one in seats])) for seat in seats]

    def tone(self, passage: Passage) -> str:
        if not self.board.is_gm:
            return "secret" if passage.author == self.board.seat.public_id else "good"
        return "good" if EVERYONE in self._readers[passage.id] else "secret"

    def html(self, passage: Passage) -> tuple[str, str]:
        """What goes before its words, and after them."""
        granted = self._readers[passage.id]
        knowing = [seat for seat, _ in self._players if seat.public_id in granted]
        tools = PASSAGE_TOOLS if self.tools else []
        context = {
            "campaign": self.board.campaign,
            "is_gm": self.board.is_gm,
            "page": self.page,
            "passage": passage,
            "tone": self.tone(passage),
            "roomy": passage.notation == CALLOUT,
            "unclosed": passage.unclosed and self.board.is_gm and not granted,
            "everyone": EVERYONE in granted,
            "granted": bool(granted - {passage.author}),
            "knowing": knowing,
            "others": [player for player in self._players if player[0] not in knowing],
            "more_tools": [tool(self.board, self.page, passage) for tool in tools],
        }
        label = render_to_string("sessions/notebook/passage.html", context).strip()
        buttons = ""
        if self.tools:
            buttons = render_to_string("sessions/notebook/passage_tools.html", context).strip()
        if passage.notation == CALLOUT:
            return f'<span class="passage-head">{label} {buttons}</span>', ""
        return label, buttons
