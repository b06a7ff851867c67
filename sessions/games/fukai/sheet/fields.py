"""The fields that the sheet's forms share."""

from typing import Any

from django import forms
from django_stubs_ext import StrOrPromise

from campaigns.fukai.columns import MAX_MODIFIER
from rules.fukai import DICE, Attribute


def number(label: StrOrPromise, low: int, high: int, **options: Any) -> forms.IntegerField:
    return forms.IntegerField(label=label, min_value=low, max_value=high, **options)


def modifier(label: StrOrPromise, **options: Any) -> forms.IntegerField:
    return number(label, -MAX_MODIFIER, MAX_MODIFIER, required=False, **options)


def die(label: StrOrPromise, none: StrOrPromise = "", **options: Any) -> forms.TypedChoiceField:
    """With `none`, the words for choosing no die."""
    choices: list[tuple[Any, StrOrPromise]] = [("", none)] if none else []
    choices += [(sides, f"d{sides}") for sides in DICE]
    return forms.TypedChoiceField(
        label=label, choices=choices, coerce=int, empty_value=None, required=False, **options
    )


def attribute(
    label: StrOrPromise, none: StrOrPromise = "", **options: Any
) -> forms.TypedChoiceField:
    choices: list[tuple[Any, StrOrPromise]] = [("", none)] if none else []
    choices += [(one.value, one.value) for one in Attribute]
    return forms.TypedChoiceField(
        label=label, choices=choices, coerce=Attribute, empty_value=None, required=False, **options
    )


def one_of(label: StrOrPromise, **options: Any) -> forms.ChoiceField:
    return forms.ChoiceField(label=label, widget=forms.RadioSelect, **options)


def some_of(label: StrOrPromise, **options: Any) -> forms.MultipleChoiceField:
    return forms.MultipleChoiceField(label=label, widget=forms.CheckboxSelectMultiple, **options)
