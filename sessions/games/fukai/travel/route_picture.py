"""The route as a picture: strips of scenery with the road, its towns and the party.

Horizontal positions are percentages, so it fills any width while its text keeps its size.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import accumulate

from django.utils.text import Truncator
from django.utils.translation import gettext

from rules import fukai
from sessions.games.fukai.travel.state import Trip
from sessions.games.fukai.travel.wording import UNKNOWN, km, landscape_name

LEGS_A_STRIP = 4
MARGIN = 7
EVEN_SHARE = Fraction(3, 5)
"""This much of a strip is shared equally, so that a short leg stays visible beside a long one."""
LETTER = 2.5
"""The width of a letter of a place's name, in percent of the narrowest screen's picture."""
LONGEST_NAME = 18

SCENERY = {
    "grass": ("plain", "steppe"),
    "clouds": ("open_sky",),
    "miasma": ("miasma_sky",),
    "trees": ("woods",),
    "rocks": ("rocky_ground",),
    "reeds": ("marsh",),
    "peaks": ("mountain", "high_mountain"),
    "fungi": ("toxic_forest_edge", "toxic_forest_heart"),
    "dunes": ("desert",),
    "waves": ("acid_sea",),
}
SKIES = {
    "sun": (fukai.CLEAR, "heat"),
    "rain": ("rain", "storm", "tempest"),
    "flakes": ("snow", "cold", "spore_fall"),
    "haze": ("mist", "fog", "strong_wind"),
}
RIDES = {"wings": ("glider", "airship"), "wheels": ("cart",), "bird": ("mount",)}


def _look(looks: dict[str, tuple[str, ...]], key: str, default: str) -> str:
    """A campaign's own rows get the plainest drawing."""
    return next((look for look, keys in looks.items() if key in keys), default)


def _percent(share: Fraction | float) -> str:
    return f"{float(share):.2f}%"


@dataclass(frozen=True)
class Stretch:
    """One leg: where the strip draws it, and what the list below the picture says of it."""

    number: int
    landscape: str
    scenery: str
    length: str
    stop: str
    town: bool
    done: bool
    current: bool


@dataclass(frozen=True)
class Ground:
    stretch: Stretch
    x: str
    width: str
    middle: str


@dataclass(frozen=True)
class Stop:
    x: str
    town: bool


@dataclass(frozen=True)
class Label:
    text: str
    x: str
    anchor: str
    y: int


@dataclass
class Strip:
    grounds: list[Ground] = field(default_factory=list)
    stops: list[Stop] = field(default_factory=list)
    labels: list[Label] = field(default_factory=list)
    nights: list[str] = field(default_factory=list)
    start: str = ""
    end: str = ""
    walked: str = ""
    party: str = ""

    @property
    def height(self) -> int:
        return max((label.y for label in self.labels), default=108) + 6


