"""WCAG 2.2's contrast ratios, for each pair of colours that the design system puts together."""

import re
from itertools import product
from pathlib import Path

import pytest

STYLES = (Path(__file__).parent.parent / "static/css/site.css").read_text(encoding="utf-8")
DEFINITION = r"--([\w-]+): var\(--light, #(\w{6})\) var\(--dark, #(\w{6})\)"
COLOURS = {name: shades for name, *shades in re.findall(DEFINITION, STYLES)}
TONES = ["accent", "good", "bad", "warn", "secret", "house"]
GROUNDS = ["page", "surface", "sunken", "field"]
TEXT = [
    *product(["ink", "muted", *TONES], GROUNDS),
    *((text, f"{tone}-soft") for tone in TONES for text in ("ink", "muted", "accent", tone)),
    *product(["on-accent"], ["accent", "accent-strong", "bad"]),
]
SHAPES = [*product(["line-strong", "focus"], GROUNDS), *product(["life", "energy"], ["line"])]


def luminance(colour):
    channels = [byte / 255 for byte in bytes.fromhex(colour)]
    r, g, b = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    return 0.2126 * r + 0.7152 * g + 0.0722 * b


def contrast(pair, theme):
    darker, lighter = sorted(luminance(COLOURS[name][theme]) for name in pair)
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("theme", [0, 1], ids=["light", "dark"])
@pytest.mark.parametrize(("pairs", "least"), [(TEXT, 4.5), (SHAPES, 3)], ids=["text", "shapes"])
def test_colours_stand_out_from_their_ground(pairs, least, theme):
    assert [pair for pair in pairs if contrast(pair, theme) < least] == []
