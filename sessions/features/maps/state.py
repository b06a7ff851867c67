"""A map, and what stands on it."""

import re
from typing import Self, TypeVar

from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from campaigns import limits
from campaigns.codec import decode
from sessions.features.maps.pin_kinds import ICONS, USUAL_ICONS, PinKind
from sessions.features.maps.points import SPAN, Point, check_points
from sessions.frame.journal.board import Board
from sessions.frame.journal.state import Limit, State
from sessions.frame.journal.viewer import Viewer
from sessions.models import Piece
from sessions.models.page import EVERYONE

P = TypeVar("P", bound="Placed")

ID_OR_NONE = re.compile("(?:[0-9a-f]{16})?")
TOO_MANY_PINS = _("A map holds at most %(limit)s pins.")


def check_ids(*ids: str) -> None:
    if not all(map(ID_OR_NONE.fullmatch, ids)):
        raise ValueError("no id")


class Map(State, frozen=True, kw_only=True):
    kind = "map"

    name: str
    picture: str = ""
    """The id of its overview, from which those of its tiles follow. A blank sheet has none."""
    width: int = 1600
    height: int = 1000
    shown: bool = False
    on_table: bool = False
    """It is on the shared screen. One map at most is."""

    def __post_init__(self) -> None:
        check_ids(self.picture)
        if not all(0 < side <= limits.MAP_SIDE for side in (self.width, self.height)):
            raise ValueError("a map that cannot be drawn")

    def seen_by(self, viewer: Viewer) -> Self | None:
        return self if self.shown else None

    @property
    def limit(self) -> Limit:
        return Limit(limits.MAPS, _("A campaign holds at most %(limit)s maps."))

    def flat(self, point: Point) -> tuple[float, float]:
        """In pixels of the picture, in which lengths can be compared whatever their direction."""
        return point.x * self.width / SPAN, point.y * self.height / SPAN


def is_shown(viewer: Viewer, map_id: str) -> bool:
    """Whether players know of this map. Whatever stands on one asks it in its `seen_by`."""
    rows = viewer.rows.pieces_among(Map.kind, [map_id])
    return any(row.open and not row.removed and row.data.get("shown") for row in rows)


def group_of(kind: str, map_id: str, sector: int | None = None) -> str:
    """The topic of all that one kind has on a map, or in one of its sectors."""
    return f"{kind} {map_id}" if sector is None else f"{kind} {map_id} {sector}"


class Placed(State, frozen=True, kw_only=True):
    """A kind of piece that stands on a map, perhaps by the thousand. Read it with `placed`."""

    numerous = True

    map: str

    @property
    def anchor(self) -> Point:
        """Any point of its own, which says in which sector it is drawn."""
        return Point(0, 0)

    @property
    def topics(self) -> tuple[str, ...]:
        return group_of(self.kind, self.map), group_of(self.kind, self.map, self.anchor.sector)


def placed(board: Board, kind: type[P], map_id: str, sector: int | None = None) -> list[P]:
    """Those on one map that the viewer knows of, oldest first. It follows no others."""
    board.follow(group_of(kind.kind, map_id, sector))
    rows = board.rows.pieces_with(kind.kind, "map", map_id)
    if sector is not None:
        rows = [row for row in rows if sector_of(row, kind) == sector]
    return board.states(kind, rows)


def sector_of(row: Piece, kind: type[Placed]) -> int:
    """Each sector asks it of every row, for every viewer, so the row remembers."""
    data, sector = row.__dict__.get("sector", (None, 0))
    if data is not row.data:
        sector = decode(row.data, kind).anchor.sector
        row.__dict__["sector"] = row.data, sector
    return int(sector)


def pins_to(target: str) -> str:
    """The topic of the pins that point to a page, or to a map."""
    return f"pins to {target}"


class Pin(Placed, frozen=True, kw_only=True):
    kind = "pin"

    name: str
    at: Point
    category: PinKind = PinKind.PLACE
    icon: str = ""
    """In place of its kind's."""
    page: str = ""
    """Its reader may not know that page: look it up with `find_page`, and never print the id."""
    leads_to: str = ""
    """Another map, such as that of a town."""
    readers: dict[str, bool] = {}
    """Seats, or `EVERYONE`. Each has a key, so that each is undone apart."""
    author: str = ""
    """The player whose pin it is. The GM's have none."""

    def __post_init__(self) -> None:
        check_points(self.at)
        check_ids(self.map, self.page, self.leads_to, self.author)
        if self.icon and self.icon not in ICONS:
            raise ValueError("an unknown icon")

    def seen_by(self, viewer: Viewer) -> Self | None:
        """A player does not learn who else sees it, unless everyone does."""
        seat = viewer.seat.public_id
        if not (self.is_known_to(seat) and is_shown(viewer, self.map)):
            return None
        return replace(
            self,
            readers={EVERYONE if self.everyone else seat: True},
            leads_to=self.leads_to if self.leads_to and is_shown(viewer, self.leads_to) else "",
        )

    def is_known_to(self, seat: str) -> bool:
        return self.everyone or seat in self.readers or seat == self.author

    @property
    def anchor(self) -> Point:
        return self.at

    @property
    def topics(self) -> tuple[str, ...]:
        return *super().topics, *map(pins_to, filter(None, (self.page, self.leads_to)))

    @property
    def limit(self) -> Limit:
        """The players' pins are counted apart, or a refusal would tell them of hidden ones."""
        most = limits.MEMBERS * limits.PLAYER_PINS if self.author else limits.MAP_PINS
        return Limit(most, TOO_MANY_PINS, self.map)

    @property
    def everyone(self) -> bool:
        return EVERYONE in self.readers

    @property
    def is_town(self) -> bool:
        return self.category == PinKind.TOWN

    @property
    def symbol(self) -> str:
        return self.icon or USUAL_ICONS[self.category]