class Picture:
    """Give it to `picture.html` as `picture`. `id` must be unique on the page."""

    def __init__(self, trip: Trip, tables: fukai.Tables, id: str) -> None:
        journey = self.journey = trip.journey
        self.id, self.trip = id, trip
        self.sky = "stars" if journey.step == fukai.Step.CAMP else _look(SKIES, journey.weather, "")
        self.ride = _look(RIDES, journey.transport, "feet")
        self.bounds = (Fraction(0), *fukai.leg_ends(journey.legs))
        self.stretches = [self._stretch(index, tables) for index in range(len(journey.legs))]
        self.sceneries = sorted({stretch.scenery for stretch in self.stretches})
        count = len(journey.legs)
        strips = -(-count // LEGS_A_STRIP)
        cuts = [count * rank // strips for rank in range(strips + 1)]
        self.strips = [self._strip(cuts[rank], cuts[rank + 1]) for rank in range(strips)]

    @property
    def near(self) -> list[Strip]:
        return [strip for strip in self.strips if strip.party]

    @property
    def summary(self) -> str:
        here = self.stretches[self.journey.leg_index]
        if self.trip.sight is not None:
            line = gettext("The party has covered %(done)s. Leg %(number)s: %(land)s.")
            return line % {
                "done": km(self.journey.position),
                "number": here.number,
                "land": here.landscape,
            }
        return gettext(
            "The party has covered %(done)s of %(length)s. Leg %(number)s of %(count)s: %(land)s."
        ) % {
            "done": km(self.journey.position),
            "length": km(self.journey.length),
            "number": here.number,
            "count": len(self.stretches),
            "land": here.landscape,
        }

    def _stretch(self, index: int, tables: fukai.Tables) -> Stretch:
        leg, done = self.journey.legs[index], self.bounds[index + 1] <= self.journey.position
        endless = self.trip.sight is not None and self.trip.sight < self.bounds[index + 1]
        return Stretch(
            number=index + 1,
            landscape=landscape_name(self.trip, leg.landscape, tables),
            scenery=_look(SCENERY, leg.landscape, "hills"),
            length=UNKNOWN if endless else km(leg.length),
            stop=leg.name,
            town=leg.town,
            done=done,
            current=index == self.journey.leg_index and not done,
        )

    def _strip(self, first: int, last: int) -> Strip:
        """Legs from `first` up to, but without, `last`."""
        journey, edges = self.journey, self._edges(first, last)
        strip = Strip()
        strip.start = "0%" if first else _percent(edges[0])
        goes_on = last < len(journey.legs) or self.trip.sight is not None
        strip.end = "100%" if goes_on else _percent(edges[-1])
        spans = [Fraction(0), *edges[1:-1], Fraction(100)]
        for rank, stretch in enumerate(self.stretches[first:last]):
            left, width = spans[rank], spans[rank + 1] - spans[rank]
            middle = (edges[rank] + edges[rank + 1]) / 2
            strip.grounds.append(Ground(stretch, *map(_percent, (left, width, middle))))
        places = [
            (self.trip.origin, journey.from_town),
            *((s.stop, s.town) for s in self.stretches),
        ]
        here = list(zip(edges, places[first : last + 1], strict=True))
        strip.stops = [Stop(_percent(x), town) for x, (_, town) in here]
        if self.stretches[last - 1].length == UNKNOWN:
            strip.stops.pop()
        strip.labels = list(_labels([(float(x), name) for x, (name, _) in here if name]))
        nights = (night for night in self.trip.nights.values() if not journey.road.is_town(night))
        inside = {night for night in nights if self.bounds[first] <= night <= self.bounds[last]}
        strip.nights = [self._place(night, first, edges) for night in sorted(inside)]
        if first <= journey.leg_index < last:
            strip.walked = strip.party = self._place(journey.position, first, edges)
        elif journey.leg_index >= last:
            strip.walked = strip.end
        return strip

    def _edges(self, first: int, last: int) -> list[Fraction]:
        total = self.bounds[last] - self.bounds[first]
        shares = (
            EVEN_SHARE / (last - first) + (1 - EVEN_SHARE) * leg.length / total
            for leg in self.journey.legs[first:last]
        )
        reached = accumulate(shares, initial=Fraction(0))
        return [MARGIN + (100 - 2 * MARGIN) * share for share in reached]

    def _place(self, position: Fraction, first: int, edges: list[Fraction]) -> str:
        index = min(self.journey.road.index(position), first + len(edges) - 2)
        along = (position - self.bounds[index]) / self.journey.legs[index].length
        left, right = edges[index - first], edges[index - first + 1]
        return _percent(left + (right - left) * along)


def _labels(places: list[tuple[float, str]]) -> Iterator[Label]:
    """Each name goes on the first line where it overlaps no other, and inside the picture."""
    taken: list[float] = []
    for x, name in places:
        text = Truncator(name).chars(LONGEST_NAME)
        width = LETTER * len(text)
        left, anchor = x - width / 2, "middle"
        if left < 0:
            x, left, anchor = 0.5, 0.5, "start"
        elif left + width > 100:
            x, left, anchor = 99.5, 99.5 - width, "end"
        line = next((line for line, end in enumerate(taken) if end < left), len(taken))
        taken[line : line + 1] = [left + width + LETTER]
        yield Label(text, _percent(x), anchor, 128 + 16 * line)
