"""A road's stretches as rows of fields. There is always an empty row for one more."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction

from django import forms
from django.utils.formats import number_format
from django.utils.translation import gettext

from campaigns.models import new_id
from rules import RuleError, fukai
from sessions.frame.actions.base import Action
from sessions.games.fukai.roads.state import MOST_STRETCHES
from sessions.games.fukai.travel.leg_fields import Length
from sessions.games.fukai.travel.wording import landscape_choices
from sessions.games.fukai.typed import tables_at

COLUMNS = ("stretch", "landscape", "length", "until", "transports")
PER_CENT = fukai.WHOLE_ROAD // 100


def as_typed(length: Fraction) -> str:
    return str(number_format(Decimal(f"{float(length):.7g}"), use_l10n=True))


def length_field(label: str) -> Length:
    decimal = forms.TextInput({"inputmode": "decimal", "autocomplete": "off"})
    return Length(label=label, max_length=30, widget=decimal, required=False)


@dataclass(frozen=True)
class Row:
    number: int
    fields: dict[str, forms.BoundField]
    filled: bool
    last: bool


class StretchRows:
    """Adds its fields to `form`. A row without a landscape is no stretch."""

    def __init__(self, form: Action, stretches: Sequence[fukai.Stretch]) -> None:
        self.form, self.ids = form, {stretch.id for stretch in stretches}
        for number, stretch in enumerate(stretches, 1):
            form.initial.update(_as_fields(number, stretch))
        sent = form.data if form.is_bound else form.initial
        numbers = range(1, MOST_STRETCHES + 1)
        self.filled = [n for n in numbers if sent.get(f"landscape-{n}")]
        used = [n for n in numbers if n in self.filled or sent.get(f"length-{n}")]
        self.count = min(max(used, default=0) + 1, MOST_STRETCHES)
        for number in range(1, self.count + 1):
            self._add(number)

    @property
    def rows(self) -> list[Row]:
        return [
            Row(
                n,
                {column: self.form[f"{column}-{n}"] for column in COLUMNS},
                filled=n in self.filled,
                last=n >= max(self.filled, default=0),
            )
            for n in range(1, self.count + 1)
        ]

    def stretches(self) -> tuple[fukai.Stretch, ...]:
        """As the fields now stand. Raises `RuleError` if their ends are out of order."""
        form, unused = self.form, set(self.ids)
        lengths = [form.value(f"length-{n}", Fraction) for n in self.filled]
        told = (form.value(f"until-{n}", Decimal) for n in self.filled)
        ends = [None if end is None else round(end * PER_CENT) for end in told]
        placed = fukai.stretch_ends(ends, lengths) if ends else ()
        stretches = []
        for number, length, until in zip(self.filled, lengths, placed, strict=True):
            key = form.value(f"stretch-{number}", str, "")
            key = key if key in unused else new_id()
            unused.discard(key)
            landscape = form.value(f"landscape-{number}", str, "")
            transports = tuple(form.several(f"transports-{number}", str))
            stretches.append(fukai.Stretch(key, landscape, until, length, transports))
        return tuple(stretches)

    def show_measures(self, measured: Sequence[str]) -> None:
        for number, length in zip(self.filled, measured, strict=True):
            self.form.fields[f"length-{number}"].widget.attrs["placeholder"] = length

    def check(self, *, measured: bool) -> None:
        """Call it from the form's `clean`. Unless roads are `measured`, each needs a length."""
        form = self.form
        for number in range(1, self.count + 1):
            length, is_new = form.given(f"length-{number}"), not form.given(f"stretch-{number}")
            if number in self.filled and not (measured or length.strip()):
                message = gettext("This map has no scale yet: type the length.")
                form.add_error(f"length-{number}", message)
            elif number not in self.filled and length and is_new:
                form.add_error(f"landscape-{number}", gettext("Choose a landscape."))
        if not (self.filled or form.errors):
            form.add_error("landscape-1", gettext("Choose a landscape."))
        try:
            self.stretches()
        except RuleError:
            last = next(n for n in reversed(self.filled[:-1]) if form.value(f"until-{n}"))
            message = gettext("Each stretch must end further on than the one before.")
            form.add_error(f"until-{last}", message)

    def _add(self, number: int) -> None:
        tables, is_filled = tables_at(self.form.board), number in self.filled
        nothing = gettext("Remove this stretch") if is_filled and len(self.filled) > 1 else "—"
        transports = sorted(tables.transports.items(), key=lambda pair: pair[1].pace)
        fields = (
            forms.CharField(widget=forms.HiddenInput),
            forms.ChoiceField(
                label=gettext("Landscape"), choices=[("", nothing), *landscape_choices(tables)]
            ),
            length_field(gettext("Kilometres")),
            forms.DecimalField(
                label=gettext("Ends at, in percent"),
                help_text=gettext("Of the road’s line. Left empty, the stretches share it."),
                min_value=Decimal("0.1"),
                max_value=Decimal("99.9"),
                decimal_places=1,
            ),
            forms.MultipleChoiceField(
                label=gettext("Only for"),
                help_text=gettext("With none ticked, any transport may use it."),
                choices=[(key, row.name) for key, row in transports],
                widget=forms.CheckboxSelectMultiple,
            ),
        )
        for column, field in zip(COLUMNS, fields, strict=True):
            field.required = False
            self.form.fields[f"{column}-{number}"] = field


def _as_fields(number: int, stretch: fukai.Stretch) -> dict[str, object]:
    cells = (
        stretch.id,
        stretch.landscape,
        as_typed(stretch.length) if stretch.length else "",
        Decimal(stretch.until) / PER_CENT if stretch.until < fukai.WHOLE_ROAD else None,
        list(stretch.transports),
    )
    return {f"{column}-{number}": cell for column, cell in zip(COLUMNS, cells, strict=True)}
