"""The list that gives a map's places to the keyboard, to screen readers and without a script."""

from collections.abc import Iterator

from django.core.paginator import Page, Paginator
from django.utils.translation import gettext, pgettext

from campaigns.tables.spelling import unaccented
from sessions.features.maps.extensions import Row, extensions_of
from sessions.features.maps.pin_kinds import PinKind
from sessions.features.maps.state import Map, Pin, placed
from sessions.frame.journal.board import Board

AT_ONCE = 30


def holds(text: str, words: list[str]) -> bool:
    folded = unaccented(text)
    return all(word in folded for word in words)


def secrecy_of(board: Board, pin: Pin) -> str:
    """Who sees it, in a few words, unless everyone does."""
    if pin.everyone:
        return ""
    if not board.is_gm:
        return gettext("Shown to you")
    if names := [seat.name for seat in board.players if pin.is_known_to(seat.public_id)]:
        return gettext("Seen by %(names)s") % {"names": ", ".join(names)}
    return pgettext("pin", "Hidden")


def _rows(board: Board, sheet: Map) -> Iterator[Row]:
    kinds = {kind: str(kind.label) for kind in PinKind}
    for pin in sorted(placed(board, Pin, sheet.id), key=lambda pin: (unaccented(pin.name), pin.at)):
        yield Row(pin.id, pin.symbol, pin.name, kinds[pin.category], secret=not pin.everyone)
    for extension in extensions_of(board):
        yield from extension.rows(board, sheet)


def listed(board: Board, sheet: Map, typed: str, number: str) -> "Page[Row]":
    words = unaccented(typed).split()
    rows = [r for r in _rows(board, sheet) if not words or holds(f"{r.label} {r.detail}", words)]
    return Paginator(rows, AT_ONCE).get_page(number)
