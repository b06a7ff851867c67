"""The little ink drawings that are strewn over the map. Each stands on its point."""

from math import cos, pi, sin

INK = (66, 50, 36)
PALE = (240, 229, 200)
SHADE = (150, 132, 112)
CAPS = [(176, 150, 196), (140, 186, 184), (226, 218, 232), (120, 140, 178), (196, 168, 200)]


class Signs:
    def __init__(self, pen, random):
        self.pen, self.random = pen, random

    def line(self, points, colour=INK, width=4):
        self.pen.line(points, colour, width, "curve")

    def shape(self, points, fill, width=4):
        self.pen.polygon(points, fill)
        self.line([*points, *points[:2]], width=width)

    def ragged(self, start, end, roughness, steps=4):
        (x, y), (right, bottom) = start, end
        between = (
            (
                x + (right - x) * step / steps + self.random.uniform(-roughness, roughness),
                y + (bottom - y) * step / steps,
            )
            for step in range(1, steps)
        )
        return [start, *between, end]

    def arch(self, x, y, width, height):
        angles = (pi * step / 14 for step in range(15))
        return [(x - width * cos(angle), y - height * sin(angle)) for angle in angles]

    def mountain(self, x, y):
        size = self.random.uniform(75, 150)
        peak = x + self.random.uniform(-15, 15), y - size * 1.25
        west, east = (self.ragged(peak, (x + side * size, y), size / 9) for side in (-1, 1))
        ridge = self.ragged(peak, (x - size / 8, y + size / 9), size / 6)
        self.pen.polygon([*west, *ridge[::-1]], (228, 216, 192))
        self.pen.polygon([*east, *ridge[::-1]], SHADE)
        if size > 115:
            self.pen.polygon([*west[:2], ridge[2], ridge[1]], (252, 249, 240))
        for left, top in east[1:-1]:
            self.line([(left - 6, top + 6), (left - size / 5, top + size / 4)], width=2)
        self.line(ridge[:-1], width=3)
        self.line([*west[::-1], *east], width=6)

    def hill(self, x, y):
        width = self.random.uniform(45, 85)
        crest = [
            (x + width * n / 8, y - width * 0.26 * (1 + cos(pi * n / 8))) for n in range(-8, 9)
        ]
        self.pen.polygon(crest, (205, 195, 143))
        self.pen.polygon([*crest[8:], (x + width / 4, y)], (172, 163, 116))
        self.line(crest[1:-1])

    def fungus(self, x, y):
        height = self.random.uniform(45, 125)
        top, width = x + self.random.uniform(-14, 14), height * self.random.uniform(0.3, 0.55)
        stem = [(x - 10, y), (top - 5, y - height), (top + 5, y - height), (x + 10, y)]
        self.shape(stem, (232, 228, 222), 3)
        colour = self.random.choice(CAPS)
        if self.random.random() < 0.25:
            radius = width * 0.6
            self.pen.circle((top, y - height), radius, colour, INK, 4)
            self.pen.circle((top - radius / 3, y - height - radius / 3), radius / 4, "white")
            return
        self.pen.ellipse((top - width, y - height - 8, top + width, y - height + 10), (84, 76, 106))
        self.shape(self.arch(top, y - height, width, width * 0.7), colour)
        for across, up in ((-0.5, 0.22), (0, 0.45), (0.45, 0.25)):
            self.pen.circle((top + across * width, y - height - up * width), width / 10, "white")

    def tree(self, x, y):
        radius = self.random.uniform(17, 26)
        self.line([(x, y), (x, y - radius)])
        self.pen.circle((x, y - radius * 1.6), radius, (112, 142, 84), INK, 3)
        self.pen.circle((x - radius / 4, y - radius * 1.85), radius / 2, (146, 172, 104))

    def dune(self, x, y):
        width = self.random.uniform(50, 110)
        crest = [(x + width * n / 8, y - 11 * cos(pi * n / 8) - n) for n in range(-8, 9)]
        self.pen.polygon([*crest[8:], (x + width / 5, y + 16)], (214, 180, 122))
        self.line(crest, (160, 120, 70), 3)

    def grass(self, x, y):
        for lean in (-12, 0, 12):
            self.line([(x + lean / 2, y), (x + lean, y - 20 + abs(lean) / 2)], (122, 122, 70), 3)

    def reeds(self, x, y):
        self.line([(x - 34, y), (x + 34, y)], (84, 124, 124), 3)
        self.line([(x - 16, y + 10), (x + 20, y + 10)], (84, 124, 124), 3)
        for lean in (-14, 0, 14):
            self.line([(x + lean / 2, y), (x + lean, y - 34)], (70, 92, 60), 3)
            self.pen.ellipse((x + lean - 4, y - 44, x + lean + 4, y - 28), (104, 76, 46))

    def wave(self, x, y):
        for start in (-20, 20):
            self.line(self.arch(x + start, y, 20, -9), (84, 128, 138), 3)

    def house(self, x, y):
        self.shape([(x - 22, y), (x - 22, y - 28), (x + 22, y - 28), (x + 22, y)], PALE, 3)
        self.shape([(x - 29, y - 28), (x, y - 54), (x + 29, y - 28)], (178, 92, 60), 3)
        self.pen.rectangle((x - 5, y - 17, x + 5, y), INK)

    def mill(self, x, y):
        self.shape([(x - 22, y), (x - 11, y - 80), (x + 11, y - 80), (x + 22, y)], PALE)
        for quarter in range(4):
            angle = 0.5 + quarter * pi / 2
            tips = [(x + 62 * cos(a), y - 80 + 62 * sin(a)) for a in (angle, angle + 0.36)]
            self.shape([(x, y - 80), *tips], (252, 248, 236), 3)

    def tower(self, x, y):
        height, width = self.random.uniform(60, 150), self.random.uniform(15, 26)
        top = [(x - width, y - height), (x, y - height + 22), (x + width, y - height + 8)]
        self.shape([(x - width, y), *top, (x + width, y)], (186, 184, 174))
        for floor in range(20, int(height) - 30, 26):
            self.pen.rectangle((x - 5, y - floor - 12, x + 5, y - floor), INK)

    def pillar(self, x, y):
        height = self.random.uniform(50, 120)
        west, east = (self.ragged((x + s * 7, y - height), (x + s * 20, y), 4) for s in (-1, 1))
        self.shape([*west[::-1], *east], (253, 250, 242), 3)

    def compass(self, x, y, radius):
        for ring in (0.72, 0.66):
            self.pen.circle((x, y), radius * ring, None, INK, 4)
        for eighth in (1, 3, 5, 7, 0, 2, 4, 6):
            angle, length = eighth * pi / 4 - pi / 2, radius * (0.6 if eighth % 2 else 1)
            tip = x + length * cos(angle), y + length * sin(angle)
            for turn, fill in ((-pi / 4, PALE), (pi / 4, INK if eighth else (160, 62, 40))):
                side = x + length / 5 * cos(angle + turn), y + length / 5 * sin(angle + turn)
                self.shape([(x, y), side, tip], fill, 3)
