"""Washes of colour, then water, then signs. Outlines are in percent of the sheet."""

import os
from itertools import pairwise
from math import dist
from random import Random

import django
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from tests.demo_map.signs import INK, PALE, Signs

SIZE = 2400, 1600
FINE = 2
"""Ink is drawn this many times larger, then shrunk, which smooths it."""
# fmt: off
OUTLINES = {
    "land": [
        (11, -9), (8, 12), (13, 24), (9, 36), (5, 50), (6, 68), (14, 75), (23, 76), (29, 84),
        (40, 83), (50, 90), (63, 91), (72, 87), (80, 83), (87, 89), (109, 84), (109, -9),
    ],
    "isle": [(31, 91), (37, 89), (41, 94), (34, 96)],
    "valley": [(3, 42), (16, 37), (24, 46), (21, 60), (20, 76), (3, 74)],
    "desert": [(37, 47), (48, 42), (56, 54), (66, 66), (65, 92), (42, 90), (36, 70)],
    "forest": [(55, 34), (64, 28), (73, 33), (79, 46), (75, 57), (64, 59), (57, 50)],
    "mountains": [(66, 9), (72, -2), (104, -2), (104, 62), (88, 58), (81, 42), (73, 25)],
    "hills": [(16, 6), (66, 4), (68, 20), (60, 13), (47, 15), (39, 27), (17, 27)],
    "marsh": [(69, 72), (80, 66), (93, 70), (96, 88), (68, 90)],
    "woods": [(89, 61), (104, 62), (104, 82), (95, 78)],
}
RIVERS = [
    [(45, 12), (42, 24), (37, 38), (31, 48), (33, 58), (31, 68), (27, 75), (26, 84)],
    [(22, 22), (25, 33), (27, 42), (31, 48)],
    [(88, 42), (83, 52), (85, 62), (81, 71), (83, 79), (82, 88)],
]
# fmt: on
WASHES = {
    "hills": (190, 186, 128),
    "valley": (160, 188, 116),
    "desert": (240, 212, 152),
    "mountains": (190, 176, 156),
    "marsh": (148, 182, 150),
    "woods": (150, 176, 112),
    "forest": (132, 134, 168),
}
STREWN = [
    # What, where, how far apart, and how many tries.
    ("mountain", "mountains", 125, 4000),
    ("fungus", "forest", 56, 9000),
    ("hill", "hills", 135, 1500),
    ("tree", "woods", 46, 7000),
    ("tree", "valley", 58, 2600),
    ("dune", "desert", 175, 1500),
    ("reeds", "marsh", 105, 2500),
    ("grass", "land", 135, 1100),
    ("wave", "sea", 230, 700),
]
LANDMARKS = {
    "valley": ("mill", [(-2.6, -3), (0.3, -4.6), (3.2, -3)]),
    "salt-well": ("house", [(-2.2, -1.6), (-0.8, -3), (0.8, -3.2), (2.2, -1.6)]),
    "highmill": ("house", [(-2.2, -1.2), (-0.9, -2.8), (0.9, -3), (2.2, -1.2)]),
    "harbour": ("house", [(-2.4, -1), (-1.1, -2.8), (0.6, -3)]),
    "ruins": ("tower", [(-3.2, -1), (-2, -2.4), (-0.6, -3), (0.9, -2.6), (2.2, -2), (3.4, -0.6)]),
    "pillars": ("pillar", [(-3, -0.4), (-1.8, -2), (-0.3, -3), (1.5, -2.4), (2.8, -0.8)]),
    "beacon": ("tower", [(0, -2.4)]),
}
random = Random(11)


def pixels(point, scale=1):
    return point[0] * SIZE[0] * scale / 100, point[1] * SIZE[1] * scale / 100


def noise(*cells):
    """Clouds around middle grey, from the finest given to the coarsest."""
    clouds = None
    for across in cells:
        small = Image.frombytes("L", (across, across), random.randbytes(across**2))
        cloud = small.resize(SIZE, Image.Resampling.BICUBIC)
        clouds = Image.blend(clouds, cloud, 0.5) if clouds else cloud
    return clouds


def blurred(mask, radius):
    return mask.filter(ImageFilter.GaussianBlur(radius))


def between(mask, low, high=255):
    return mask.point(lambda value: 255 * (low <= value <= high))


