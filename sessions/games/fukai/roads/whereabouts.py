"""Where the party is on a map."""

from dataclasses import dataclass
from fractions import Fraction

from django.utils.translation import gettext

from rules import fukai
from sessions.frame.journal.board import Board
from sessions.games.fukai.travel.state import Trip


@dataclass(frozen=True)
class Whereabouts:
    """A journey under way, as the viewer knows it, while it is on its map."""

    trip: Trip
    way: fukai.Way

    @property
    def position(self) -> Fraction:
        return self.trip.journey.position

    @property
    def pin(self) -> str:
        return self.way.pin_at(self.position)

    @property
    def point(self) -> fukai.Point:
        return self.way.point_at(self.position)

    @property
    def road(self) -> str:
        return self.way.track_at(self.position)[0].road

    @property
    def legs_left(self) -> int:
        """How many more legs the journey can take, if it turns off here."""
        behind = fukai.legs_between(self.trip.journey.legs, Fraction(0), self.position)
        return fukai.MAX_LEGS - len(behind)


def whereabouts(board: Board, map_id: str) -> Whereabouts | None:
    """A player's action gets the whole journey, and must not plan with what it hides."""
    trip = board.one(Trip)
    trip = trip.public if trip and not board.is_gm else trip
    if trip and trip.way and trip.way.map == map_id and trip.way.tracks:
        return Whereabouts(trip, trip.way) if trip.journey.position <= trip.way.length else None
    return None


def last_ended_on(board: Board, map_id: str) -> Trip | None:
    ended = reversed(board.finished(Trip))
    return next((trip for trip in ended if trip.way and trip.way.map == map_id), None)


def journey_warning(board: Board, map_id: str, road: str = "") -> str:
    """For a form that changes this road, or else the whole map."""
    here = whereabouts(board, map_id)
    if here is None:
        return ""
    if not road:
        return gettext("A journey is under way on this map. It keeps the lengths that it has.")
    if any(track.road == road for track in here.way.tracks):
        return gettext(
            "The journey under way takes this road. It keeps its own line and lengths "
            "until you give it another route."
        )
    return ""
