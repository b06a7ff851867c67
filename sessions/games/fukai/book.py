"""The travel diary, in the book of the campaign."""

from collections.abc import Iterator
from functools import partial

from django.template.loader import render_to_string
from django.utils.translation import gettext

from sessions.features.book.parts import Bookmaking, Part, Section
from sessions.frame.journal.board import Board
from sessions.games.fukai.travel import diary
from sessions.games.fukai.travel.state import Trip
from sessions.games.fukai.travel.wording import km, title_of
from sessions.games.fukai.wayfaring.excerpts import excerpt_of

TEMPLATE = "sessions/fukai/book.html"


def _journeys(board: Board) -> Part:
    sections = [
        Section(
            anchor=f"journey-{rank}",
            title=title_of(trip),
            aside=km(trip.journey.position),
            write=partial(_days, trip),
        )
        for rank, trip in enumerate(diary.trips(board), 1)
    ]
    return Part(anchor="diary", title=gettext("Travel diary"), sections=sections)


def _days(trip: Trip, board: Board) -> Iterator[str]:
    yield render_to_string(f"{TEMPLATE}#way", {"picture": excerpt_of(board, trip)})
    days = range(1, diary.last_page(board, trip) + 1)
    for start in range(0, len(days), diary.DAYS_A_PAGE):
        pages = diary.pages(board, trip.id, days[start : start + diary.DAYS_A_PAGE])
        context = {"campaign": board.campaign, "board": board, "pages": pages}
        yield render_to_string(f"{TEMPLATE}#days", context)


DIARY = Bookmaking(parts=(_journeys,))
