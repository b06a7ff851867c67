"""A character at a glance."""

from dataclasses import dataclass, replace

from campaigns.routes import route
from characters.models import Character
from characters.sheets import Badge, Gauge, sheet_kind
from sessions.features.fights.health import signs
from sessions.frame.journal.board import Board
from sessions.frame.journal.visibility import reads_sheet
from sessions.frame.screens.panels import PART, Context, panel


@dataclass(frozen=True)
class Card:
    """What one viewer may know of a character."""

    id: str
    name: str
    player: str
    portrait: str
    url: str
    """Empty if the viewer may not read the sheet."""
    present: bool
    hidden: bool
    retired: bool
    is_npc: bool
    backstage: str = ""
    gauges: tuple[Gauge, ...] = ()
    badges: tuple[Badge, ...] = ()


def face(board: Board, character: Character) -> Card:
    """A card with nothing of the sheet, for a fragment that need not follow the sheet."""
    campaign, key = board.campaign.public_id, character.public_id
    return Card(
        id=key,
        name=character.name,
        player=board.rows.seats[character.seat_id].name if character.seat_id else "",
        portrait=route("portrait", campaign, key, character.portrait) if character.portrait else "",
        url=route("sheet", campaign, key) if reads_sheet(board.seat, character) else "",
        present=character.present,
        hidden=character.hidden,
        retired=character.retired,
        is_npc=character.is_npc,
        backstage=character.backstage,
    )


def card(board: Board, character: Character) -> Card:
    if not reads_sheet(board.seat, character):
        gauges, badges = signs(board, character)
        return replace(face(board, character), gauges=gauges, badges=badges)
    kind = sheet_kind(board.campaign.game)
    return replace(
        face(board, character),
        gauges=tuple(kind.gauges(character.sheet, board.tables)),
        badges=tuple(kind.badges(character.sheet, board.tables)),
    )


def _card_of(board: Board, subject: str) -> Context | None:
    return next(({"character": card(board, c)} for c in board.known([subject])), None)


card_part = panel("card", "sessions/card.html", page=PART, open_to_all=True, frozen=True)(_card_of)
"""A player character's."""
cast_card = panel("cast-card", "sessions/card.html", page=PART, frozen=True)(_card_of)
