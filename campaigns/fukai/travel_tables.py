"""The tables of the road: problems, landscapes, weather, transport and ships."""

from collections.abc import Iterator

from django.utils.translation import pgettext, pgettext_lazy

from campaigns.fukai import models
from campaigns.fukai.columns import ATTRIBUTES, difficulty, modifier
from campaigns.tables.choice_columns import Pair, Pick, Picks
from campaigns.tables.columns import Ratio, Text, Whole, YesNo
from campaigns.tables.names import Row, key_of
from campaigns.tables.table import MAX_WEIGHT, WEIGHT, Fault, Shape, Table
from rules import fukai

MAX_HULL = 99
MAX_BERTHS = 99
MAX_CAPACITY = 9999


def _whole_problems(rows: list[Row]) -> Iterator[Fault]:
    half_a_check = pgettext(
        "Fukai", "A check needs both its attributes and its difficulty. Give both, or neither."
    )
    no_status = pgettext("Fukai", "Choose the status that this difficulty belongs to, or empty it.")
    for row in rows:
        if bool(row["attributes"]) != (row["difficulty"] is not None):
            yield Fault(
                half_a_check, key_of(row), "difficulty" if row["attributes"] else "attributes"
            )
        if row["status"] is None and row["status_difficulty"] is not None:
            yield Fault(no_status, key_of(row), "status_difficulty")


