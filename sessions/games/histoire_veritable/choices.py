"""Choices that must outlast a redraw of their form."""

from django import forms

from sessions.frame.actions.base import Action


def overwrite(form: Action, name: str, value: str) -> None:
    """Have the field hold this, whatever was sent."""
    form.initial[name] = value
    if form.is_bound:
        form.amend(name, value)


def set_aside(form: Action, name: str) -> None:
    """Hide a field that does not count just now. What it holds comes back with it."""
    form.fields[name] = forms.Field(required=False, widget=forms.MultipleHiddenInput)
    form.initial.pop(name, None)
