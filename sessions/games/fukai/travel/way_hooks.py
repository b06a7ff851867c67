"""What a journey asks of the features that build on it, such as the map that it is on."""

from collections.abc import Callable
from fractions import Fraction

from msgspec.structs import replace

from rules import fukai
from sessions.frame.journal.play import Play
from sessions.games.fukai.travel.state import Trip

SECRETS: list[Callable[[Play, fukai.Way], set[str]]] = []
"""Each gives the pins and roads of a way that some player does not know."""
STOPS: list[Callable[[Play, fukai.Way, Fraction, Fraction], dict[str, Fraction]]] = []
"""Each gives the hidden stops met between two distances, and where."""
MOVED: list[Callable[[Play], None]] = []
"""Each is called once the party has moved, and records what it changes."""


def _secrets(play: Play, trip: Trip) -> set[str]:
    return {key for find in SECRETS for key in find(play, trip.way)} if trip.way else set()


def keys_of(way: fukai.Way) -> set[str]:
    """The ids of its pins and of its roads."""
    return {way.start, *(key for track in way.tracks for key in (track.pin, track.road))} - {""}


def with_secrets(play: Play, trip: Trip, before: Trip | None) -> Trip:
    """What players knew of it `before` they go on knowing, even if its pin has gone."""
    known = keys_of(before.way) - set(before.unknown) if before and before.way else set()
    return replace(trip, unknown=tuple(sorted(_secrets(play, trip) - known)))


def with_fewer_secrets(play: Play, trip: Trip) -> Trip:
    """What was revealed since is told from now on."""
    if not trip.unknown:
        return trip
    still = _secrets(play, trip)
    return replace(trip, unknown=tuple(key for key in trip.unknown if key in still))


def halted(play: Play, trip: Trip, since: Fraction) -> Trip:
    """The journey, paused if it has just passed a hidden stop."""
    way, position = trip.way, trip.journey.position
    if way is None or position == since:
        return trip
    met = {key: at for find in STOPS for key, at in find(play, way, since, position).items()}
    return replace(trip, halts=met, paused=bool(met))
