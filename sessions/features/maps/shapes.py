"""What a layer draws. Colours are written out, so that a still picture needs no stylesheet."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from sessions.features.maps.points import Point

INK = "#33271a"
PAPER = "#fbf5e4"
SECRET = "#6a3fa0"
"""For what players do not see."""


@dataclass(frozen=True)
class Line:
    points: Sequence[Point]
    colour: str = INK
    width: float = 3
    """In pixels of the screen, at any zoom."""
    stroke: Literal["solid", "dashed", "dotted"] = "solid"
    label: str = ""
    """Shown under the mouse."""
    card: str = ""
    """The id of the card that a click on it opens."""
    css: str = ""


@dataclass(frozen=True)
class Marker:
    at: Point
    icon: str = ""
    label: str = ""
    """Written beside it, or only shown under the mouse if it is small."""
    colour: str = INK
    size: Literal["small", "usual", "large"] = "usual"
    hollow: bool = False
    """Pale, with a broken edge: not everyone sees it."""
    card: str = ""
    css: str = ""
    is_pin: bool = False
    """Tools can pick it, by the id in `card`."""


Shape = Line | Marker
