"""A journey as shapes on its map: its road, its marks, and the party."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from fractions import Fraction

from django.utils.translation import gettext

from rules import fukai
from sessions.features.maps.points import Point, nearest
from sessions.features.maps.shapes import PAPER, SECRET, Line, Marker
from sessions.frame.journal.board import Board
from sessions.games.fukai.travel.diary import Words, trips
from sessions.games.fukai.travel.state import Trip
from sessions.games.fukai.travel.wording import day_name, km, title_of

START = Fraction(0)
PARTY = "party"
"""The id of its card."""
CARD = re.compile(r"journey\.(?P<trip>[0-9a-f]{16})\.(?P<day>[0-9]{1,6})")
DAY = re.compile("[0-9]{1,6}")
UNDER_WAY = "#b3261e"
PAST = "#9a5b13"
MISHAP = "#7a1f12"


def trips_on(board: Board, map_id: str) -> list[Trip]:
    """Oldest first, as the viewer knows them."""
    return [trip for trip in trips(board) if trip.way and trip.way.map == map_id]


def latest_trip(board: Board) -> Trip | None:
    """The party stays where its last journey left it."""
    return board.one(Trip) or next(reversed(board.finished(Trip)), None)


def card_of(trip: Trip, day: int = 0) -> str:
    return f"journey.{trip.id}.{day}"


def points_between(trip: Trip, start: Fraction, stop: Fraction) -> list[Point]:
    return list(map(nearest, trip.way.between(start, stop).line)) if trip.way else []


def point_of(trip: Trip, position: Fraction) -> Point | None:
    """None for a part of the journey that is off the map."""
    way = trip.way
    if way is None or position > way.length:
        return None
    track, part = way.track_at(position)
    typed = 0 < part < 1 and track.line[0] == track.line[-1]
    return None if typed else nearest(way.point_at(position))


def walked(trip: Trip, start: Fraction = START, stop: Fraction | None = None) -> list[Line]:
    points = points_between(trip, start, trip.journey.position if stop is None else stop)
    colour, width = (UNDER_WAY, 4.5) if trip.open else (PAST, 3.5)
    line = Line(points, colour, width, label=title_of(trip), card=card_of(trip), css="journey-line")
    return [Line(points, PAPER, width + 3), line] if points else []


def ahead(trip: Trip) -> Iterator[Line]:
    """For the GM, what players do not see has the colour of secrets."""
    position, end, sight = trip.journey.position, trip.journey.length, trip.public.sight
    seen = end if sight is None else sight
    for start, stop, colour in ((position, seen, UNDER_WAY), (seen, end, SECRET)):
        if trip.open and (points := points_between(trip, start, stop)):
            yield Line(points, PAPER, 6.5)
            yield Line(points, colour, 3.5, "dashed", title_of(trip), card_of(trip))


def party_marker(trip: Trip, position: Fraction | None = None) -> Marker:
    """Off the map, it waits where the party left it."""
    assert trip.way is not None
    position = trip.journey.position if position is None else position
    here = point_of(trip, position)
    return Marker(
        here or nearest(trip.way.line[-1]),
        "footprints",
        "" if here else gettext("The party, off the map"),
        UNDER_WAY,
        "large",
        hollow=here is None,
        card=PARTY,
        css="party-marker on-a-pin" if trip.way.pin_at(position) else "party-marker",
    )


@dataclass
class Mark:
    """All that one journey left at one spot."""

    days: set[int] = field(default_factory=set)
    camp: bool = False
    written: bool = False
    problems: list[str] = field(default_factory=list)

    @property
    def icon(self) -> str:
        return "triangle-alert" if self.problems else "book-open" if self.written else "tent"

    @property
    def label(self) -> str:
        what = (
            [gettext("Camp")] * self.camp + self.problems + [gettext("Travel diary")] * self.written
        )
        return " · ".join([", ".join(map(day_name, sorted(self.days))), *what])


def marks_of(trip: Trip, words: Iterable[Words]) -> dict[Fraction, Mark]:
    """By distance. An undo may have left words, or a problem, beyond where the party stands."""
    journey, marks = trip.journey, dict[Fraction, Mark]()

    def mark(position: Fraction, day: int) -> Mark:
        found = marks.setdefault(min(position, journey.position), Mark())
        found.days.add(day)
        return found

    road = journey.road
    for day, night in trip.nights.items():
        if DAY.fullmatch(day) and not road.is_town(night):
            mark(night, int(day)).camp = True
    for mishap in sorted(trip.mishaps.values(), key=lambda one: (one.day, one.name)):
        mark(mishap.position, mishap.day).problems.append(mishap.name)
    for page in words:
        if page.trip == trip.id and page.text and page.day <= journey.day:
            mark(trip.nights.get(str(page.day), journey.position), page.day).written = True
    return marks


def markers(
    trip: Trip, words: Iterable[Words], start: Fraction = START, stop: Fraction | None = None
) -> Iterator[Marker]:
    for position, mark in sorted(marks_of(trip, words).items()):
        within = start <= position and (stop is None or position <= stop)
        if within and (point := point_of(trip, position)):
            colour = MISHAP if mark.problems else PAST
            card = card_of(trip, min(mark.days))
            yield Marker(
                point, mark.icon, mark.label, colour, "small", card=card, css="journey-mark"
            )


def place_near(trip: Trip) -> str:
    """Where the party stands, in words: at a place, or after the last one."""
    journey, name, since = trip.journey, trip.origin, START
    for leg, end in zip(journey.legs, fukai.leg_ends(journey.legs), strict=True):
        if leg.name and end <= journey.position:
            name, since = leg.name, end
    values = {"place": name, "distance": km(journey.position - since)}
    if not name:
        return gettext("The party has covered %(distance)s.") % values
    if since == journey.position:
        return gettext("The party is at %(place)s.") % values
    return gettext("The party has covered %(distance)s since %(place)s.") % values
