"""The words of Histoire Véritable, by the keys that the rules use."""

from django.utils.translation import pgettext_lazy
from django_stubs_ext import StrOrPromise

CHARACTERISTICS: dict[str, StrOrPromise] = {
    "FOR": pgettext_lazy("Histoire Véritable", "Strength"),
    "RAP": pgettext_lazy("Histoire Véritable", "Speed"),
    "END": pgettext_lazy("Histoire Véritable", "Endurance"),
    "INT": pgettext_lazy("Histoire Véritable", "Intelligence"),
    "VOL": pgettext_lazy("Histoire Véritable", "Willpower"),
    "PER": pgettext_lazy("Histoire Véritable", "Perception"),
}
