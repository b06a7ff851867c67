"""A creature or a person at a glance: what a GM picks it by."""

from dataclasses import dataclass

from django.utils.text import Truncator

from characters.sheets import Badge, Gauge, sheet_kind
from sessions.features.characters.cards import Card, face
from sessions.features.workshop.game_rules import rules_of
from sessions.features.workshop.sources import Source
from sessions.frame.journal.board import Board
from sessions.passages.wikilinks import rewrite

LINE = 200


@dataclass(frozen=True)
class Glance:
    source: Source
    face: Card | None
    gauges: tuple[Gauge, ...]
    badges: tuple[Badge, ...]
    summary: str
    line: str


def glance(board: Board, source: Source) -> Glance:
    kind, first_line = sheet_kind(board.campaign.game), source.text.strip().partition("\n")[0]
    return Glance(
        source=source,
        face=face(board, source.character) if source.character else None,
        gauges=tuple(kind.gauges(source.sheet, board.tables))[:1],
        badges=tuple(kind.badges(source.sheet, board.tables)),
        summary=rules_of(board).summary(board, source.sheet),
        line=Truncator(rewrite(first_line, lambda link: link.words)).chars(LINE),
    )
