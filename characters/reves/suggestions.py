"""Words that help a player along: what ratings are for, ready-made builds, names to start from."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from django_stubs_ext import StrOrPromise

USES: dict[str, StrOrPromise] = {
    "strength": _("Lifting, forcing, holding fast."),
    "resistance": _("Enduring. It sets your Health."),
    "agility": _("Close combat, dodging, piloting."),
    "perception": _("Noticing things, and shooting."),
    "education": _("Knowing and reasoning."),
    "appearance": _("Charming, and captaining a crew."),
    "power": _("Willpower and the supernatural."),
}
ARCHETYPES: dict[str, tuple[StrOrPromise, StrOrPromise]] = {
    "fighter": (pgettext_lazy("REVES", "Fighter"), _("Quick, well armed and heavily protected.")),
    "scout": (pgettext_lazy("REVES", "Scout"), _("Sees first, and shoots from afar.")),
    "pilot": (pgettext_lazy("REVES", "Pilot"), _("Hard to catch, at the controls of a vehicle.")),
    "captain": (pgettext_lazy("REVES", "Captain"), _("A ship, a crew, and the presence to lead.")),
    "scholar": (pgettext_lazy("REVES", "Scholar"), _("Knows everything, and nearly everyone.")),
    "mystic": (pgettext_lazy("REVES", "Mystic"), _("Commands powers that few understand.")),
}
NAMES: dict[str, StrOrPromise] = {
    "contact_weapon": pgettext_lazy("REVES", "Trusty blade"),
    "ranged_weapon": pgettext_lazy("REVES", "Old pistol"),
    "protection": pgettext_lazy("REVES", "Leather coat"),
    "heavy_protection": pgettext_lazy("REVES", "Breastplate"),
    "companion": pgettext_lazy("REVES", "Faithful dog"),
    "companions": pgettext_lazy("REVES", "Old comrades"),
    "individual_vehicle": pgettext_lazy("REVES", "The Swift"),
    "collective_vehicle": pgettext_lazy("REVES", "The Albatross"),
    "single_power": pgettext_lazy("REVES", "Second sight"),
    "power_domain": pgettext_lazy("REVES", "Mastery of dreams"),
    "rare_tool": pgettext_lazy("REVES", "Precision instruments"),
    "status": pgettext_lazy("REVES", "Member of the Academy"),
}
