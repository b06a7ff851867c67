"""A form whose values are read with their types, even before it is valid."""

from collections.abc import Iterable, Sequence
from typing import TypedDict, TypeVar, overload

from django import forms
from django_stubs_ext import StrOrPromise

from campaigns.values import checked, optional, several

T = TypeVar("T")

Choice = tuple[str | int, StrOrPromise]
Choices = Iterable[Choice | tuple[StrOrPromise, Sequence[Choice]]]
"""Plain choices, or groups of them under a heading."""
Posted = str | int | None | Sequence[str | int]
"""What a script gives for one field, in place of a browser."""


class FieldOptions(TypedDict, total=False):
    """What every field takes, beside its label."""

    required: bool
    initial: object
    help_text: StrOrPromise
    widget: forms.Widget | type[forms.Widget] | None


class LabelledOptions(FieldOptions, total=False):
    label: StrOrPromise


class TypedForm(forms.Form):
    def clean_value(self, name: str) -> object:
        """A field's clean value as the form now stands, or None if it is absent or invalid."""
        raise NotImplementedError

    @overload
    def value(self, name: str) -> object: ...
    @overload
    def value(self, name: str, kind: type[T]) -> T | None: ...
    @overload
    def value(self, name: str, kind: type[T], default: T) -> T: ...
    def value(self, name: str, kind: type[T] | None = None, default: T | None = None) -> object:
        """With a `kind`, a field that is absent, invalid or empty gives `default`."""
        value = self.clean_value(name)
        if kind is None:
            return value
        found = optional({name: value}, name, kind)
        return default if found is None else found

    def needed(self, name: str, kind: type[T]) -> T:
        """The value of a required field, once the form is valid."""
        return checked(self.clean_value(name), kind)

    def several(self, name: str, kind: type[T]) -> list[T]:
        """The values of a field that takes many: none if it is absent or invalid."""
        return several({name: self.clean_value(name)}, name, kind)

    def error_text(self) -> str:
        """Every error in one line, for a form that was filled in on the user's behalf."""
        return " ".join(str(error) for errors in self.errors.values() for error in errors)

    def offer(self, name: str, choices: Choices) -> None:
        """Set a choice field's choices."""
        checked(self.fields[name], forms.ChoiceField).choices = list(choices)

    def offer_or_drop(self, name: str, choices: Sequence[Choice]) -> None:
        if choices:
            self.offer(name, choices)
        else:
            del self.fields[name]
