"""The words of REVES, by the keys that the rules use."""

from django.utils.translation import pgettext_lazy
from django_stubs_ext import StrOrPromise

RATINGS: dict[str, StrOrPromise] = {
    "weak": pgettext_lazy("REVES", "Weak"),
    "average": pgettext_lazy("REVES", "Average"),
    "good": pgettext_lazy("REVES", "Good"),
    "excellent": pgettext_lazy("REVES", "Excellent"),
    "superhuman": pgettext_lazy("REVES", "Superhuman"),
}
DIFFICULTIES: dict[str, StrOrPromise] = {
    "easy": pgettext_lazy("REVES", "Easy"),
    "medium": pgettext_lazy("REVES", "Medium"),
    "hard": pgettext_lazy("REVES", "Hard"),
    "very_hard": pgettext_lazy("REVES", "Very hard"),
}
DISTANCES: dict[str, StrOrPromise] = {
    "near": pgettext_lazy("REVES", "Near"),
    "medium": pgettext_lazy("REVES", "Medium"),
    "far": pgettext_lazy("REVES", "Far"),
    "very_far": pgettext_lazy("REVES", "Very far"),
}
WEAPONS: dict[str, StrOrPromise] = {
    "bare_hands": pgettext_lazy("REVES", "Bare hands"),
    "contact_weapon": pgettext_lazy("REVES", "Contact weapon"),
    "ranged_weapon": pgettext_lazy("REVES", "Ranged weapon"),
    "vehicle_weapon": pgettext_lazy("REVES", "Vehicle’s weapon"),
}
PROTECTIONS: dict[str, StrOrPromise] = {
    "protection": pgettext_lazy("REVES", "Protection"),
    "heavy_protection": pgettext_lazy("REVES", "Heavy protection"),
}
VEHICLES: dict[str, StrOrPromise] = {
    "individual_vehicle": pgettext_lazy("REVES", "Individual vehicle"),
    "collective_vehicle": pgettext_lazy("REVES", "Collective vehicle"),
}
