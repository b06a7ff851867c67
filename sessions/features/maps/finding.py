"""Pins across all of a campaign's maps. A query only narrows the search: `seen_by` decides."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from django.db.models.fields.json import KT

from campaigns.routes import route
from sessions.features.maps.listing import holds
from sessions.features.maps.state import Map, Pin, pins_to
from sessions.frame.journal.board import Board

AT_ONCE = 200


class Spot(NamedTuple):
    pin: Pin
    map: Map
    url: str


def _spots(board: Board, pins: Iterable[Pin]) -> Iterator[Spot]:
    for pin in pins:
        if sheet := board.piece(Map, pin.map):
            yield Spot(
                pin, sheet, f"{route('map', board.campaign.public_id, sheet.id)}?at={pin.id}"
            )


def spots_leading_to(board: Board, field: str, target: str) -> list[Spot]:
    """The pins whose `page` or `leads_to` is this one."""
    board.follow(pins_to(target))
    return list(_spots(board, board.states(Pin, board.rows.pieces_with(Pin.kind, field, target))))


def spots_called(board: Board, words: list[str], most: int) -> list[Spot]:
    stored = board.campaign.pieces.filter(kind=Pin.kind, open__in=[True], removed=False)
    names = stored.values_list("public_id", KT("data__name"))
    ids = [key for key, name in names if holds(str(name), words)]
    batches = (ids[start : start + AT_ONCE] for start in range(0, len(ids), AT_ONCE))
    pins = (pin for batch in batches for pin in board.several(Pin, batch))
    return list(islice(_spots(board, pins), most))
