"""The words of Fukai, by the keys that the rules use."""

from django.utils.translation import pgettext_lazy
from django_stubs_ext import StrOrPromise

ATTRIBUTES: dict[str, StrOrPromise] = {
    "AGI": pgettext_lazy("Fukai", "Agility"),
    "DEX": pgettext_lazy("Fukai", "Dexterity"),
    "ESP": pgettext_lazy("Fukai", "Spirit"),
    "INS": pgettext_lazy("Fukai", "Instinct"),
    "INT": pgettext_lazy("Fukai", "Intelligence"),
    "VIG": pgettext_lazy("Fukai", "Vigour"),
}
TYPES: dict[str, StrOrPromise] = {
    "attack": pgettext_lazy("Fukai", "Attack"),
    "technique": pgettext_lazy("Fukai", "Technique"),
    "magic": pgettext_lazy("Fukai", "Magic"),
}
STATUS_KINDS: dict[str, StrOrPromise] = {
    "physical": pgettext_lazy("Fukai", "Physical"),
    "psychological": pgettext_lazy("Fukai", "Psychological"),
}
UNTIL: dict[str, StrOrPromise] = {
    "fight": pgettext_lazy("Fukai", "until the fight’s end"),
    "morning": pgettext_lazy("Fukai", "until next morning"),
    "ended": pgettext_lazy("Fukai", "until someone ends it"),
}
