"""A hidden stop: something that waits for the party at a point of a road."""

from fractions import Fraction

from django.utils.translation import gettext_lazy as _

from campaigns.codec import decode
from rules import fukai
from sessions.features.maps.points import Point, check_points
from sessions.features.maps.state import Placed, check_ids
from sessions.frame.journal.play import Play
from sessions.frame.journal.state import Limit
from sessions.frame.journal.viewer import Viewer

MOST_STOPS = 500


class Stop(Placed, frozen=True, kw_only=True):
    """It holds a `problem`, or else a `page`, which may be an encounter's."""

    kind = "fukai.stop"

    road: str
    along: Fraction
    """The share of the road's line, so that it follows a road that is moved or cut."""
    near: Point
    """Where that was at first. It is drawn there once its road is gone."""
    page: str = ""
    problem: str = ""
    repeats: bool = False
    played: bool = False

    def __post_init__(self) -> None:
        check_ids(self.map, self.road, self.page)
        check_points(self.near)
        if not 0 <= self.along <= 1:
            raise ValueError("a stop that is off its road")

    def seen_by(self, viewer: Viewer) -> None:
        return None

    @property
    def limit(self) -> Limit:
        return Limit(MOST_STOPS, _("A map holds at most %(limit)s hidden stops."), self.map)

    @property
    def waits(self) -> bool:
        return self.repeats or not self.played


def stops_met(play: Play, way: fukai.Way, since: Fraction, until: Fraction) -> dict[str, Fraction]:
    """A player's roll moves the party, so this reads past what their seat knows."""
    rows = play.rows.pieces_with(Stop.kind, "map", way.map)
    walked, met = {track.road for track in way.between(since, until).tracks}, {}
    for stop in (decode(row.data, Stop) for row in rows if row.open and not row.removed):
        passes = way.passes(stop.road, stop.along) if stop.waits and stop.road in walked else ()
        if today := [distance for distance in passes if since < distance <= until]:
            met[stop.id] = today[0]
    return met
