"""A column that gives numbers to rows of another table."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from campaigns.codec import Json, decode
from campaigns.tables.choice_columns import Pick
from campaigns.tables.columns import Whole, wrong_kind
from campaigns.tables.names import Names
from campaigns.tables.spelling import excerpt
from campaigns.values import Values, checked, optional


def _amounts(value: Json) -> dict[str, int]:
    return decode(value, dict[str, int])


@dataclass(frozen=True, eq=False)
class Bonuses(Pick):
    """A number for some rows of another table, written "Law +3, Politics +1"."""

    amount: Whole

    def keys(self, value: Json) -> list[str]:
        return list(_amounts(value))

    def with_keys(self, value: Json, keys: Mapping[str, str]) -> dict[str, int]:
        return {keys[key]: bonus for key, bonus in _amounts(value).items()}

    def check(self, value: object, names: Names) -> None:
        if not isinstance(value, dict):
            raise wrong_kind(value)
        for key, bonus in value.items():
            self.check_key(key, names)
            self.amount.check(bonus, names)

    def parse(self, cell: str, names: Names) -> dict[str, int]:
        bonuses = {}
        for part in filter(str.strip, re.split(r"[,;|\r\n]", cell)):
            written = re.fullmatch(r"(.*?)[\s:=(]*([+−-]?\s?\d+)\)?", part.strip()[:200])
            if not written or not written[1]:
                message = _("“%(value)s” should be a name and then its bonus, such as +2.")
                raise ValidationError(message % {"value": excerpt(part.strip())})
            key = self.find(written[1], names)
            if key in bonuses:
                raise ValidationError(_("Name each one only once."))
            bonuses[key] = checked(self.amount.read(written[2], names), int)
        return {key: bonus for key, bonus in bonuses.items() if bonus}

    def in_order(self, value: Json, names: Names) -> list[tuple[str, int]]:
        """A database need not keep the order of a JSON object's keys."""
        order = {key: place for place, key in enumerate(self.options(names).labels)}
        return sorted(_amounts(value).items(), key=lambda pair: order.get(pair[0], -1))

    def show(self, value: Json, names: Names) -> str:
        return ", ".join(
            f"{self.label_of(key, names)} {bonus:+}" for key, bonus in self.in_order(value, names)
        )

    def write(self, value: Json, names: Names) -> str:
        return ", ".join(
            f"{self.listable(key, names)} {bonus:+}" for key, bonus in self.in_order(value, names)
        )

    def form_fields(self, value: Json, names: Names) -> dict[str, forms.Field]:
        amounts = _amounts(value or {})
        return {
            f"{self.name}_{key}": self.amount.number_field(
                label=_("Bonus: %(name)s") % {"name": label},
                required=False,
                initial=amounts.get(key),
            )
            for key, label in self.choices(names)
        }

    def from_form(self, data: Values, names: Names) -> dict[str, int]:
        keys = self.options(names).labels
        typed = {key: optional(data, f"{self.name}_{key}", int) for key in keys}
        return {key: bonus for key, bonus in typed.items() if bonus}
