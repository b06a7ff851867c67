"""Filters that put a Fukai roll into words."""

from collections.abc import Iterable

from django import template
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from django_stubs_ext import StrOrPromise

from campaigns.fukai.terms import TYPES
from rules.fukai import CurrentDie, Modifier, Outcome, Rolled, Source

register = template.Library()

OUTCOMES = {
    Outcome.CRITICAL: pgettext_lazy("Fukai outcome", "Critical success"),
    Outcome.SUCCESS: pgettext_lazy("Fukai outcome", "Success"),
    Outcome.NARROW: pgettext_lazy("Fukai outcome", "Narrow success"),
    Outcome.FAILURE: pgettext_lazy("Fukai outcome", "Failure"),
    Outcome.FUMBLE: pgettext_lazy("Fukai outcome", "Fumble"),
}
SOURCES = {
    Source.TALENT: pgettext_lazy("Fukai modifier", "Talent"),
    Source.ITEM: pgettext_lazy("Fukai modifier", "Item"),
    Source.LANDSCAPE: _("Landscape"),
    Source.CIRCUMSTANCE: _("Circumstances"),
    Source.HELP: pgettext_lazy("Fukai", "Help"),
    Source.CONCENTRATION: _("Concentration"),
    Source.LAST_CAMP: pgettext_lazy("Fukai modifier", "Last night’s camp"),
    Source.LOST_YESTERDAY: pgettext_lazy("Fukai modifier", "Lost yesterday"),
    Source.NO_BEDDING: pgettext_lazy("Fukai modifier", "Not enough bedding"),
    Source.DAMAGED_SHIP: pgettext_lazy("Fukai modifier", "Damaged ship"),
    Source.CONDITION: pgettext_lazy("Fukai modifier", "Top form"),
    Source.STATUS: pgettext_lazy("Fukai modifier", "Status"),
    Source.SPELL: pgettext_lazy("Fukai modifier", "Spell"),
}


@register.filter
def source_name(modifier: Modifier) -> StrOrPromise:
    if modifier.source == Source.TYPE:
        return TYPES[modifier.key]
    return modifier.name or SOURCES[modifier.source]


@register.filter
def outcome_name(rolled: Rolled) -> StrOrPromise:
    """The quality, which says more than the outcome, if there is one."""
    outcome = rolled.result.outcome
    return rolled.quality_name or (OUTCOMES[outcome] if outcome else "")


@register.filter
def faces(rolled: Rolled) -> Iterable[tuple[CurrentDie, int]]:
    return zip(rolled.dice, rolled.result.faces, strict=True)


@register.filter
def stepped(rolled: Rolled) -> bool:
    return any(die.steps for die in rolled.dice)
