"""The words of the road."""

from fractions import Fraction

from django.utils.formats import number_format
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from characters.models import Character
from characters.sheets import signed
from rules import fukai
from rules.fukai import Role, Step
from sessions.games.fukai.travel.state import TRANSPORT, Trip

UNKNOWN = "?\u00a0km"
ROLES: dict[Role, StrOrPromise] = {
    Role.CARTOGRAPHER: pgettext_lazy("role", "Cartographer"),
    Role.GUIDE: pgettext_lazy("role", "Guide"),
    Role.QUARTERMASTER: pgettext_lazy("role", "Quartermaster"),
}
STEPS: dict[Step, StrOrPromise] = {
    Step.DAWN: _("Weather"),
    Step.CONDITION: _("Condition"),
    Step.ORIENTATION: _("Orientation"),
    Step.MARCH: pgettext_lazy("Fukai", "March"),
    Step.CAMP: pgettext_lazy("step of a day", "Night"),
}


def km(distance: Fraction | int) -> str:
    """To a tenth, and never down to nothing while some of it is left."""
    rounded = max(round(float(distance), 1), 0.1) if distance else 0.0
    return f"{number_format(rounded, 0 if rounded.is_integer() else 1)}\u00a0km"


def day_name(day: int) -> str:
    return gettext("Day %(day)s") % {"day": day}


def left_behind(character: Character) -> str:
    return gettext("%(name)s is not with the party.") % {"name": character.name}


def name_of(trip: Trip) -> str:
    """The GM's, or else one made from its goal. Empty if it has neither."""
    destination = trip.journey.legs[-1].name if trip.sight is None else ""
    if trip.name or not destination:
        return trip.name
    return gettext("The road to %(place)s") % {"place": destination}


def title_of(trip: Trip) -> str:
    return name_of(trip) or gettext("Journey")


def names_in(trip: Trip, tables: fukai.Tables) -> dict[str, str]:
    """A landscape that has left the tables keeps the name that it had."""
    journey = trip.journey
    names = {leg.landscape: landscape_name(trip, leg.landscape, tables) for leg in journey.legs}
    return {**names, TRANSPORT: tables.transports[journey.transport].name}


def landscape_name(trip: Trip, key: str, tables: fukai.Tables) -> str:
    row = tables.landscapes.get(key) if trip.open else None
    return row.name if row else trip.names.get(key, key)


def transport_name(trip: Trip, tables: fukai.Tables) -> str:
    row = tables.transports.get(trip.journey.transport) if trip.open and not trip.ship else None
    return row.name if row else trip.names.get(TRANSPORT, "")


def weather_name(key: str, tables: fukai.Tables) -> str:
    row = tables.weather.get(key)
    return row.name if row else gettext("Clear skies")


def landscape_choices(tables: fukai.Tables) -> list[tuple[str, str]]:
    rows = sorted(tables.landscapes.items(), key=lambda pair: pair[1].difficulty)
    return [(key, f"{row.name} ({row.difficulty}, ×{row.multiplier})") for key, row in rows]


def transport_choices(tables: fukai.Tables) -> list[tuple[str, str]]:
    label = gettext("%(name)s, %(distance)s a day")
    rows = sorted(tables.transports.items(), key=lambda pair: (pair[1].pace, pair[1].name))
    return [(key, label % {"name": row.name, "distance": km(row.pace)}) for key, row in rows]


def weather_choices(tables: fukai.Tables) -> list[tuple[str, str]]:
    """Clear skies are on offer even where the campaign has removed their row."""
    rows = {fukai.CLEAR: fukai.Weather(0, weather_name(fukai.CLEAR, tables)), **tables.weather}
    return [
        (key, f"{row.name} ({signed(row.modifier)})" if row.modifier else row.name)
        for key, row in sorted(rows.items(), key=lambda pair: (pair[1].modifier, pair[1].name))
    ]


def place_here(trip: Trip) -> str:
    """The name of the stop at which the party stands, if it has one."""
    journey = trip.journey
    stops = zip(fukai.leg_ends(journey.legs), (leg.name for leg in journey.legs), strict=True)
    return {Fraction(0): trip.origin, **dict(stops)}.get(journey.position, "")
