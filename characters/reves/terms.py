"""The words of a REVES sheet, by the keys that the rules use."""

from django.utils.translation import pgettext_lazy
from django_stubs_ext import StrOrPromise

from campaigns.reves.terms import PROTECTIONS, RATINGS, VEHICLES, WEAPONS

HEALTH = pgettext_lazy("REVES", "Health")
SOLIDITY = pgettext_lazy("REVES", "Solidity")
TRADE = pgettext_lazy("REVES", "Trade")
OUT_OF_ACTION = pgettext_lazy("REVES", "Out of action")
WRECK = pgettext_lazy("REVES", "Wreck")

CHARACTERISTICS: dict[str, StrOrPromise] = {
    "strength": pgettext_lazy("REVES", "Strength"),
    "resistance": pgettext_lazy("REVES", "Resistance"),
    "agility": pgettext_lazy("REVES", "Agility"),
    "perception": pgettext_lazy("REVES", "Perception"),
    "education": pgettext_lazy("REVES", "Education"),
    "appearance": pgettext_lazy("REVES", "Appearance"),
    "power": pgettext_lazy("REVES", "Power"),
}
ADVANTAGES: dict[str, StrOrPromise] = {
    "contact_weapon": WEAPONS["contact_weapon"],
    "ranged_weapon": WEAPONS["ranged_weapon"],
    **PROTECTIONS,
    "companion": pgettext_lazy("REVES", "Servant, contact or pet"),
    "companions": pgettext_lazy("REVES", "Group of servants, contacts or pets"),
    **VEHICLES,
    "single_power": pgettext_lazy("REVES", "Single power"),
    "power_domain": pgettext_lazy("REVES", "Domain of powers"),
    "rare_tool": pgettext_lazy("REVES", "Rare tool"),
    "status": pgettext_lazy("REVES", "Privileged status"),
}


def health_word(health: str | None) -> StrOrPromise:
    return RATINGS[health] if health else OUT_OF_ACTION


def solidity_word(solidity: str | None) -> StrOrPromise:
    return RATINGS[solidity] if solidity else WRECK
