"""The fields that the forms of REVES share."""

from collections.abc import Mapping
from typing import TypeVar

from django import forms
from django.utils.html import format_html
from django.utils.translation import pgettext, pgettext_lazy
from django_stubs_ext import StrOrPromise

from campaigns.reves.terms import DIFFICULTIES, RATINGS
from characters.reves.terms import CHARACTERISTICS
from rules import reves

T = TypeVar("T")

TILES = forms.RadioSelect({"class": "reves-tiles"})


class Pick(forms.ChoiceField):
    """One of a few words. Left out, as in a one-tap answer, it is its initial value."""

    def __init__(
        self,
        label: StrOrPromise,
        words: Mapping[str, StrOrPromise],
        initial: str,
        widget: forms.Widget | type[forms.Widget] = forms.RadioSelect,
    ) -> None:
        choices = list(words.items())
        super().__init__(
            label=label, choices=choices, initial=initial, required=False, widget=widget
        )

    def clean(self, value: object) -> str:
        return str(super().clean(value) or self.initial)


class DifficultyField(forms.ChoiceField):
    """The scene's difficulty is the empty choice, so that an untouched form follows the scene."""

    def __init__(self, scene: str | None) -> None:
        self.usual = reves.scene_difficulty(scene).value
        super().__init__(
            label=pgettext_lazy("REVES", "Difficulty"),
            choices=[(self.prepare_value(key), word) for key, word in DIFFICULTIES.items()],
            required=False,
            widget=forms.RadioSelect({"class": "reves-scale"}),
        )

    def prepare_value(self, value: T) -> T | str:
        return "" if value == self.usual else value

    def clean(self, value: object) -> str:
        return str(super().clean(self.prepare_value(value)) or self.usual)


def levels_field() -> forms.IntegerField:
    label = pgettext_lazy("REVES", "Levels")
    return forms.IntegerField(label=label, min_value=1, max_value=reves.MAX_LEVELS, initial=1)


def characteristic_field(sheet: reves.Sheet, initial: str = "agility") -> Pick:
    """The seven characteristics, each with its rating on this sheet."""
    words = {
        key: format_html("{} <small>{}</small>", word, RATINGS[sheet.rating(key)])
        for key, word in CHARACTERISTICS.items()
    }
    return Pick(pgettext_lazy("REVES", "Characteristic"), words, initial, widget=TILES)


def difficulty_words(difficulty: str) -> str:
    """Beside a characteristic, a bare "Moyenne" would read as its rating."""
    return pgettext("REVES", "difficulty %(name)s") % {"name": DIFFICULTIES[difficulty]}
