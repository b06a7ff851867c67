"""Columns that pick among a game's terms, or among the rows of another table."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from django import forms
from django.core.exceptions import ValidationError
from django.utils.text import Truncator
from django.utils.translation import gettext as _
from django_stubs_ext import StrOrPromise

from campaigns.codec import Json
from campaigns.tables.columns import Column, wrong_kind
from campaigns.tables.names import Names, Options, Terms
from campaigns.tables.spelling import excerpt, fold, spellings
from campaigns.values import Values, checked, listed, optional, several

SEPARATORS = re.compile(r"[,;|+/\r\n]")


@dataclass(frozen=True, eq=False)
class Pick(Column):
    """One key, or None where that is the default."""

    source: str | Terms
    """A table's name, or fixed terms."""
    when_empty: StrOrPromise = field(default="", kw_only=True)
    """The word for an empty cell, where picking none means all."""
    also: Terms | None = field(default=None, kw_only=True)
    """Terms offered after the table's rows."""

    def options(self, names: Names) -> Options:
        return names.options(self.source, self.also)

    def keys(self, value: Json) -> list[str]:
        return [] if value is None else [checked(value, str)]

    def with_keys(self, value: Json, keys: Mapping[str, str]) -> Json:
        """The same value, where its rows go by other keys."""
        return None if value is None else keys[checked(value, str)]

    def check(self, value: object, names: Names) -> None:
        if value is not None or self.default is not None:
            self.check_key(value, names)

    def check_key(self, key: object, names: Names) -> None:
        if not isinstance(key, str) or key not in self.options(names).labels:
            raise self.unknown(key, names)

    def unknown(self, text: object, names: Names) -> ValidationError:
        labels = ", ".join(map(str, list(self.options(names).labels.values())[:30]))
        message = _("“%(value)s” is unknown here. The choices are: %(choices)s.")
        return ValidationError(
            message % {"value": excerpt(text), "choices": Truncator(labels).chars(240)}
        )

    def find(self, text: str, names: Names) -> str:
        key = self.options(names).find(text.strip())
        if key is None:
            raise self.unknown(text.strip(), names)
        return key

    @cached_property
    def _words_for_empty(self) -> set[str]:
        if self.when_empty:
            return spellings(self.when_empty) | {"all", "tous", "toutes"}
        return {"none", "aucun", "aucune"}

    def read(self, cell: str, names: Names) -> Json:
        says_none = fold(cell) in self._words_for_empty
        empty = says_none and not self.options(names).find(cell)
        return super().read("" if empty else cell, names)

    def read_none(self, mark: str, names: Names) -> Json:
        return self.read(mark if self.options(names).find(mark) else "", names)

    def parse(self, cell: str, names: Names) -> Json:
        return self.find(cell, names)

    def label_of(self, key: str, names: Names) -> str:
        return str(self.options(names).labels.get(key, key))

    def listable(self, key: str, names: Names) -> str:
        """A row's name, or its key where the name would read as two."""
        label = self.label_of(key, names)
        return key if SEPARATORS.search(label) else label

    def show(self, value: Json, names: Names) -> str:
        return ", ".join(self.label_of(key, names) for key in self.keys(value))

    def refers_to(self, table: str, value: Json) -> list[str]:
        return self.keys(value) if table == self.source else []

    def choices(self, names: Names) -> list[tuple[str, StrOrPromise]]:
        return list(self.options(names).labels.items())

    def form_fields(self, value: Json, names: Names) -> dict[str, forms.Field]:
        choices = [("", "—"), *self.choices(names)]
        return {self.name: forms.ChoiceField(choices=choices, **self.field_options(value))}

    def from_form(self, data: Values, names: Names) -> Json:
        return optional(data, self.name, str) or self.blank


@dataclass(frozen=True, eq=False)
class Picks(Pick):
    """Several keys, each once."""

    joiner: str = ", "

    def keys(self, value: Json) -> list[str]:
        return listed(value, str)

    def with_keys(self, value: Json, keys: Mapping[str, str]) -> list[str]:
        return list(dict.fromkeys(keys[key] for key in self.keys(value)))

    def check(self, value: object, names: Names) -> None:
        if not isinstance(value, list) or (self.required and not value):
            raise wrong_kind(value)
        for key in value:
            self.check_key(key, names)
        self.check_count(value)

    def check_count(self, keys: list[str]) -> None:
        if len(set(keys)) < len(keys):
            raise ValidationError(_("Name each one only once."))

    def same(self, value: Json, other: object) -> bool:
        """Ticked boxes come back in the order of the page, which is no change."""
        return isinstance(other, list) and sorted(self.keys(value)) == sorted(map(str, other))

    def parse(self, cell: str, names: Names) -> list[str]:
        parts = [part for part in SEPARATORS.split(cell) if part.strip()]
        if not parts:
            raise self.unknown(cell, names)
        try:
            return [self.find(part, names) for part in parts]
        except ValidationError:
            if whole := self.options(names).find(cell):
                return [whole]
            raise

    def show(self, value: Json, names: Names) -> str:
        labels = (self.label_of(key, names) for key in self.keys(value))
        return self.joiner.join(labels) or str(self.when_empty)

    def write(self, value: Json, names: Names) -> str:
        return self.joiner.join(self.listable(key, names) for key in self.keys(value))

    def form_fields(self, value: Json, names: Names) -> dict[str, forms.Field]:
        options = self.field_options(value, widget=forms.CheckboxSelectMultiple)
        choices = self.choices(names)
        return {self.name: forms.MultipleChoiceField(choices=choices, **options)}

    def from_form(self, data: Values, names: Names) -> Json:
        return several(data, self.name, str)


@dataclass(frozen=True, eq=False)
class Pair(Picks):
    """The two attributes of a check, which may be the same one twice."""

    joiner: str = " + "

    def same(self, value: Json, other: object) -> bool:
        return value == other

    def check_count(self, keys: list[str]) -> None:
        if len(keys) not in (0, 2):
            raise ValidationError(_("A check takes two attributes."))

    def form_fields(self, value: Json, names: Names) -> dict[str, forms.Field]:
        choices = [("", "—"), *self.choices(names)]
        first, second = self.keys(value) if value else (None, None)
        one = _("%(column)s: first attribute") % {"column": self.label}
        two = _("%(column)s: second attribute") % {"column": self.label}
        opening = forms.Select({"class": "starts-pair"})
        # The suffix matters: a field named "attributes" hides that property of its form from htmx.
        return {
            f"{self.name}_1": forms.ChoiceField(
                choices=choices,
                **self.field_options(first, label=one, widget=opening),
            ),
            f"{self.name}_2": forms.ChoiceField(
                choices=choices, **self.field_options(second, label=two, help_text="")
            ),
        }

    def from_form(self, data: Values, names: Names) -> list[str]:
        return [key for place in (1, 2) if (key := optional(data, f"{self.name}_{place}", str))]
