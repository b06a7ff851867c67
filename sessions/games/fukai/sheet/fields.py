"""The fields that the sheet's forms share."""

from collections.abc import Sequence
from typing import Unpack

from django import forms
from django_stubs_ext import StrOrPromise

from campaigns.forms.typed import Choice, FieldOptions
from campaigns.fukai.columns import MAX_MODIFIER
from rules.fukai import DICE, Attribute


def number(
    label: StrOrPromise, low: int, high: int, **options: Unpack[FieldOptions]
) -> forms.IntegerField:
    return forms.IntegerField(label=label, min_value=low, max_value=high, **options)


def modifier(label: StrOrPromise, initial: int | None = None) -> forms.IntegerField:
    return number(label, -MAX_MODIFIER, MAX_MODIFIER, required=False, initial=initial)


def die(
    label: StrOrPromise, none: StrOrPromise = "", **options: Unpack[FieldOptions]
) -> forms.TypedChoiceField:
    """With `none`, the words for choosing no die."""
    choices: list[Choice] = [("", none)] if none else []
    choices += [(sides, f"d{sides}") for sides in DICE]
    options["required"] = False
    return forms.TypedChoiceField(
        label=label, choices=choices, coerce=int, empty_value=None, **options
    )


def attribute(
    label: StrOrPromise, none: StrOrPromise = "", **options: Unpack[FieldOptions]
) -> forms.TypedChoiceField:
    choices: list[Choice] = [("", none)] if none else []
    choices += [(one.value, one.value) for one in Attribute]
    options["required"] = False
    return forms.TypedChoiceField(
        label=label, choices=choices, coerce=Attribute, empty_value=None, **options
    )


def one_of(
    label: StrOrPromise, choices: Sequence[Choice] = (), **options: Unpack[FieldOptions]
) -> forms.ChoiceField:
    options["widget"] = forms.RadioSelect
    return forms.ChoiceField(label=label, choices=choices, **options)


def some_of(label: StrOrPromise, **options: Unpack[FieldOptions]) -> forms.MultipleChoiceField:
    options["widget"] = forms.CheckboxSelectMultiple
    return forms.MultipleChoiceField(label=label, **options)
