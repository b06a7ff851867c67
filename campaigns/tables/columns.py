"""Kinds of column. Each checks a plain JSON value, and carries it to and from cells and forms."""

import re
import unicodedata
from abc import ABC, abstractmethod
from dataclasses import KW_ONLY, dataclass
from enum import Enum, auto
from fractions import Fraction
from functools import cached_property
from typing import TypedDict, Unpack

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from django_stubs_ext import StrOrPromise

from campaigns import limits
from campaigns.codec import Json
from campaigns.forms.typed import LabelledOptions
from campaigns.tables.names import Names
from campaigns.tables.numerals import FINEST, looks_like_a_date, read_number, read_ratio
from campaigns.tables.spelling import excerpt, fold, spellings
from campaigns.values import Values, checked

UNWRITABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffd-\uffff]")


class Unset(Enum):
    REQUIRED = auto()


class ColumnOptions(TypedDict, total=False):
    """The keywords of every `Column`."""

    help: StrOrPromise
    default: Json
    aliases: tuple[str, ...]
    listed: bool


@dataclass(frozen=True, eq=False)
class Column(ABC):
    name: str
    label: StrOrPromise
    _: KW_ONLY
    help: StrOrPromise = ""
    default: Json | Unset = Unset.REQUIRED
    """What an empty cell stands for."""
    aliases: tuple[str, ...] = ()
    """Other headers that people give this column."""
    listed: bool = True

    @property
    def required(self) -> bool:
        return self.default is Unset.REQUIRED

    @property
    def blank(self) -> Json:
        """What the column holds before anything is typed."""
        return None if self.default is Unset.REQUIRED else self.default

    @abstractmethod
    def check(self, value: object, names: Names) -> None:
        """Raise ValidationError unless the table can hold `value`."""

    @abstractmethod
    def parse(self, cell: str, names: Names) -> Json:
        """The value of a cell that is not empty."""

    def read(self, cell: str, names: Names) -> Json:
        if not cell.strip():
            if self.required:
                raise ValidationError(_("This cell needs a value."))
            return self.blank
        value = self.parse(cell.strip(), names)
        self.check(value, names)
        return value

    def read_none(self, mark: str, names: Names) -> Json:
        """The value of a cell that says "none", with a dash or "n/a"."""
        return self.read(mark if self.required else "", names)

    def show(self, value: Json, names: Names) -> str:
        return "" if value is None else str(value)

    def write(self, value: Json, names: Names) -> str | int | Fraction:
        """The cell of an export, which `read` takes back."""
        return self.show(value, names)

    def same(self, value: Json, other: object) -> bool:
        return value == other

    def refers_to(self, table: str, value: Json) -> list[str]:
        """The keys of the rows of `table` that `value` names."""
        return []

    def form_fields(self, value: Json, names: Names) -> dict[str, forms.Field]:
        return {self.name: forms.CharField(**self.field_options(self.show(value, names)))}

    def from_form(self, data: Values, names: Names) -> Json:
        typed = data[self.name]
        return self.read("" if typed is None else str(typed), names)

    def field_options(self, value: Json, **more: Unpack[LabelledOptions]) -> LabelledOptions:
        options = LabelledOptions(
            label=self.label, help_text=self.help, required=self.required, initial=value
        )
        return options | more


def wrong_kind(value: object) -> ValidationError:
    return ValidationError(_("“%(value)s” does not fit this column.") % {"value": excerpt(value)})


@dataclass(frozen=True, eq=False)
class Text(Column):
    """One line, or paragraphs if `long`."""

    long: bool = False

    @property
    def limit(self) -> int:
        return limits.TEXT if self.long else limits.NAME

    def check(self, value: object, names: Names) -> None:
        if not isinstance(value, str) or (self.required and not value.strip()):
            raise wrong_kind(value)
        if len(value) > self.limit:
            message = _("This text is longer than the limit of %(limit)s characters.")
            raise ValidationError(message % {"limit": self.limit})
        if UNWRITABLE.search(value):
            raise ValidationError(_("This text holds an unreadable character. Type it again."))

    def read_none(self, mark: str, names: Names) -> Json:
        return self.read(mark, names) if mark.lower() == "n/a" else super().read_none(mark, names)

    def parse(self, cell: str, names: Names) -> str:
        lines = unicodedata.normalize("NFC", cell).replace("\ufeff", "").strip().splitlines()
        return "\n".join(lines) if self.long else re.sub("[ \t]+", " ", " ".join(lines))

    def form_fields(self, value: Json, names: Names) -> dict[str, forms.Field]:
        # `check` holds the limit: a browser's `maxlength` would cut a pasted text in silence.
        widget = forms.Textarea({"rows": 5}) if self.long else forms.TextInput()
        return {self.name: forms.CharField(**self.field_options(value, widget=widget))}


