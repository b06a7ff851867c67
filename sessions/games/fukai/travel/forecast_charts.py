"""A forecast as figures and charts, for one plan or two side by side."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from rules import fukai
from rules.fukai import Assumption
from sessions.features.history.charts import Axis, Chart, Number, Series
from sessions.games.fukai.travel.route_picture import Picture
from sessions.templatetags.play import percent

ASSUMPTIONS: dict[Assumption, StrOrPromise] = {
    Assumption.SAME_WEATHER: _("The weather stays the same all the way."),
    Assumption.NO_PROBLEMS: _("You bring on no problem, and there is no fight."),
    Assumption.NO_HELP_OR_CONCENTRATION: _("Nobody helps, and nobody concentrates."),
    Assumption.GEAR_HOLDS: _("No item breaks."),
    Assumption.CHOICES_SUIT_ROLES: _("Each morning’s choices are those that suit the roles."),
    Assumption.INNS_WHEN_AFFORDABLE: _("In a town, the party sleeps at the inn if it can pay."),
    Assumption.NO_STOPS: _("The party never stops for a day, even at 0 PV."),
}


@dataclass(frozen=True)
class Outlook:
    """One plan, and how it went. `take` opens the form that adopts it."""

    label: str
    transport: str
    picture: Picture
    planned: int
    forecast: fukai.Forecast
    take: str
    ship: fukai.Ship | None = None


def _chance(value: Number) -> str:
    """In whole percents, which is all that a few hundred runs can tell."""
    rounded = Fraction(round(value * 100), 100)
    if rounded in (0, 1) and rounded != value:
        return f"{'>' if rounded else '<'}\u00a0{percent(Fraction(99 if rounded else 1, 100))}"
    return percent(rounded)


def _chances() -> Axis:
    return Axis(gettext("Chance"), 0, 1, _chance, [Fraction(quarter, 4) for quarter in range(5)])


def arrival_chart(outlooks: Sequence[Outlook]) -> Chart | None:
    """None if no run arrives at all."""
    curves = [outlook.forecast.arrival_by_day for outlook in outlooks]
    possible = [day for curve in curves for day, chance in enumerate(curve, 1) if chance]
    if not possible:
        return None
    days = range(min(possible) - 1, max(possible) + 1)
    series = [
        Series(outlook.label, [(day, [Fraction(0), *curve][min(day, len(curve))]) for day in days])
        for outlook, curve in zip(outlooks, curves, strict=True)
    ]
    axis = Axis(gettext("Days on the road"), days[0], days[-1])
    return Chart("arrival", gettext("The chance of having arrived"), axis, _chances(), series)


def vitality_chart(outlooks: Sequence[Outlook]) -> Chart:
    spreads = [outlook.forecast.lowest_pv.chances for outlook in outlooks]
    reached = {pv for spread in spreads for pv, _ in spread}
    levels = sorted({0, *reached, max(reached) + 1})
    series = [
        Series(outlook.label, [(pv, sum(c for low, c in spread if low <= pv)) for pv in levels])
        for outlook, spread in zip(outlooks, spreads, strict=True)
    ]
    title = gettext("The chance that someone falls this low")
    axis = Axis(gettext("PV, or fewer"), 0, levels[-1])
    return Chart("lowest", title, axis, _chances(), series, stepped=True)
