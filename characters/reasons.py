"""The rules' refusals as sentences. Each game adds its own in `characters/<game>/reasons.py`."""

from collections.abc import Mapping

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from rules import RuleError

REASONS: dict[str, StrOrPromise] = {
    "bad_die": _("There is no die with %(sides)s faces."),
    "bad_face": _("A d%(sides)s has no face %(face)s."),
    "bad_keep": _("Keep at least one die, and no more than are rolled."),
    "bad_minimum": _("A minimum applies to each die, and a d%(sides)s cannot show %(minimum)s."),
    "bad_notation": _("These dice cannot be read, near “%(near)s”. Try 2d6+1, d100 or 4d6kh3."),
    "bad_value": _("“%(value)s” is not allowed here."),
    "empty_notation": _("Type the dice to roll, such as 2d6+1."),
    "no_dice": _("There is no die to roll here. Try 2d6+1."),
    "nobody_standing": _("No fighter is standing to take a turn."),
    "notation_too_long": _("Dice notation is limited to %(limit)s characters."),
    "number_too_large": _("Numbers are limited to %(limit)s."),
    "out_of_faces": _("A face is missing: add what the d%(sides)s shows."),
    "out_of_range": _("%(value)s is not between %(minimum)s and %(maximum)s."),
    "too_many_brackets": _("Brackets are limited to %(limit)s levels."),
    "too_many_dice": _("A roll is limited to %(limit)s dice."),
    "too_many_explosions": _("These dice explode past the limit of %(limit)s dice in a roll."),
    "too_many_sides": _("A die is limited to %(limit)s faces."),
    "too_many_throws": _("Exact odds are limited to %(limit)s combinations of faces."),
    "unclear_comment": _(
        "Is “%(comment)s” part of the roll? Put a label in [square brackets], or # before a "
        "comment."
    ),
}
GAME_REASONS: dict[str, Mapping[str, StrOrPromise]] = {}


def explain(error: RuleError, game: str) -> str:
    reasons = {**REASONS, **GAME_REASONS[game]}
    return str(reasons[error.reason]) % error.details
