"""A map as one viewer knows it, in one SVG that needs no script and no stylesheet."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from math import floor, log2

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from campaigns.routes import route
from sessions.features.maps import svg
from sessions.features.maps.extensions import PINS_ORDER
from sessions.features.maps.layers import TOWN, layers_of
from sessions.features.maps.points import Point
from sessions.features.maps.shapes import PAPER, Line, Marker, Shape
from sessions.features.maps.state import Map
from sessions.features.maps.tiles import OVERVIEW, Tile, last_level, tiles_at
from sessions.frame.journal.board import Board

PROPORTION = 1.6
MARGIN = 1.35
"""A crop is this many times what its points span."""
LEAST_SHARE = 0.25
"""Of the picture's longer side, that a crop shows."""
LETTER_WIDTH = 0.58


@dataclass(frozen=True)
class Box:
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    def meets(self, other: "Box") -> bool:
        across = self.left <= other.right and other.left <= self.right
        return across and self.top <= other.bottom and other.top <= self.bottom

    def times(self, scale: float) -> "Box":
        return Box(self.left * scale, self.top * scale, self.right * scale, self.bottom * scale)

    def numbers(self) -> list[str]:
        """Its corner and its size, as SVG takes them."""
        return [f"{number:.1f}" for number in (self.left, self.top, self.width, self.height)]


def still(
    board: Board,
    sheet: Map,
    *,
    around: Sequence[Point] = (),
    extra: Iterable[Shape] = (),
    layers: Collection[str] | None = None,
    label: str = "",
    width: int = 800,
) -> SafeString:
    """The whole map, or the part `around` some points, with all its `layers` or those named.

    `extra` shapes go just under the pins.
    It fills the width that it is given: at `width` pixels, markers have their usual size.
    """
    crop = _crop(sheet, around)
    scale = width / crop.width
    chosen = [one for one in layers_of(board) if layers is None or one.name in layers]
    stack = [(PINS_ORDER, extra), *((one.order, one.draw(board, sheet, None)) for one in chosen)]
    groups = [
        [shape for shape in shapes if _span(sheet, _points_of(shape)).meets(crop)]
        for _, shapes in sorted(stack, key=lambda pair: pair[0])
    ]
    unnamed = _crowded(sheet, scale, [one for group in groups for one in group])
    picture = _linked(board, sheet, crop, scale)
    return format_html(
        '<svg xmlns="http://www.w3.org/2000/svg" class="map-still" role="img" aria-label="{0}" '
        'width="100%" viewBox="{1} {2} {3} {4}"><svg width="{7}" height="{8}">'
        '<rect width="100%" height="100%" fill="{9}"/>{10}{11}</svg></svg>',
        label or sheet.name,
        *crop.times(scale).numbers(),
        *Box(0, 0, sheet.width, sheet.height).times(scale).numbers(),
        PAPER,
        picture if sheet.picture else "",
        format_html_join("", "{}", ([svg.drawn(g, live=False, unnamed=unnamed)] for g in groups)),
    )


def _points_of(shape: Shape) -> Sequence[Point]:
    return shape.points if isinstance(shape, Line) else [shape.at]


def _span(sheet: Map, points: Sequence[Point]) -> Box:
    xs, ys = zip(*map(sheet.flat, points or [Point(0, 0)]), strict=True)
    return Box(min(xs), min(ys), max(xs), max(ys))


def _crop(sheet: Map, around: Sequence[Point]) -> Box:
    """In the picture's pixels."""
    if not around:
        return Box(0, 0, sheet.width, sheet.height)
    span, least = _span(sheet, around), LEAST_SHARE * max(sheet.width, sheet.height)
    wanted = max(span.width * MARGIN, span.height * MARGIN * PROPORTION, least)
    width, height = min(wanted, sheet.width), min(wanted / PROPORTION, sheet.height)
    left = min(max((span.left + span.right - width) / 2, 0), sheet.width - width)
    top = min(max((span.top + span.bottom - height) / 2, 0), sheet.height - height)
    return Box(left, top, left + width, top + height)


def _crowded(sheet: Map, scale: float, shapes: list[Shape]) -> list[Marker]:
    """The markers whose label would run into another. Towns come first, then other pins."""
    taken: list[Box] = []
    crowded = []
    named = [one for one in shapes if isinstance(one, Marker) and svg.caption(one)]
    for marker in sorted(named, key=lambda one: (one.css != TOWN, not one.is_pin)):
        x, y = (number * scale for number in sheet.flat(marker.at))
        half = len(svg.caption(marker)) * svg.LETTERS * LETTER_WIDTH / 2
        box = Box(x - half, y, x + half, y + svg.LETTERS)
        if any(map(box.meets, taken)):
            crowded.append(marker)
        else:
            taken.append(box)
    return crowded


def _files(sheet: Map, crop: Box, scale: float) -> dict[Tile | None, Box]:
    """The overview, as None, or the tiles that are sharp enough where it is not."""
    size = sheet.width, sheet.height
    if min(scale, 1) * max(size) <= OVERVIEW * 1.25:
        return {None: Box(0, 0, *size)}
    level = min(max(floor(log2(1 / scale)), 0), last_level(*size))
    boxes = {tile: Box(*tile.box(*size)) for tile in tiles_at(level, *size)}
    return {tile: box for tile, box in boxes.items() if box.meets(crop)}


def _image(box: Box, address: str) -> SafeString:
    tag = '<image x="{}" y="{}" width="{}" height="{}" preserveAspectRatio="none" href="{}"/>'
    return format_html(tag, *box.numbers(), address)


def picture_url(board: Board, sheet: Map) -> str:
    """That of the overview. A tile's adds its level, column and row."""
    if not sheet.picture:
        return ""
    return route("map-picture", board.campaign.public_id, sheet.id, sheet.picture)


def _linked(board: Board, sheet: Map, crop: Box, scale: float) -> SafeString:
    """Tiles overlap a little, or a hair of paper would show between them."""
    images = SafeString()
    for tile, box in _files(sheet, crop, scale).items():
        shown, path = box.times(scale), "".join(f"{number}/" for number in tile or ())
        wider = Box(shown.left, shown.top, shown.right + 1, shown.bottom + 1)
        images += _image(wider if tile else shown, picture_url(board, sheet) + path)
    return images