@dataclass(frozen=True, eq=False)
class Whole(Column):
    lowest: int
    highest: int
    unit: str = ""

    def check(self, value: object, names: Names) -> None:
        if value is None and self.default is None:
            return
        if type(value) is not int or not self.lowest <= value <= self.highest:
            raise self.out_of_range(value)

    def out_of_range(self, value: object) -> ValidationError:
        message = _("“%(value)s” is not a whole number from %(lowest)s to %(highest)s.")
        return ValidationError(
            message % {"value": excerpt(value), "lowest": self.lowest, "highest": self.highest}
        )

    def read_none(self, mark: str, names: Names) -> Json:
        if self.default is not None and self.lowest <= 0 <= self.highest:
            return 0
        return super().read_none(mark, names)

    @cached_property
    def _units(self) -> set[str]:
        """The words that may follow a number, as in "2 PV" or "25 km/jour"."""
        phrases = (*spellings(self.label), *map(fold, (self.unit, *self.aliases)))
        return {word for phrase in phrases for word in phrase.split()}

    def parse(self, cell: str, names: Names) -> int:
        worded = re.fullmatch(r"(.{0,30}\d)\s?([^\W\d]\D{0,30})", cell)
        bare = worded[1] if worded and set(fold(worded[2]).split()) <= self._units else cell
        number = read_number(bare, highest=self.highest)
        # A spreadsheet's arithmetic leaves 6.999999999999999 where it shows 7.
        if abs(number - round(number)) > 1e-9 or "/" in bare:
            raise self.out_of_range(cell)
        return round(number)

    def write(self, value: Json, names: Names) -> str | int:
        return "" if value is None else checked(value, int)

    def form_fields(self, value: Json, names: Names) -> dict[str, forms.Field]:
        return {self.name: self.number_field(**self.field_options(value))}

    def number_field(self, **options: Unpack[LabelledOptions]) -> forms.Field:
        return forms.IntegerField(min_value=self.lowest, max_value=self.highest, **options)


@dataclass(frozen=True, eq=False)
class Ratio(Column):
    """An exact multiplier above 0, stored as "1/2"."""

    highest: int = 10

    def check(self, value: object, names: Names) -> None:
        shaped = isinstance(value, str) and re.fullmatch(
            r"[1-9]\d{0,5}(/[1-9]\d{0,3})?", value, re.A
        )
        ratio = Fraction(str(value)) if shaped else None
        if ratio is None or ratio > self.highest or ratio.denominator > FINEST:
            raise self.out_of_range(value)

    def out_of_range(self, value: object) -> ValidationError:
        message = _(
            "“%(value)s” is not a multiplier above 0 and up to %(highest)s, with three "
            "decimals at most. Write it as 1/2, 0.5 or a percentage."
        )
        return ValidationError(message % {"value": excerpt(value), "highest": self.highest})

    def parse(self, cell: str, names: Names) -> str:
        if looks_like_a_date(cell):
            message = _(
                "“%(value)s” looks like a date: your spreadsheet has probably turned a "
                "fraction such as 1/2 into one. Write 0.5 instead, or format the column as "
                "text and type it again."
            )
            raise ValidationError(message % {"value": excerpt(cell)})
        try:
            ratio = str(read_ratio(cell, highest=self.highest))
            self.check(ratio, names)
        except ValidationError:
            raise self.out_of_range(cell) from None
        return ratio

    def write(self, value: Json, names: Names) -> Fraction:
        return Fraction(checked(value, str))


@dataclass(frozen=True, eq=False)
class YesNo(Column):
    YES = ("yes", "y", "true", "oui", "o", "vrai", "x", "1", "1 0", "1 00", "✓", "✔")
    NO = ("no", "n", "false", "non", "faux", "0", "0 0", "0 00", "-", "—")

    def check(self, value: object, names: Names) -> None:
        if not isinstance(value, bool):
            raise wrong_kind(value)

    def read_none(self, mark: str, names: Names) -> bool:
        return False

    def parse(self, cell: str, names: Names) -> bool:
        word = fold(cell) or cell
        if word not in self.YES + self.NO:
            raise ValidationError(
                _("“%(value)s” is neither yes nor no.") % {"value": excerpt(cell)}
            )
        return word in self.YES

    def show(self, value: Json, names: Names) -> str:
        return _("yes") if value else _("no")

    def form_fields(self, value: Json, names: Names) -> dict[str, forms.Field]:
        return {self.name: forms.BooleanField(**self.field_options(value, required=False))}
