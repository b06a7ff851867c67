"""A route as rows of fields, in any form. There is always an empty row for one more leg."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from django import forms
from django.core.exceptions import ValidationError
from django.utils.formats import number_format
from django.utils.translation import gettext

from campaigns import limits
from campaigns.tables.numerals import read_number
from campaigns.values import Values
from rules import fukai
from sessions.games.fukai.travel.wording import km, landscape_choices

SHORTEST, LONGEST = Fraction(1, 10), 10_000
COLUMNS = ("landscape", "length", "stop", "town", "drop", "before")


class Length(forms.CharField):
    """Kilometres as people write them: "30", "12,5", "7 1/2", "40 km"."""

    def clean(self, value: object) -> Fraction | None:
        text = super().clean(value)
        if not text:
            return None
        length = read_number(re.sub(r"(?i)(?<=.)kms?$", "", text).strip(), highest=LONGEST)
        if not SHORTEST <= length <= LONGEST:
            message = gettext("A leg is from %(low)s to %(high)s long.")
            raise ValidationError(message % {"low": km(SHORTEST), "high": km(LONGEST)})
        return round(length, 2)


def written_length(length: Fraction) -> str:
    shown = max(round(length, 2), SHORTEST)
    return str(number_format(f"{float(shown):.2f}".rstrip("0").rstrip("."), use_l10n=True))


def as_fields(legs: Sequence[fukai.Leg], prefix: str = "") -> dict[str, str]:
    """The values that the rows hold for these legs."""
    values: dict[str, str] = {}
    for number, leg in enumerate(legs, 1):
        cells = (leg.landscape, written_length(leg.length), leg.name, "on" if leg.town else "")
        row = zip(COLUMNS, cells, strict=False)
        values |= {f"{prefix}{column}-{number}": cell for column, cell in row if cell}
    return values


@dataclass(frozen=True)
class Row:
    number: int
    fields: dict[str, forms.BoundField]
    filled: bool


class LegRows:
    """Adds its fields to `form`, filled from `sent` if that holds a route, or else from `legs`."""

    def __init__(
        self,
        form: forms.Form,
        sent: Values,
        tables: fukai.Tables,
        legs: Sequence[fukai.Leg] = (),
        prefix: str = "",
    ) -> None:
        self.form, self.prefix, self.before = form, prefix, legs
        self.values = sent if self._name("landscape", 1) in sent else as_fields(legs, prefix)
        self.filled = [n for n in range(1, fukai.MAX_LEGS + 1) if self._holds(n)]
        self.count = min(max(self.filled, default=0) + 1, fukai.MAX_LEGS)
        landscapes = landscape_choices(tables)
        self.usual_landscape = landscapes[0][0] if landscapes else ""
        for number in range(1, self.count + 1):
            self._add(number, landscapes)

    @property
    def rows(self) -> list[Row]:
        return [
            Row(
                n,
                {column: self.form[self._name(column, n)] for column in COLUMNS},
                n in self.filled,
            )
            for n in range(1, self.count + 1)
        ]

    @property
    def legs(self) -> list[fukai.Leg]:
        """The rows that can be read so far."""
        legs = (self._leg(number) for number in self._kept())
        return [leg for leg in legs if leg]

    def check(self, *, required: bool = True) -> None:
        """Call it from the form's `clean`."""
        for number in self._kept() or ([1] if required else []):
            for column in ("landscape", "length"):
                name = self._name(column, number)
                if name not in self.form.errors and not self.form.cleaned_data.get(name):
                    self.form.add_error(name, self.form.fields[name].error_messages["required"])
        if required and self.filled and not self._kept():
            self.form.add_error(None, gettext("Keep at least one leg."))

    def _name(self, column: str, number: int) -> str:
        return f"{self.prefix}{column}-{number}"

    def _sent(self, column: str, number: int) -> str:
        return str(self.values.get(self._name(column, number), "")).strip()

    def _holds(self, number: int) -> bool:
        return any(self._sent(column, number) for column in ("length", "stop", "town"))

    def _kept(self) -> list[int]:
        kept = (number for number in self.filled if not self._sent("drop", number))
        return sorted(kept, key=self._place)

    def _place(self, number: int) -> tuple[int, bool]:
        """A leg that was moved comes just before the one that it names."""
        before = next((n for n in self.filled if str(n) == self._sent("before", number)), number)
        return before, before == number

    def _add(self, number: int, landscapes: list[tuple[str, str]]) -> None:
        decimal = forms.TextInput({"inputmode": "decimal", "autocomplete": "off"})
        fields = (
            forms.ChoiceField(label=gettext("Landscape"), choices=landscapes),
            Length(label=gettext("Kilometres"), max_length=30, widget=decimal),
            forms.CharField(label=gettext("Ends at"), max_length=limits.NAME),
            forms.BooleanField(label=gettext("A town")),
            forms.BooleanField(label=gettext("Remove this leg")),
            forms.ChoiceField(label=gettext("Move it"), choices=self._moves(number)),
        )
        for column, field in zip(COLUMNS, fields, strict=True):
            field.required = False
            self.form.fields[self._name(column, number)] = field
            self.form.initial[self._name(column, number)] = self._sent(column, number)

    def _moves(self, number: int) -> list[tuple[int | str, str]]:
        words = gettext("Before leg %(number)s")
        return [("", "—"), *((n, words % {"number": n}) for n in range(1, number))]

    def _leg(self, number: int) -> fukai.Leg | None:
        try:
            landscape, length, stop, town = (
                self.form.fields[self._name(column, number)].clean(self._sent(column, number))
                for column in COLUMNS[:4]
            )
        except ValidationError:
            return None
        if not (landscape and length):
            return None
        # What is left of a leg is shown rounded. Untouched, it stays exact.
        was = self.before[number - 1].length if number <= len(self.before) else length
        return fukai.Leg(
            landscape, was if written_length(was) == written_length(length) else length, town, stop
        )
