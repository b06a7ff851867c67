"""The panels that every game has: the session, the party, sheets and the GM's tools."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django.urls import reverse

from campaigns import seat_requests
from characters.models import Character
from characters.sheets import Badge, Gauge, sheet_kind
from sessions.actions.base import ACTIONS
from sessions.journal.board import Board
from sessions.journal.visibility import plays, reads_sheet
from sessions.panels import panel


@dataclass(frozen=True)
class Card:
    """What one seat may know of a character at a glance."""

    id: str
    name: str
    player: str
    portrait: str
    url: str
    """Empty if the seat may not read the sheet."""
    present: bool
    hidden: bool
    retired: bool
    is_npc: bool
    gauges: Sequence[Gauge]
    badges: Sequence[Badge]


def card(board: Board, character: Character) -> Card:
    kind, reads = sheet_kind(board.campaign.game), reads_sheet(board.seat, character)
    portrait = [board.campaign.public_id, character.public_id, character.portrait]
    return Card(
        id=character.public_id,
        name=character.name,
        player=board.rows.seats[character.seat_id].name if character.seat_id else "",
        portrait=reverse("portrait", args=portrait) if character.portrait else "",
        url=character.get_absolute_url() if reads else "",
        present=character.present,
        hidden=character.hidden,
        retired=character.retired,
        is_npc=character.is_npc,
        gauges=kind.gauges(character.sheet, board.tables) if reads else (),
        badges=kind.badges(character.sheet, board.tables) if reads else (),
    )


def sheet_context(board: Board, character: Character) -> dict[str, Any]:
    kind, mine = sheet_kind(board.campaign.game), plays(board.seat, character)
    return {
        "character": card(board, character),
        "mine": mine,
        "editable": mine and not character.retired,
        "notes": character.notes if mine else "",
        "body": kind.template,
        "sheet": kind.context(character.sheet, board.tables),
    }


@panel("session", "sessions/panels/session.html", slot="top")
def session(board: Board, subject: str) -> dict[str, Any]:
    return {"session": board.session}


@panel("party", "sessions/panels/party.html", slot="party")
def party(board: Board, subject: str) -> dict[str, Any]:
    cards = [card(board, character) for character in board.characters]
    return {
        "party": [card for card in cards if not card.is_npc],
        "others": [card for card in cards if card.is_npc],
    }


@panel("tools", "sessions/panels/tools.html", slot="tools", personal=True)
def tools(board: Board, subject: str) -> dict[str, Any] | None:
    listed = (a for a in ACTIONS.of(board.campaign.game).values() if a.menu is not None)
    offered = [a for a in listed if (board.is_gm or not a.gm_only) and a.offered(board)]
    offered.sort(key=lambda action: action.menu or 0)
    shelves: dict[str, list[tuple[str, str, bool]]] = {}
    for action in offered:
        heading = str(action.shelf) if board.is_gm else ""
        shelves.setdefault(heading, []).append((action.name, str(action.title), action.one_tap))
    return {"shelves": shelves.items()} if shelves else None


@panel("newcomer", "sessions/panels/newcomer.html", order=1, personal=True)
def newcomer(board: Board, subject: str) -> dict[str, Any] | None:
    if board.is_gm or board.playable:
        return None
    return None if board.seat in dict(seat_requests.pending(board.rows.seats.values())) else {}


@panel("my-sheets", "sessions/panels/my_sheets.html", slot="sheet", personal=True)
def my_sheets(board: Board, subject: str) -> dict[str, Any]:
    mine = (character for character in board.party if character.seat_id == board.seat.pk)
    return {"sheets": [sheet_context(board, character) for character in mine]}


@panel("sheet", "sessions/panels/sheet.html", page="sheet", personal=True)
def sheet(board: Board, subject: str) -> dict[str, Any]:
    character = board.readable(subject)
    return {"one": sheet_context(board, character) if character else None}
