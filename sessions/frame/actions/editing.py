"""Editing in place, where two people may have the same form open."""

from typing import Unpack

from django import forms
from django.utils.translation import gettext

from campaigns import limits
from campaigns.forms.typed import LabelledOptions
from campaigns.values import Values
from sessions.frame.actions.base import Action


class Edit(Action):
    """Only the fields that this user changed are applied, so others' work on the rest survives.

    Where both changed one field, the form comes back with both texts; sending it again overrules.
    """

    def after_prepare(self) -> None:
        super().after_prepare()
        self.stored = dict(self.current())
        self.initial.update(self.stored)
        for name in self.stored:
            self.fields[name].show_hidden_initial = True
        self.edits: dict[str, object] = {}

    def current(self) -> Values:
        """What each editable field holds now."""
        raise NotImplementedError

    def clean(self) -> None:
        for name, stored in self.stored.items():
            if name not in self.changed_data or name not in self.cleaned_data:
                continue
            mine = self.cleaned_data[name]
            if mine != stored and self._overtaken(self[name], stored):
                self._show_conflict(self[name], stored)
            else:
                self.edits[name] = mine
        super().clean()

    def _overtaken(self, bound: forms.BoundField, stored: object) -> bool:
        widget = bound.field.hidden_widget()
        seen = widget.value_from_datadict(self.data, self.files, bound.html_initial_name)
        # An empty list of choices leaves nothing in the form.
        told = bound.html_initial_name in self.data or isinstance(stored, list)
        return told and bound.field.has_changed(stored, seen)

    def _show_conflict(self, bound: forms.BoundField, stored: object) -> None:
        message = gettext(
            "Someone else changed this meanwhile, to: “%(theirs)s”. Your version is still in the "
            "field: adjust it if you like, then save again."
        )
        values = stored if isinstance(stored, list) else [stored]
        labels = {str(key): str(label) for key, label in getattr(bound.field, "choices", ())}
        theirs = ", ".join(labels.get(str(one), str(one)) for one in values if one is not None)
        self.add_error(bound.name, message % {"theirs": theirs or "–"})
        self.data = data = self.data.copy()  # type: ignore[attr-defined]
        data.setlist(bound.html_initial_name, values)


class Text(forms.CharField):
    """Several lines. Browsers send CRLF, which would make an untouched field look edited."""

    def __init__(
        self, *, rows: int = 6, max_length: int = limits.TEXT, **options: Unpack[LabelledOptions]
    ) -> None:
        options.setdefault("required", False)
        options.setdefault("widget", forms.Textarea({"rows": rows}))
        super().__init__(max_length=max_length, **options)

    def to_python(self, value: object) -> str:
        return (super().to_python(value) or "").replace("\r\n", "\n")
