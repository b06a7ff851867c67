"""The layers of a map: its pins, and those of the game."""

from collections.abc import Iterator

from sessions.features.maps.extensions import PINS_ORDER, Layer, extensions_of
from sessions.features.maps.pin_kinds import COLOURS
from sessions.features.maps.shapes import SECRET, Marker
from sessions.features.maps.state import Map, Pin, placed
from sessions.frame.journal.board import Board

TOWN = "map-town"
"""The class of the pins whose labels are the last to give way."""


def _pins(board: Board, sheet: Map, sector: int | None) -> Iterator[Marker]:
    """From the top down, so that their order tells nothing of when they were made."""
    for pin in sorted(placed(board, Pin, sheet.id, sector), key=lambda pin: (pin.at.y, pin.at.x)):
        yield Marker(
            at=pin.at,
            icon=pin.symbol,
            label=pin.name,
            colour=COLOURS[pin.category] if pin.everyone else SECRET,
            hollow=not pin.everyone,
            card=pin.id,
            css=TOWN if pin.is_town else "",
            is_pin=True,
        )


PINS = Layer("pins", _pins, PINS_ORDER, by_sector=True)


def layers_of(board: Board) -> list[Layer]:
    """The lowest first."""
    added = (layer for extension in extensions_of(board) for layer in extension.layers)
    return sorted((PINS, *added), key=lambda layer: layer.order)