PROBLEMS = Table(
    "problems",
    models.FukaiProblem,
    title=pgettext_lazy("Fukai", "Problems"),
    noun=pgettext_lazy("Fukai", "Problem"),
    about=pgettext_lazy(
        "Fukai",
        "Mishaps of the road, which you pick or draw. Their costs land on those who"
        " fail the check.",
    ),
    may_be_empty=True,
    values=(
        Text(
            "text",
            pgettext_lazy("Fukai", "Text to read out"),
            long=True,
            default="",
            listed=False,
            aliases=("texte", "description"),
        ),
        Picks(
            "landscapes",
            pgettext_lazy("Fukai", "Landscapes"),
            "landscapes",
            default=[],
            when_empty=pgettext_lazy("Fukai", "Anywhere"),
            help=pgettext_lazy("Fukai", "With none ticked, it can happen anywhere."),
            aliases=("landscape", "paysage", "terrain", "terrains"),
        ),
        Whole(
            WEIGHT,
            pgettext_lazy("Fukai", "Weight"),
            0,
            MAX_WEIGHT,
            default=1,
            help=pgettext_lazy(
                "Fukai", "A weight of 2 is drawn twice as often as 1; 0 is never drawn."
            ),
        ),
        Pair(
            "attributes",
            pgettext_lazy("Fukai", "Check"),
            ATTRIBUTES,
            default=[],
            help=pgettext_lazy("Fukai", "The check to avoid it. With none, nobody escapes it."),
            aliases=("attributs",),
        ),
        difficulty(default=None),
        Pick("status", pgettext_lazy("Fukai", "Status"), "statuses", default=None),
        difficulty(
            "status_difficulty",
            label=pgettext_lazy("Fukai", "Status difficulty"),
            default=None,
            listed=False,
            help=pgettext_lazy("Fukai", "Left empty, the status ignores condition."),
        ),
        Whole("pv", pgettext_lazy("Fukai", "PV lost"), 0, 99, default=0),
        Whole("pe", pgettext_lazy("Fukai", "PE lost"), 0, 99, default=0),
        Whole(
            "resistance",
            pgettext_lazy("Fukai", "Item resistance lost"),
            0,
            max(fukai.RESISTANCES),
            default=0,
            listed=False,
        ),
        Whole(
            "hull",
            pgettext_lazy("Fukai", "Damage to the ship"),
            0,
            MAX_HULL,
            default=0,
            listed=False,
            help=pgettext_lazy("Fukai", "The journey’s ship takes it once, if anyone fails."),
        ),
    ),
    later_columns=("hull",),
    check=_whole_problems,
    depends_on={
        "status_difficulty": "status",
        "difficulty": "attributes",
        "attributes": "difficulty",
    },
    filters=("landscapes", "status"),
)
LANDSCAPES = Table(
    "landscapes",
    models.FukaiLandscape,
    title=pgettext_lazy("Fukai", "Landscapes"),
    noun=pgettext_lazy("Fukai", "Landscape"),
    aliases=("terrain", "terrains", "milieu", "biome"),
    about=pgettext_lazy(
        "Fukai", "How hard each landscape is to cross, and how much it slows the party."
    ),
    values=(
        difficulty(
            help=pgettext_lazy(
                "Fukai", "For orientation, the march and the camp, before the weather."
            )
        ),
        Ratio(
            "multiplier",
            pgettext_lazy("Fukai", "Multiplier"),
            default="1",
            help=pgettext_lazy("Fukai", "Of the day’s distance: 1 at full pace, 1/2 at half."),
        ),
        modifier(default=0, help=pgettext_lazy("Fukai", "Offered on ordinary checks made there.")),
    ),
)
WEATHER = Table(
    "weather",
    models.FukaiWeather,
    title=pgettext_lazy("Fukai", "Weather"),
    about=pgettext_lazy("Fukai", "What the weather adds to the difficulty of a day’s travel."),
    needed=(fukai.CLEAR,),
    values=(modifier(),),
)
TRANSPORTS = Table(
    "transports",
    models.FukaiTransport,
    title=pgettext_lazy("Fukai", "Transport"),
    noun=pgettext_lazy("Fukai", "Means of transport"),
    about=pgettext_lazy("Fukai", "How far each means of transport goes in a day."),
    values=(
        Whole(
            "pace",
            pgettext_lazy("Fukai", "Km a day"),
            1,
            10_000,
            "km",
            aliases=("km", "km/day", "km/jour", "distance", "allure", "vitesse", "speed"),
        ),
        YesNo(
            "vehicle",
            pgettext_lazy("Fukai", "Vehicle"),
            default=False,
            help=pgettext_lazy("Fukai", "The guide of a vehicle rolls VIG + DEX."),
        ),
        YesNo(
            "flies",
            pgettext_lazy("Fukai", "Flies"),
            default=False,
            help=pgettext_lazy("Fukai", "On a map, it can go straight from one place to another."),
        ),
    ),
    later_columns=("flies",),
    filters=("vehicle",),
)
SHIPS = Table(
    "ships",
    models.FukaiShips,
    title=pgettext_lazy("Fukai", "Ships"),
    about=pgettext_lazy("Fukai", "What a new ship starts with, and what damage and repairs do."),
    shape=Shape.SINGLE,
    added_later=True,
    values=(
        Whole("resistance", pgettext_lazy("Fukai", "Resistance of a new ship"), 1, MAX_HULL),
        Whole("berths", pgettext_lazy("Fukai", "Berths of a new ship"), 0, MAX_BERTHS),
        Whole("capacity", pgettext_lazy("Fukai", "Items that its hold takes"), 0, MAX_CAPACITY),
        Whole(
            "penalty",
            pgettext_lazy("Fukai", "Penalty to the march when damaged"),
            0,
            10,
            help=pgettext_lazy("Fukai", "A ship is damaged at half its resistance, or less."),
        ),
        difficulty("repair_difficulty", label=pgettext_lazy("Fukai", "Difficulty of a repair")),
        Whole(
            "repair_points",
            pgettext_lazy("Fukai", "Resistance that a repair gives back"),
            1,
            MAX_HULL,
            help=pgettext_lazy("Fukai", "A critical gives twice as much."),
        ),
        Whole(
            "dock_factor",
            pgettext_lazy("Fukai", "Price factor at a market"),
            0,
            1000,
            help=pgettext_lazy("Fukai", "A ship’s point costs this many times an item’s."),
        ),
    ),
)
