"""A map's picture as an overview and levels of tiles, so that a screen fetches only what it shows.

Level 0 is the picture as it is kept, and each next one is half as wide.
"""

import io
from collections.abc import Iterator
from dataclasses import dataclass
from hashlib import blake2b
from itertools import product
from math import ceil, log2
from typing import NamedTuple

from PIL import Image

from sessions.features.maps.state import Map

TILE = 512
OVERVIEW = 1600
"""The longer side of the whole picture in one file, for stills and for pages without a script."""


class Tile(NamedTuple):
    level: int
    column: int
    row: int

    def id_in(self, picture: str) -> str:
        """That of its `Picture`. So an archive carries tiles as it does any picture."""
        name = f"{picture} {self.level} {self.column} {self.row}"
        return blake2b(name.encode(), digest_size=8).hexdigest()

    def box(self, width: int, height: int) -> tuple[int, int, int, int]:
        """What it covers of a picture of this size, in the pixels of level 0."""
        side = TILE << self.level
        left, top = self.column * side, self.row * side
        return left, top, min(left + side, width), min(top + side, height)


def last_level(width: int, height: int) -> int:
    """That which fits in one tile."""
    return max(0, ceil(log2(max(width, height) / TILE)))


def tiles_at(level: int, width: int, height: int) -> list[Tile]:
    columns, rows = (range(ceil(side / (TILE << level))) for side in (width, height))
    return [Tile(level, column, row) for row, column in product(rows, columns)]


def picture_ids(sheet: Map) -> list[str]:
    """Those of all the `Picture` rows that it needs."""
    if not sheet.picture:
        return []
    size = sheet.width, sheet.height
    tiles = (tile for level in range(last_level(*size) + 1) for tile in tiles_at(level, *size))
    return [sheet.picture, *(tile.id_in(sheet.picture) for tile in tiles)]


@dataclass(frozen=True)
class CutPicture:
    width: int
    height: int
    overview: bytes
    tiles: dict[Tile, bytes]

    def files(self, picture: str) -> Iterator[tuple[str, bytes]]:
        """Each by its id."""
        yield from ((tile.id_in(picture), data) for tile, data in self.tiles.items())
        yield picture, self.overview


def cut(image: Image.Image) -> CutPicture:
    size = image.size
    tiles, source = {}, image
    for level in range(last_level(*size) + 1):
        image = image.reduce(2) if level else image
        source = image if max(image.size) >= OVERVIEW else source
        for tile in tiles_at(level, *size):
            tiles[tile] = _as_webp(image.crop(tile._replace(level=0).box(*image.size)))
    overview = source.copy()
    overview.thumbnail((OVERVIEW, OVERVIEW))
    return CutPicture(*size, _as_webp(overview), tiles)


def _as_webp(image: Image.Image) -> bytes:
    """A hasty method: there may be hundreds to make while the GM waits."""
    image.info.clear()
    output = io.BytesIO()
    image.save(output, "WEBP", quality=82, method=1)
    return output.getvalue()
