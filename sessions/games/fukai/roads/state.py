"""What Fukai keeps on a map: its scale and its roads."""

from collections.abc import Container
from fractions import Fraction
from typing import Self

from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from rules import fukai
from sessions.features.maps.points import SPAN, Point, check_points
from sessions.features.maps.state import Map, Pin, Placed, check_ids, is_shown, placed
from sessions.frame.journal.board import Board
from sessions.frame.journal.state import Limit
from sessions.frame.journal.viewer import Viewer
from sessions.games.fukai.travel.leg_fields import LONGEST, SHORTEST

MOST_ROADS = 2_000
MOST_STRETCHES = 10
MOST_BENDS = 100
WIDEST_MAP = 100_000
"""In kilometres."""


def aspect_of(sheet: Map) -> float:
    return sheet.height / sheet.width


class Survey(Placed, frozen=True, kw_only=True):
    """A map's scale. It is kept as a width, which a new picture does not change."""

    kind = "fukai.survey"

    across: float
    points: tuple[Point, ...] = ()
    distance: Fraction | None = None
    """What the GM gave: the kilometres between the two `points`."""
    sky: str = ""
    """The landscape that a straight flight crosses. With none, only the GM can plan one."""

    def __post_init__(self) -> None:
        check_ids(self.map)
        check_points(*self.points)
        if not 0 < self.across <= WIDEST_MAP:
            raise ValueError("a scale that measures nothing")

    def seen_by(self, viewer: Viewer) -> Self | None:
        """The two points may be those of hidden places."""
        return replace(self, points=(), distance=None) if is_shown(viewer, self.map) else None

    @property
    def scale(self) -> float:
        return self.across / SPAN


def survey_of(board: Board, map_id: str) -> Survey | None:
    return next(iter(placed(board, Survey, map_id)), None)


class Road(Placed, frozen=True, kw_only=True):
    kind = "fukai.road"

    link: fukai.Link
    name: str = ""
    secret: bool = False
    near: Point = Point(0, 0)
    """Where it started when it was drawn, which files it under a sector of the map."""

    def __post_init__(self) -> None:
        link, behind = self.link, 0
        check_ids(self.map, link.start, link.end)
        sound = link.start != link.end and len(link.bends) <= MOST_BENDS
        sound &= all(0 <= x <= SPAN and 0 <= y <= SPAN for x, y in link.bends)
        for stretch in link.stretches:
            sound &= behind < stretch.until
            sound &= stretch.length is None or SHORTEST <= stretch.length <= LONGEST
            behind = stretch.until
        if not (sound and behind == fukai.WHOLE_ROAD and len(link.stretches) <= MOST_STRETCHES):
            raise ValueError("a road that cannot be travelled")

    def seen_by(self, viewer: Viewer) -> Self | None:
        pins = Board(viewer.seat, viewer.rows).several(Pin, self.ends)
        return self.as_known({pin.id for pin in pins})

    def as_known(self, pins: Container[str]) -> Self | None:
        """What a player gets of it, given the pins that they know."""
        known = not self.secret and self.link.start in pins and self.link.end in pins
        return self if known else None

    @property
    def anchor(self) -> Point:
        return self.near

    @property
    def limit(self) -> Limit:
        return Limit(MOST_ROADS, _("A map holds at most %(limit)s roads."), self.map)

    @property
    def ends(self) -> tuple[str, str]:
        return self.link.start, self.link.end
