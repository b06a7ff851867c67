"""The form of one row."""

import json
from copy import copy
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.http import QueryDict
from django.utils.translation import gettext as _

from campaigns import limits
from campaigns.codec import Json
from campaigns.models.rows import TableRow
from campaigns.tables.admin.scope import Scope
from campaigns.tables.columns import Column
from campaigns.tables.names import Row, key_of, name_of
from campaigns.tables.spelling import new_key
from campaigns.tables.validation import faults_of_change
from campaigns.values import Values


class SeenField(forms.JSONField):
    """Django's own lets a huge number or a deep nesting raise past it."""

    def to_python(self, value: object) -> Any:
        try:
            return super().to_python(value)
        except (ValueError, RecursionError):
            raise forms.ValidationError(self.error_messages["invalid"]) from None

    def bound_data(self, data: object, initial: object) -> object:
        try:
            return super().bound_data(data, initial)
        except (ValueError, RecursionError):
            return initial


class RowForm(forms.Form):
    """Once valid, `rows` is the whole table with this row in it."""

    # The row as it was when the page opened, to tell this GM's changes from another's.
    seen = SeenField(widget=forms.HiddenInput, required=False)
    rows: list[Row]

    def __init__(
        self,
        data: QueryDict | None = None,
        files: object = None,
        *,
        scope: Scope,
        instance: TableRow | None = None,
        initial: Values | None = None,
    ) -> None:
        """`initial` is ignored: the admin would fill a new row from the address."""
        super().__init__(data)
        self.scope, self.table = scope, scope.table
        self.instance = instance or self.table.model()
        self.present = scope.row(instance.key) if instance else None
        self.columns = self.table.columns if self.table.is_list else self.table.values
        self.field_names: dict[str, list[str]] = {}
        for column in self.columns:
            fields = column.form_fields(self._initial(column), scope.names)
            self.fields.update(fields)
            self.field_names[column.name] = list(fields)
        self.fields["seen"].initial = self.present
        self.fields.update(self._placing_fields())

    def _initial(self, column: Column) -> Json:
        return self.present[column.name] if self.present else column.blank

    def _placing_fields(self) -> dict[str, forms.Field]:
        if self.table.fit_neighbours:
            return {
                "fit": forms.BooleanField(
                    label=_("Move the neighbouring ranges to meet this one"), required=False
                )
            }
        if not self.table.is_list:
            return {}
        position = forms.IntegerField(
            label=_("Move to position"),
            help_text=_(
                "1 is the top of the list. Left empty, a row stays where it is, and a new "
                "one goes last."
            ),
            required=False,
            min_value=1,
            max_value=limits.TABLE_ROWS,
        )
        return {"position": position}

    def clean(self) -> None:
        row = dict(self.present or {})
        for column in self.columns:
            if all(name in self.cleaned_data for name in self.field_names[column.name]):
                try:
                    row[column.name] = self._merged(column, self._typed(column))
                except ValidationError as error:
                    self._refuse(column.name, error.messages[0])
        if self.errors:
            return
        row.setdefault("key", new_key(name_of(row), {key_of(other) for other in self.scope.rows}))
        self.instance.key, self.instance.name = key_of(row), name_of(row)
        self.rows = self._placed(row)
        self._check_table(key_of(row))

    def _typed(self, column: Column) -> Json:
        value = column.from_form(self.cleaned_data, self.scope.names)
        column.check(value, self.scope.names)
        return value

    def _merged(self, column: Column, typed: Json) -> Json:
        """Two changes to different cells both hold. On the same cell, the later GM is asked."""
        seen = self.cleaned_data.get("seen")
        if not self.present or not isinstance(seen, dict) or column.name not in seen:
            return typed
        before, now = seen[column.name], self.present[column.name]
        if column.same(typed, before):
            return now
        if not column.same(now, before) and not column.same(now, typed):
            seen[column.name] = now
            data = copy(self.data)
            data["seen"] = json.dumps(seen)  # type: ignore[index]  # a copy can be written
            self.data = data
            message = _(
                "Meanwhile, this was changed to “%(value)s”. Save again to put yours in its place."
            )
            raise ValidationError(message % {"value": column.show(now, self.scope.names)})
        return typed

    def _placed(self, row: Row) -> list[Row]:
        rows = [other for other in self.scope.rows if other is not self.present]
        place = self.scope.rows.index(self.present) if self.present else len(rows)
        rows.insert((self.cleaned_data.get("position") or place + 1) - 1, row)
        if self.table.fit_neighbours and self.cleaned_data["fit"]:
            return self.table.fit_neighbours(rows, key_of(row))
        return rows

    def _check_table(self, key: str) -> None:
        faults = faults_of_change(self.scope.campaign, self.scope.book, self.table, self.rows)
        own = {fault.message: fault.column for fault in faults if fault.key == key}
        for message in dict.fromkeys(fault.message for fault in faults):
            self._refuse(own.get(message), message)

    def _refuse(self, column: str | None, message: str) -> None:
        names = self.field_names.get(column or "")
        self.add_error(names[0] if names else None, message)
