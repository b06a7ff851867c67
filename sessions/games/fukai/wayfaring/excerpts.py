"""Still pictures of the map around a journey, and where the party stands. They need no script."""

from fractions import Fraction

from django.db.models import QuerySet
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext

from campaigns.codec import decode
from sessions.features.maps.shapes import Shape
from sessions.features.maps.state import Map
from sessions.features.maps.still import still
from sessions.frame.journal.board import Board
from sessions.frame.journal.visibility import visible_events
from sessions.games.fukai.travel.day_entries import Travelled
from sessions.games.fukai.travel.diary import Words, trips
from sessions.games.fukai.travel.state import Trip
from sessions.games.fukai.travel.wording import km, title_of
from sessions.games.fukai.wayfaring import trail
from sessions.models import Audience, Event, GameSession

WIDTH = 640
Stretch = tuple[Trip, Fraction, Fraction]
"""A journey, with the distances from which and to which the party went."""


def _map_of(board: Board, trip: Trip) -> Map | None:
    return board.piece(Map, trip.way.map) if trip.way else None


def excerpt_of(board: Board, trip: Trip) -> SafeString:
    """All that the viewer knows of its way. Empty off any map that they know."""
    if (sheet := _map_of(board, trip)) is None:
        return SafeString()
    words = board.finished(Words, trip=trip.id)
    party = trail.party_marker(trip)
    shapes: list[Shape] = [*trail.ahead(trip), *trail.walked(trip), *trail.markers(trip, words)]
    last = trip.journey.length if trip.open else trip.journey.position
    return still(
        board,
        sheet,
        around=[party.at, *trail.points_between(trip, trail.START, last)],
        extra=shapes,
        layers=("pins", trail.PARTY) if trip.open else ("pins",),
        label=f"{title_of(trip)}. {trail.place_near(trip)}",
        width=WIDTH,
    )


def whereabouts(board: Board) -> SafeString:
    """Where the latest journey has brought the party, on its map."""
    trip = trail.latest_trip(board)
    picture = excerpt_of(board, trip) if trip else SafeString()
    return _figure(picture, trail.place_near(trip)) if trip and picture else picture


def stretches_covered(board: Board, events: QuerySet[Event]) -> list[Stretch]:
    """Those of these events, one for each journey."""
    moves = events.filter(kind=Travelled.kind, audience=Audience.ALL, undone=False)
    reached: dict[str, list[Fraction]] = {}
    for group, data in moves.values_list("group", "facts"):
        facts = decode(data, Travelled)
        if facts.distance and facts.position is not None:
            ends = reached.setdefault(group.partition(":")[0], [])
            ends += facts.position - facts.distance, facts.position
    moved = (trip for trip in (trips(board) if reached else ()) if trip.id in reached)
    return [(trip, min(reached[trip.id]), max(reached[trip.id])) for trip in moved]


def covered_during(board: Board, session: GameSession) -> SafeString:
    """A figure for each stretch of a map that the party covered that evening."""
    stretches = stretches_covered(board, visible_events(board.seat).filter(session=session))
    return format_html_join("", "{}", ([_stretch(board, *stretch)] for stretch in stretches))


def _stretch(board: Board, trip: Trip, start: Fraction, stop: Fraction) -> SafeString:
    sheet, points = _map_of(board, trip), trail.points_between(trip, start, stop)
    if sheet is None or not points:
        return SafeString()
    marks = trail.markers(trip, board.finished(Words, trip=trip.id), start, stop)
    shapes: list[Shape] = [*trail.walked(trip, start, stop), *marks, trail.party_marker(trip, stop)]
    line = gettext("%(title)s: %(distance)s covered.")
    caption = line % {"title": title_of(trip), "distance": km(stop - start)}
    picture = still(
        board,
        sheet,
        around=points,
        extra=shapes,
        layers=("pins",),
        label=caption,
        width=WIDTH,
    )
    return _figure(picture, caption)


def _figure(picture: SafeString, caption: str) -> SafeString:
    figure = '<figure class="journey-map">{}<figcaption>{}</figcaption></figure>'
    return format_html(figure, picture, caption)
