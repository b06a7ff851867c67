"""The fields that creation, the sheet and the non-player form share."""

from typing import Unpack

from django import forms
from django.utils.text import format_lazy
from django.utils.translation import gettext

from campaigns.forms.typed import FieldOptions
from campaigns.histoire_veritable.terms import CHARACTERISTICS
from characters.histoire_veritable import terms
from rules import histoire_veritable as hv


def characteristic_field(key: str, **options: Unpack[FieldOptions]) -> forms.IntegerField:
    label = format_lazy("{} ({})", CHARACTERISTICS[key], key)
    return forms.IntegerField(
        label=label, min_value=hv.MIN_CHARACTERISTIC, max_value=hv.MAX_SCORE, **options
    )


def profession_field(tables: hv.Tables) -> forms.ChoiceField:
    choices = [(key, profession.name) for key, profession in tables.professions.items()]
    return forms.ChoiceField(
        label=terms.PROFESSION, choices=[("", gettext("No profession")), *choices], required=False
    )


def gear_fields(tables: hv.Tables) -> dict[str, forms.Field]:
    weapons = [(key, weapon.name) for key, weapon in tables.weapons.items() if not weapon.innate]
    armour = [(key, f"{row.name} (−{row.protection})") for key, row in tables.armour.items()]
    return {
        "weapons": forms.MultipleChoiceField(
            label=terms.WEAPONS,
            choices=weapons,
            required=False,
            widget=forms.CheckboxSelectMultiple,
        ),
        "armour": forms.ChoiceField(
            label=terms.ARMOUR, choices=[("", gettext("No armour")), *armour], required=False
        ),
    }
