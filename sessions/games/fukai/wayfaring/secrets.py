"""Which pins and roads of a way some player does not know."""

from msgspec.structs import replace

from rules import fukai
from sessions.features.maps.state import Pin
from sessions.frame.journal.board import Board
from sessions.frame.journal.play import Play
from sessions.frame.journal.viewer import the_public
from sessions.games.fukai.roads.state import Road
from sessions.games.fukai.travel.way_hooks import keys_of
from sessions.games.fukai.wayfaring.trail import trips_on


def secrets_of(play: Play, way: fukai.Way) -> set[str]:
    public = Board(the_public(play.campaign), play.rows)
    pins = public.several(Pin, [way.start, *(track.pin for track in way.tracks)])
    roads = public.several(Road, [track.road for track in way.tracks])
    return keys_of(way) - {pin.id for pin in pins} - {road.id for road in roads}


def follow_sight(play: Play, map_id: str, key: str) -> None:
    """Journeys, past ones too, tell what has just been revealed, and not what has been hidden."""
    for trip in trips_on(play, map_id):
        assert trip.way is not None
        if doubtful := {*trip.unknown, key} & keys_of(trip.way):
            play.put(replace(trip, unknown=tuple(sorted(doubtful & secrets_of(play, trip.way)))))
