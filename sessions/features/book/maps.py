"""The book's maps, each with the places that its reader knows."""

from collections.abc import Container, Iterator
from functools import partial

from django.template.loader import render_to_string
from django.utils.translation import gettext

from campaigns.routes import route
from campaigns.tables.spelling import unaccented
from sessions.features.book.parts import Part, Section
from sessions.features.maps.state import Map, Pin, placed
from sessions.features.maps.still import still
from sessions.features.story.drafting import pages_among
from sessions.frame.journal.board import Board


def atlas(board: Board) -> Part:
    sections = {
        route("map", board.campaign.public_id, sheet.id): Section(
            anchor=f"map-{rank}",
            title=sheet.name,
            aside="" if sheet.shown else gettext("Only the GM"),
            write=partial(_plate, sheet),
        )
        for rank, sheet in enumerate(board.all(Map), 1)
    }
    places = {address: section.anchor for address, section in sections.items()}
    return Part(anchor="maps", title=gettext("Maps"), sections=[*sections.values()], places=places)


def _address(board: Board, pin: Pin, known: Container[str]) -> str:
    """A page that the reader may not know is as none."""
    if pin.page in known:
        return route("page", board.campaign.public_id, pin.page)
    return route("map", board.campaign.public_id, pin.leads_to) if pin.leads_to else ""


def _plate(sheet: Map, board: Board) -> Iterator[str]:
    pins = sorted(placed(board, Pin, sheet.id), key=lambda pin: unaccented(pin.name))
    known = pages_among(board, (pin.page for pin in pins))
    listed = [(pin, _address(board, pin, known)) for pin in pins]
    context = {"picture": still(board, sheet), "pins": listed}
    yield render_to_string("sessions/book/map.html", context)
