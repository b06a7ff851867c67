"""The fields that pick a check's dice and its difficulty, for a roll or for a request."""

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from campaigns import limits
from campaigns.codec import JsonObject
from campaigns.fukai.columns import MAX_DIFFICULTY
from campaigns.fukai.terms import ATTRIBUTES
from characters.fukai.display import WITH_THEIR_OWN_FORM
from rules import fukai
from sessions.frame.actions.base import Action
from sessions.frame.requests.shortcuts import Option
from sessions.games.fukai.terms import terms_of
from sessions.games.fukai.typed import tables_at

MAX_CIRCUMSTANCE = 20
MAX_CHIPS = 24
PLAYERS_CHOICE = "free"
USUAL_DIFFICULTY = "medium"


def circumstance_field() -> forms.IntegerField:
    return forms.IntegerField(
        label=_("Circumstances"),
        help_text=_("Usually from −2 to +2."),
        required=False,
        min_value=-MAX_CIRCUMSTANCE,
        max_value=MAX_CIRCUMSTANCE,
    )


def difficulty_field(label: StrOrPromise) -> forms.IntegerField:
    return forms.IntegerField(label=label, required=False, min_value=0, max_value=MAX_DIFFICULTY)


def attribute_choices(
    sheet: fukai.Sheet | None = None, tables: fukai.Tables = fukai.STOCK
) -> list[tuple[str, str]]:
    """With a sheet, each attribute shows its die as it stands."""
    if sheet is None:
        return [(key, str(name)) for key, name in ATTRIBUTES.items()]
    dice = fukai.current_dice(sheet, tables)
    return [(die.attribute.value, f"{ATTRIBUTES[die.attribute]} d{die.sides}") for die in dice]


class DicePicker(Action):
    """A common check, or else two attributes, or one alone."""

    common = forms.ChoiceField(label=_("Check"), required=False, widget=forms.RadioSelect)
    first = forms.ChoiceField(label=_("First die"), required=False, initial="AGI")
    second = forms.ChoiceField(label=_("Second die"), required=False, initial="DEX")
    purpose = forms.CharField(label=_("What for?"), required=False, max_length=limits.NAME)

    def common_checks(self) -> list[tuple[str, str]]:
        """The checks of a travel day are offered only by a link that names one."""
        wanted = self.given("common")
        return [
            (key, check.name)
            for key, check in tables_at(self.board).checks.items()
            if key not in WITH_THEIR_OWN_FORM and (key == wanted or key not in fukai.TRAVEL_CHECKS)
        ]

    def offer_checks(self, sheet: fukai.Sheet | None = None, *, open_second: bool = False) -> None:
        tables, checks = tables_at(self.board), self.common_checks()
        if len(checks) > MAX_CHIPS:
            self.fields["common"].widget = forms.Select()
        self.offer("common", [*checks, ("", gettext("Other dice…"))])
        self.initial["common"] = checks[0][0] if checks and not self.given("first") else ""
        attributes = attribute_choices(sheet, tables)
        free = [(PLAYERS_CHOICE, gettext("The player’s choice"))] if open_second else []
        self.offer("first", attributes)
        self.offer("second", [*attributes, *free, ("", gettext("None: one die alone"))])

    def picked_difficulty(self) -> int | None:
        return None

    def picked(self) -> JsonObject | None:
        """The choice as a request's terms, or None while there is none."""
        tables = tables_at(self.board)
        common, second = self.value("common", str), self.value("second", str, "")
        if common:
            attributes: tuple[fukai.Attribute, ...] = fukai.check_attributes(common, tables)
        elif self.value("first"):
            keys = (self.needed("first", str), second)
            attributes = tuple(fukai.Attribute(key) for key in keys if key in ATTRIBUTES)
        else:
            return None
        terms = terms_of(
            fukai.Attempt(attributes, self.picked_difficulty(), common or None), tables
        )
        if not common and second == PLAYERS_CHOICE:
            del terms["second"]
        return {**terms, "purpose": self.value("purpose", str, "")}

    def clean(self) -> None:
        if "common" in self.fields and not self.errors and self.picked() is None:
            self.add_error("common", gettext("Choose a check, or the attributes to roll."))


class CheckPicker(DicePicker):
    """Dice, and a named difficulty or any typed number."""

    level = forms.ChoiceField(label=_("Difficulty"), required=False)
    difficulty = difficulty_field(_("Difficulty, as any number"))

    def offer_difficulties(self) -> None:
        rows = tables_at(self.board).difficulties
        named = [(key, f"{row.name} {row.value}") for key, row in rows.items()]
        self.offer("level", [*named, ("", gettext("None: the GM judges"))])
        self.initial["level"] = USUAL_DIFFICULTY if USUAL_DIFFICULTY in rows else ""

    def difficulty_options(self) -> list[Option]:
        rows = tables_at(self.board).difficulties
        named = [Option(key, row.name, str(row.value)) for key, row in rows.items()]
        return [*named, Option("", gettext("The GM judges"))]

    def picked_difficulty(self) -> int | None:
        typed = self.value("difficulty", int)
        if typed is None and (level := self.value("level", str)):
            return tables_at(self.board).difficulties[level].value
        return typed
