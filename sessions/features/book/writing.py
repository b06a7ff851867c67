"""The book as one reader knows it, a piece at a time, from one moment of the database."""

from collections.abc import Iterator

from django.db.models import Max, Min
from django.template.loader import render_to_string
from django.utils.translation import get_language

from campaigns.models import Seat
from sessions.features.archive.exporting import one_moment
from sessions.features.book.chapters import chapters, recap_pages
from sessions.features.book.characters import characters
from sessions.features.book.maps import atlas
from sessions.features.book.notebook import gazetteer, known_pages
from sessions.features.book.offline import Offline
from sessions.features.book.parts import Bookmaking, Part
from sessions.features.book.styles import style_of
from sessions.frame.games import INSTALLED
from sessions.frame.journal.board import Board

FRAME = "sessions/book/book.html"


def write_book(seat: Seat) -> Iterator[bytes]:
    with one_moment():
        seat.campaign.refresh_from_db()
        yield from (html.encode() for html in _pieces(seat))


def _parts(board: Board) -> list[Part]:
    pages = known_pages(board)
    recaps = recap_pages(board, {page.id for page in pages})
    features = INSTALLED[board.campaign.game].features
    added = (part for one in features if isinstance(one, Bookmaking) for part in one.parts)
    parts = (
        characters(board, pages),
        chapters(board, recaps),
        *(part(board) for part in added),
        atlas(board),
        gazetteer(board, [page for page in pages if page.id not in recaps]),
    )
    return [part for part in parts if part.sections]


def _pieces(seat: Seat) -> Iterator[str]:
    board = Board(seat)
    parts = _parts(board)
    places = {address: anchor for part in parts for address, anchor in part.places.items()}
    offline = Offline(seat.campaign, places)
    yield f'<!DOCTYPE html>\n<html lang="{get_language()}">\n'
    yield _front(board, parts)
    yield "<main>\n"
    for part in parts:
        for rank, section in enumerate(part.sections):
            context = {"part": part, "section": section, "opens_part": rank == 0}
            yield render_to_string(f"{FRAME}#heading", context)
            # A board keeps all that it has loaded, so each section has its own.
            yield from map(offline.rewrite, section.write(Board(seat)))
    yield "</main>\n"
    yield render_to_string(f"{FRAME}#end", {"parts": parts})
    yield "</html>\n"


def _front(board: Board, parts: list[Part]) -> str:
    context = {
        "campaign": board.campaign,
        "board": board,
        "parts": parts,
        "style": style_of(board.campaign.game),
        "gms": [seat.name for seat in board.members if seat.is_gm],
        "players": [seat.name for seat in board.players],
        **board.campaign.game_sessions.aggregate(first=Min("started"), last=Max("started")),
    }
    return render_to_string(f"{FRAME}#front", context)
