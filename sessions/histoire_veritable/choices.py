"""Choices that must outlast a redraw of their form."""

from django import forms
from django_stubs_ext import StrOrPromise

from sessions.actions.base import Action


def overwrite(form: Action, name: str, value: str) -> None:
    """Have the field hold this, whatever was sent."""
    form.initial[name] = value
    if form.is_bound:
        form.data = form.data.copy()  # type: ignore[attr-defined]
        form.data[name] = value


def set_aside(form: Action, name: str) -> None:
    """Hide a field that does not count just now. What it holds comes back with it."""
    form.fields[name] = forms.Field(required=False, widget=forms.MultipleHiddenInput)
    form.initial.pop(name, None)


def keep_vanished(form: Action, name: str, label: StrOrPromise) -> None:
    """Keep on show a choice that has left the list, and will be refused.

    A browser would otherwise slide to another, and send that.
    """
    field, chosen = form.fields[name], form.given(name)
    if chosen and isinstance(field, forms.ChoiceField) and not field.valid_value(chosen):
        field.widget.choices = [(chosen, label), *field.widget.choices]
