"""Shapes as SVG, the same for the live map and for a still picture.

They are placed in percent of the element around them, so they keep their size at any zoom.
"""

import re
from collections.abc import Iterable
from functools import cache

from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe

from campaigns.templatetags.icons import icon
from sessions.features.maps.points import PER_CENT, SPAN, Point
from sessions.features.maps.shapes import INK, PAPER, Line, Marker, Shape

RADII = {"small": 8, "usual": 13, "large": 17}
LETTERS = 14
"""The size of a label, in pixels."""
LONGEST_LABEL = 28
DASHES = {"solid": "", "dashed": ' stroke-dasharray="9 8"', "dotted": ' stroke-dasharray="0.1 8"'}
UNSCALED = 'vector-effect="non-scaling-stroke"'


def drawn(shapes: Iterable[Shape], *, live: bool, unnamed: Iterable[Marker] = ()) -> SafeString:
    """Lines first, then markers. The `unnamed` ones have no room for their label."""
    shapes, quiet = list(shapes), set(unnamed)
    strokes = [one for one in shapes if isinstance(one, Line)]
    lines = _edges(strokes) + "".join(_line(one, live) for one in strokes)
    if lines:
        lines = (
            f'<svg viewBox="0 0 {SPAN} {SPAN}" preserveAspectRatio="none" overflow="visible" '
            f'fill="none" stroke-linecap="round" stroke-linejoin="round">{lines}</svg>'
        )
    markers = "".join(
        _marker(one, live, named=one not in quiet) for one in shapes if isinstance(one, Marker)
    )
    if markers:
        markers = (
            f'<g font-family="Georgia, serif" font-size="{LETTERS}" font-weight="bold" '
            f'text-anchor="middle" stroke-linecap="round" stroke-linejoin="round">{markers}</g>'
        )
    return mark_safe(lines + markers)


def position(point: Point) -> SafeString:
    return mark_safe(f'x="{point.x / PER_CENT:g}%" y="{point.y / PER_CENT:g}%"')


def caption(marker: Marker) -> str:
    """What is written under it."""
    label = "" if marker.size == "small" else marker.label
    return label if len(label) <= LONGEST_LABEL else f"{label[: LONGEST_LABEL - 1]}…"


def _handles(shape: Shape, kind: str, live: bool) -> str:
    """What the script and the stylesheet know it by."""
    if not live:
        return ""
    card = f' data-card="{escape(shape.card)}"' if shape.card else ""
    css = f"{kind} {escape(shape.css)}".strip()
    return f' class="{css}"{card}'


def _title(label: str) -> str:
    return f"<title>{escape(label)}</title>" if label else ""


def _points(line: Line) -> str:
    return " ".join(f"{x},{y}" for x, y in line.points)


def _edges(lines: Iterable[Line]) -> str:
    """Pale, they set lines off from any picture. One path for each width serves thousands."""
    paths: dict[float, list[str]] = {}
    for line in lines:
        paths.setdefault(line.width, []).append(f"M{_points(line)}")
    return "".join(
        f'<path d="{"".join(moves)}" stroke="{PAPER}" stroke-opacity="0.55" '
        f'stroke-width="{width + 4:g}" {UNSCALED}/>'
        for width, moves in paths.items()
    )


def _line(line: Line, live: bool) -> str:
    return (
        f'<polyline{_handles(line, "map-line", live)} points="{_points(line)}" '
        f'stroke="{escape(line.colour)}" stroke-width="{line.width:g}"{DASHES[line.stroke]} '
        f"{UNSCALED}>{_title(line.label)}</polyline>"
    )


def _marker(marker: Marker, live: bool, *, named: bool) -> str:
    radius, colour = RADII[marker.size], escape(marker.colour)
    fill, edge = (PAPER, colour) if marker.hollow else (colour, PAPER)
    broken = ' stroke-dasharray="3 4"' if marker.hollow else ""
    parts = [f'<circle r="{radius}" fill="{fill}" stroke="{edge}" stroke-width="2"{broken}/>']
    if marker.icon:
        parts.append(
            f'<g transform="scale({radius / 19:.2f}) translate(-12 -12)" fill="none" '
            f'stroke="{edge}" stroke-width="2.2">{_strokes(marker.icon)}</g>'
        )
    if named and (words := caption(marker)):
        parts.append(
            f'<text y="{radius + LETTERS + 1}" fill="{INK}" stroke="{PAPER}" stroke-width="4" '
            f'paint-order="stroke">{escape(words)}</text>'
        )
    pin = f' id="pin-{escape(marker.card)}" data-pin' if live and marker.is_pin else ""
    return (
        f'<svg {position(marker.at)} overflow="visible"{_handles(marker, "map-marker", live)}{pin}>'
        f"{_title(marker.label)}<g>{''.join(parts)}</g></svg>"
    )


@cache
def _strokes(name: str) -> str:
    return re.sub("</?svg[^>]*>", "", icon(name))