def region(*names):
    mask = Image.new("L", SIZE)
    for name in names:
        ImageDraw.Draw(mask).polygon([pixels(point) for point in OUTLINES[name]], 255)
    return between(Image.blend(blurred(mask, 34), noise(160, 70, 30), 0.5), 128)


def wash(image, colour, mask, strength=1.0):
    image.paste(colour, mask=mask.point(lambda value: value * strength))


def winding(points):
    for roughness in (38, 18, 7):
        middles = (
            tuple(
                (a + b) / 2 + random.uniform(-roughness, roughness)
                for a, b in zip(*ends, strict=True)
            )
            for ends in pairwise(points)
        )
        points = [*(p for pair in zip(points, middles, strict=False) for p in pair), points[-1]]
    return points


def ground(masks):
    """Also takes the rivers out of the land."""
    image, land, sea = Image.new("RGB", SIZE, (222, 212, 160)), masks["land"], masks["sea"]
    wash(image, (196, 198, 134), noise(40, 14, 7), 0.8)
    for name, colour in WASHES.items():
        wash(image, colour, blurred(masks[name], 26), 0.9)
    wash(image, (244, 232, 196), blurred(sea, 12))
    water, shore = Image.new("RGB", SIZE, (132, 172, 178)), blurred(land, 34)
    wash(water, (196, 220, 208), shore.point(lambda value: min(255, value * 2.4)))
    for low, high, strength in ((88, 92, 0.55), (48, 51, 0.4), (18, 19, 0.3)):
        wash(water, (78, 122, 134), blurred(between(shore, low, high), 0.7), strength)
    rivers = Image.new("L", (SIZE[0] * FINE, SIZE[1] * FINE))
    for river in RIVERS:
        course = winding([pixels(point, FINE) for point in river])
        for step in range(len(course) - 1):
            ImageDraw.Draw(rivers).line(course[step : step + 3], 255, 8 + step // 3, "curve")
    rivers = ImageChops.darker(rivers.reduce(FINE), land)
    image.paste(water, mask=sea)
    wash(image, (62, 96, 108), blurred(between(blurred(rivers, 1.5), 40), 0.6), 0.9)
    wash(image, (150, 194, 200), rivers)
    wash(image, INK, blurred(between(blurred(land, 2), 60, 195), 0.7))
    masks["land"] = ImageChops.subtract(
        between(blurred(land, 14), 250), between(blurred(rivers, 12), 8)
    )
    masks["sea"] = between(shore, 0, 8)
    return image


def strewn(masks, places):
    """No sign stands on a place that players know, nor on its name."""
    clear = [pixels((place.x, place.y + 2), FINE) for place in places.values() if not place.hidden]
    signs = [
        (pixels((places[key].x + across, places[key].y + down), FINE), sign)
        for key, (sign, offsets) in LANDMARKS.items()
        for across, down in offsets
    ]
    for sign, name, apart, tries in STREWN:
        mask = masks[name] if name == "sea" else ImageChops.darker(masks[name], masks["land"])
        for _ in range(tries):
            point = random.uniform(2, 98), random.uniform(4, 97)
            spot = pixels(point, FINE)
            room = 230 if sign == "mountain" else 150
            if (
                mask.getpixel(pixels(point))
                and all(dist(spot, place) > room for place in clear)
                and all(dist(spot, other) > apart for other, _ in signs)
            ):
                signs.append((spot, sign))
    return sorted(signs, key=lambda one: one[0][1])


def paint(places):
    masks = {name: region(name) for name in WASHES} | {"land": region("land", "isle")}
    masks["sea"] = ImageChops.invert(masks["land"])
    width, height = SIZE[0] * FINE, SIZE[1] * FINE
    image = ground(masks).resize((width, height), Image.Resampling.BICUBIC)
    pen = ImageDraw.Draw(image)
    signs, rose = Signs(pen, random), pixels((9, 87), FINE)
    for spot, sign in strewn(masks, places):
        if dist(spot, rose) > 330:
            getattr(signs, sign)(*spot)
    signs.compass(*rose, 270)
    for inset, colour, thick in ((0, PALE, 64), (30, INK, 9), (56, INK, 4)):
        pen.rectangle((inset, inset, width - inset, height - inset), None, colour, thick)
    image = image.reduce(FINE)
    wash(image, (150, 112, 60), noise(500, 90, 20, 6), 0.14)
    return image


if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tests.settings")
    django.setup()
    from sessions.games.fukai.demo_map import PICTURE, PLACES

    paint(PLACES).save(PICTURE, quality=74, method=6)
