"""A map's places and roads as one viewer knows them, ready for the rules."""

from collections.abc import Iterable
from typing import Self

from campaigns.codec import decode
from rules import fukai
from sessions.features.maps.state import Map, Pin, group_of, placed, sector_of
from sessions.frame.journal.board import Board
from sessions.games.fukai.roads.state import Road, aspect_of, survey_of
from sessions.models import Piece


def whole_roads(rows: Iterable[Piece]) -> list[Road]:
    """Secret ones too."""
    return [decode(row.data, Road) for row in rows if row.open and not row.removed]


class Network:
    """It holds nothing that the viewer does not know, so neither does anything made from it."""

    def __init__(self, board: Board, sheet: Map, roads: list[Road], pins: list[Pin]) -> None:
        self.board, self.map, self.survey = board, sheet, survey_of(board, sheet.id)
        self.pins = {pin.id: pin for pin in pins if pin.map == sheet.id}
        # As `Road.seen_by`, without looking each pin up again for every road that ends there.
        seen = roads if board.is_gm else (road.as_known(self.pins) for road in roads)
        known = {road.id: road for road in seen if road}
        self.atlas = fukai.Atlas(
            sheet.id,
            {key: fukai.Place(pin.at, pin.name, pin.is_town) for key, pin in self.pins.items()},
            {key: road.link for key, road in known.items()},
            self.survey.scale if self.survey else 0,
            aspect_of(sheet),
        )
        self.roads = {key: known[key] for key in self.atlas.roads}

    @classmethod
    def whole(cls, board: Board, sheet: Map) -> Self:
        board.follow(group_of(Road.kind, sheet.id))
        roads = whole_roads(board.rows.pieces_with(Road.kind, "map", sheet.id))
        return cls(board, sheet, roads, placed(board, Pin, sheet.id))

    @classmethod
    def in_sector(cls, board: Board, sheet: Map, sector: int) -> Self:
        board.follow(group_of(Road.kind, sheet.id, sector))
        rows = board.rows.pieces_with(Road.kind, "map", sheet.id)
        roads = whole_roads(row for row in rows if sector_of(row, Road) == sector)
        return cls._joining(board, sheet, roads)

    @classmethod
    def at_pin(cls, board: Board, sheet: Map, pin: Pin) -> Self:
        board.follow(group_of(Road.kind, sheet.id))
        roads = whole_roads(board.rows.pieces_with(Road.kind, "map", sheet.id))
        return cls._joining(board, sheet, [road for road in roads if pin.id in road.ends])

    @classmethod
    def around(
        cls, board: Board, sheet: Map, roads: Iterable[str], pins: Iterable[str] = ()
    ) -> Self:
        """Only these roads, their ends, and these pins."""
        found = whole_roads(board.rows.pieces_among(Road.kind, roads))
        return cls._joining(board, sheet, found, pins)

    @classmethod
    def _joining(
        cls, board: Board, sheet: Map, roads: list[Road], pins: Iterable[str] = ()
    ) -> Self:
        ends = [end for road in roads for end in road.ends]
        return cls(board, sheet, roads, board.several(Pin, [*pins, *ends]))

    def label(self, key: str) -> str:
        road = self.roads[key]
        return road.name or " – ".join(self.pins[end].name for end in road.ends)

    def is_public(self, road: Road) -> bool:
        """Whether every player knows it."""
        return not road.secret and all(self.pins[end].everyone for end in road.ends)

    def tells_secrets(self, way: fukai.Way) -> bool:
        """Whether it touches a road or a place that some player does not know."""
        pins = (self.pins.get(key) for key in (way.start, *(one.pin for one in way.tracks)))
        roads = (self.roads.get(track.road) for track in way.tracks)
        return (
            not self.map.shown
            or any(pin and not pin.everyone for pin in pins)
            or any(road and not self.is_public(road) for road in roads)
        )
