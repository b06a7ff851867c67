"""The card of whatever is chosen on a map: a pin, or something of the game's."""

from django.utils.translation import gettext, pgettext

from sessions.features.maps.extensions import Tool, extensions_of
from sessions.features.maps.listing import secrecy_of
from sessions.features.maps.pin_actions import MovePin, may_manage, warning_about
from sessions.features.maps.state import Map, Pin
from sessions.features.notebook.pages import find_page
from sessions.frame.journal.board import Board
from sessions.frame.screens.panels import Context


def card_of(board: Board, sheet: Map, key: str) -> Context:
    """Empty for what the viewer may not know, as for what does not exist."""
    if (pin := board.piece(Pin, key)) and pin.map == sheet.id:
        return _of_pin(board, sheet, pin)
    cards = (extension.card(board, sheet, key) for extension in extensions_of(board) if key)
    return {"key": key, "html": html} if (html := next(filter(None, cards), "")) else {}


def _of_pin(board: Board, sheet: Map, pin: Pin) -> Context:
    seats = board.rows.seats.values()
    return {
        "key": pin.id,
        "pin": pin,
        "point": str(pin.at),
        "secrecy": secrecy_of(board, pin),
        "author": next((seat.name for seat in seats if seat.public_id == pin.author), ""),
        "page": find_page(board, pin.page) if pin.page else None,
        "leads_to": board.piece(Map, pin.leads_to),
        "move": _mover(board, pin).button(board, sheet.id) if may_manage(board, pin) else "",
        "added": [extension.pin_card(board, sheet, pin) for extension in extensions_of(board)],
    }


def _mover(board: Board, pin: Pin) -> Tool:
    """The form shows only if it has something to warn of."""
    return Tool(
        MovePin.name,
        pgettext("a pin", "Move"),
        "move",
        "point",
        gettext("Choose the new spot of “%(name)s”.") % {"name": pin.name},
        {"pin": pin.id},
        at_once=not warning_about(board, pin, deleting=False),
        drags=[pin.at],
    )
