"""A hidden stop: something that waits for the party at a point of a road."""

from fractions import Fraction

from campaigns.codec import decode
from rules import fukai
from rules.fukai.road_points import stretch_at
from sessions.features.maps.points import Point, check_points
from sessions.features.maps.state import Placed, check_ids
from sessions.frame.journal.play import Play
from sessions.frame.journal.viewer import Viewer
from sessions.games.fukai.roads.state import Road

MOST_STOPS = 500


class Stop(Placed, frozen=True, kw_only=True):
    """It holds a `problem`, or else a `page`, which may be an encounter's."""

    kind = "fukai.stop"

    road: str
    along: Fraction
    """The share of the road's line, so that it follows a road that is moved or cut."""
    stretch: str
    share: Fraction
    near: Point
    """These three say where that was at first, for a journey whose road has changed since."""
    page: str = ""
    problem: str = ""
    repeats: bool = False
    played: bool = False

    def __post_init__(self) -> None:
        check_ids(self.map, self.road, self.page)
        check_points(self.near)
        if not (0 <= self.along <= 1 and 0 <= self.share <= 1):
            raise ValueError("a stop that is off its road")

    def seen_by(self, viewer: Viewer) -> None:
        return None

    @property
    def waits(self) -> bool:
        return self.repeats or not self.played


def stops_met(play: Play, way: fukai.Way, since: Fraction, until: Fraction) -> dict[str, Fraction]:
    """A player's roll moves the party, so this reads past what their seat knows."""
    walked = {track.road for track in way.between(since, until).tracks}
    rows = play.rows.pieces_with(Stop.kind, "map", way.map)
    found = (decode(row.data, Stop) for row in rows if row.open and not row.removed)
    stops = [stop for stop in found if stop.waits and stop.road in walked]
    roads = play.rows.pieces_among(Road.kind, {stop.road for stop in stops})
    links = {row.public_id: decode(row.data, Road).link for row in roads}
    met = {}
    for stop in stops:
        link = links.get(stop.road)
        passes = way.passes(stop.road, *stretch_at(link, stop.along)) if link else ()
        passes = passes or way.passes(stop.road, stop.stretch, stop.share)
        if today := [distance for distance in passes if since < distance <= until]:
            met[stop.id] = today[0]
    return met
