"""Fukai's refusals, as sentences."""

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

_CHECKS = {
    "already_helped": _("Nobody helps the same check twice."),
    "attack_missed": _("An attack that misses deals no damage."),
    "cannot_concentrate": _("There is no concentrating on condition, initiative or damage."),
    "endless_tie": _("Still a tie after %(limit)s rounds: the GM decides."),
    "helps_own_check": _("Nobody helps their own check."),
    "no_energy": _("There are no PE left to concentrate with."),
    "no_fumble_point": _("There is no fumble point left to spend."),
    "not_a_weapon": _("This item is not a weapon."),
    "one_or_two_dice": _("Choose a check, or the attributes to roll."),
}
_SHEETS = {
    "bad_level_split": _("Split exactly %(points)s between PV and PE."),
    "cannot_raise_attribute": _("%(attribute)s cannot be raised at this level."),
    "hold_full": _("The hold has no room for that: it takes %(limit)s items."),
    "missing_attribute": _("Choose a die for %(attribute)s."),
    "must_raise_attribute": _("This level raises an attribute: choose which."),
    "no_choice_pending": _("This choice has already been made."),
    "no_level_due": _("There is no level to take: the GM grants them."),
    "not_enough_coins": _("Not enough coins: %(needed)s needed, and the purse holds %(held)s."),
    "not_enough_items": _("There are not that many: the stack holds %(held)s."),
    "not_enough_pe": _("Not enough PE: this spell costs %(needed)s, with %(held)s left."),
    "nothing_to_cure": _("There is no status that this would end."),
    "points_overspent": _("The attributes are over budget by %(points)s: lower a die."),
    "points_unspent": _("There are points left to spend (%(points)s): raise a die."),
    "too_many_items": _("Too many items: the limit for a new character is %(limit)s."),
    "too_many_spells": _("Too many spells: the limit for a new character is %(limit)s."),
    "too_many_talents": _("Too many talents: the limit for a new character is %(limit)s."),
    "top_level": _("Level %(limit)s is the highest."),
    "unknown_key": _("This is no longer on the sheet or in the campaign’s tables."),
}
_MARKETS = {
    "not_offered": _("This market does not offer that."),
    "nothing_to_split": _("There are too few coins in the bag to give one to each who is present."),
    "short_stock": _("There are not that many for sale: %(left)s left."),
    "sold_out": _("Too late: the last one has been sold."),
}
_JOURNEYS = {
    "already_arrived": _("The party has already arrived."),
    "empty_party": _("A journey needs at least one traveller."),
    "empty_route": _("A route needs at least one leg."),
    "no_problem_fits": _("No problem in the table occurs in this landscape."),
    "not_in_party": _("This character is not among the travellers."),
    "not_in_town": _("The party is not in a town."),
    "not_positive": _("A length or a pace must be above zero."),
    "not_their_step": _("This step of the day is not this character’s to roll."),
    "route_too_short": _("The route cannot end behind the party."),
    "too_many_legs": _("A route is limited to %(limit)s legs."),
    "wrong_step": _("This cannot be done at this point of the day."),
}
_TABLES = {
    "incomplete_check": _("A check needs two attributes and a difficulty."),
    "no_creation_dice": _("No die lies between the smallest and the largest allowed."),
    "quality_empty": _("The table of qualities needs at least one row."),
    "quality_gap": _("No quality covers the margins from %(low)s to %(high)s."),
    "quality_no_bottom": _("The worst quality must have no lower end."),
    "quality_no_top": _("The best quality must have no upper end."),
    "quality_overlap": _("Two qualities cover the same margin."),
    "quality_reversed": _("A quality ends before it starts."),
    "unreachable_points": _("The points must be an even number from %(minimum)s to %(maximum)s."),
}

REASONS: dict[str, StrOrPromise] = {**_CHECKS, **_SHEETS, **_MARKETS, **_JOURNEYS, **_TABLES}
