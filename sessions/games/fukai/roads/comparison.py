"""Ways side by side, as the planner's page shows them."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from django.utils.translation import gettext, pgettext_lazy
from django_stubs_ext import StrOrPromise

from rules import fukai
from sessions.features.maps.layers import PINS
from sessions.features.maps.points import nearest
from sessions.features.maps.shapes import Line, Marker, Shape
from sessions.features.maps.still import still
from sessions.games.fukai.draws.supplies import Supply, supplies
from sessions.games.fukai.roads.itineraries import Itinerary
from sessions.games.fukai.roads.network import Network
from sessions.games.fukai.roads.planner import Candidate, forecast_of, leaving_now
from sessions.games.fukai.travel.wording import km
from sessions.games.fukai.typed import tables_at

MERITS: dict[fukai.Aim, StrOrPromise] = {
    fukai.Aim.QUICKEST: pgettext_lazy("way", "Quickest"),
    fukai.Aim.SAFEST: pgettext_lazy("way", "Safest"),
    fukai.Aim.CHEAPEST: pgettext_lazy("way", "Cheapest"),
    fukai.Aim.SHORTEST: pgettext_lazy("way", "Shortest"),
}
PICTURE_WIDTH = 540
PLACES_NAMED = 5
# Each is thinner than the last, so that all show where they share a road.
LOOKS = (("A", "#c2410c", 10), ("B", "#1d4ed8", 6), ("C", "#15803d", 3))


@dataclass(frozen=True)
class Option:
    letter: str
    itinerary: Itinerary
    length: str
    planned: int
    through: list[str]
    landscapes: list[tuple[str, str]]
    forecast: fukai.Forecast | None
    merits: list[StrOrPromise]
    supplies: list[tuple[Supply, Fraction]]
    secret: bool
    turns_back: bool


def compare(network: Network, candidates: Sequence[Candidate]) -> list[Option]:
    board, tables = network.board, tables_at(network.board)
    forecasts = [forecast_of(network, one) for one in candidates] if board.present else []
    lengths = [one.way.length for one in candidates]
    merits = fukai.merits(lengths, forecasts)
    stocks = supplies(board, forecasts) if forecasts else []
    options = []
    for index, candidate in enumerate(candidates):
        way, pace = candidate.way, tables.transports[candidate.itinerary.transport].pace
        crossed: dict[str, Fraction] = defaultdict(Fraction)
        for leg in way.legs:
            crossed[leg.landscape] += leg.length
        options.append(
            Option(
                letter=LOOKS[index][0],
                itinerary=candidate.itinerary,
                length=km(way.length),
                planned=fukai.planned_days(way.legs, pace, tables=tables),
                through=_through(way),
                landscapes=[(tables.landscapes[key].name, km(n)) for key, n in crossed.items()],
                forecast=forecasts[index] if forecasts else None,
                merits=[MERITS[aim] for aim in merits[index]],
                supplies=[(stock, stock.chances[index]) for stock in stocks],
                secret=network.tells_secrets(way),
                turns_back=_turns_back(network, candidate),
            )
        )
    return options


def _through(way: fukai.Way) -> list[str]:
    """The places on the way; of many, a few spread along it."""
    names = [leg.name for leg in way.legs[:-1] if leg.name]
    every = len(names) // (PLACES_NAMED + 1) + 1
    return names[every // 2 :: every]


def _turns_back(network: Network, candidate: Candidate) -> bool:
    here = None if candidate.itinerary.start else leaving_now(network, "")
    if here is None:
        return False
    now, then = here.way.track_at(here.position)[0], candidate.way.tracks[0]
    opposed = (now.leaves - now.enters) * (then.leaves - then.enters) < 0
    return opposed and now.road == then.road


def picture(network: Network, candidates: Sequence[Candidate]) -> str:
    """The ways and the pins; with no way yet, the whole map."""
    if not candidates:
        return still(network.board, network.map, width=PICTURE_WIDTH)
    lines = [
        Line([*map(nearest, candidate.way.line)], colour, width, label=letter)
        for candidate, (letter, colour, width) in zip(candidates, LOOKS, strict=False)
    ]
    shapes: list[Shape] = [*lines]
    if not candidates[0].way.start:
        shapes.append(Marker(lines[0].points[0], "footprints", gettext("Where the party stands")))
    return still(
        network.board,
        network.map,
        around=[point for line in lines for point in line.points],
        extra=shapes,
        layers=[PINS.name],
        label=gettext("The ways on the map"),
        width=PICTURE_WIDTH,
    )
