"""WCAG 2.2's contrast ratios, for each pair of colours that the design system puts together."""

import re
from colorsys import hls_to_rgb
from itertools import product
from pathlib import Path

import pytest

STYLES = Path(__file__).parent.parent / "static/css"
LOOKS = sorted(STYLES.glob("looks/*.css"))
THEMED = r"--([\w-]+): var\(--light, #(\w{6})\) var\(--dark, #(\w{6})\)"
CONSTANT = r"^ +--(on-night[\w-]*|lamp): #(\w{6});"
TONES = ["accent", "good", "bad", "warn", "secret", "house"]
GROUNDS = ["page", "surface", "sunken", "field"]
TEXT = [
    *product(["ink", "muted", *TONES], GROUNDS),
    *((text, f"{tone}-soft") for tone in TONES for text in ("ink", "muted", "accent", tone)),
    *product(["on-accent"], ["accent", "accent-strong", "bad"]),
    *product(["on-night", "on-night-muted", "lamp"], ["night"]),
]
SHAPES = [*product(["line-strong", "focus"], GROUNDS), *product(["life", "energy"], ["line"])]
each_theme = pytest.mark.parametrize("theme", [0, 1], ids=["light", "dark"])


def palette(*paths):
    colours = {}
    for styles in (path.read_text(encoding="utf-8") for path in paths):
        colours |= {name: shades for name, *shades in re.findall(THEMED, styles)}
        colours |= {name: [one, one] for name, one in re.findall(CONSTANT, styles, re.MULTILINE)}
    return colours


def luminance(channels):
    r, g, b = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    return 0.2126 * r + 0.7152 * g + 0.0722 * b


def contrast(*pair):
    darker, lighter = sorted(map(luminance, pair))
    return (lighter + 0.05) / (darker + 0.05)


def too_faint(colours, pairs, theme, least):
    rgb = {name: [b / 255 for b in bytes.fromhex(both[theme])] for name, both in colours.items()}
    return [(ink, ground) for ink, ground in pairs if contrast(rgb[ink], rgb[ground]) < least]


@each_theme
@pytest.mark.parametrize("look", [STYLES / "site.css", *LOOKS], ids=lambda path: path.stem)
@pytest.mark.parametrize(("pairs", "least"), [(TEXT, 4.5), (SHAPES, 3)], ids=["text", "shapes"])
def test_colours_stand_out_from_their_ground(pairs, least, look, theme):
    assert too_faint(palette(STYLES / "site.css", look), pairs, theme, least) == []


@each_theme
@pytest.mark.parametrize("look", LOOKS, ids=lambda path: path.stem)
def test_a_game_s_dice_can_be_read(look, theme):
    pairs = product(["on-die", "surface"], ["die", "die-edge"])
    assert too_faint(palette(look), pairs, theme, 4.5) == []


@each_theme
def test_initials_can_be_read_on_every_hue(theme):
    styles = (STYLES / "avatars.css").read_text(encoding="utf-8")
    *grounds, ink = re.findall(r"hsl\(var\(--hue\) (\d+)% (\d+)%\)", styles)[theme::2]

    def rgb(hue, saturation, lightness):
        return hls_to_rgb(int(hue) / 360, int(lightness) / 100, int(saturation) / 100)

    pairs = product(re.findall(r"--hue: (\d+);", styles), grounds)
    assert min(contrast(rgb(hue, *ink), rgb(hue, *ground)) for hue, ground in pairs) >= 4.5
