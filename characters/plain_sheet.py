"""A sheet that needs no template of its own: a few plain values, listed under their labels."""

from collections.abc import Mapping, Sequence
from typing import ClassVar, TypeVar

from django_stubs_ext import StrOrPromise

from characters.sheets import Badge, Delta, SheetKind

S = TypeVar("S")
T = TypeVar("T")


class PlainSheet(SheetKind[S, T]):
    """A game gives its `labels` and its `gauges`."""

    template = "characters/plain_sheet.html"
    labels: ClassVar[Mapping[str, StrOrPromise]]
    """The fields to show, in order. A change to any other gets no line in the log."""

    def badges(self, sheet: S, tables: T) -> Sequence[Badge]:
        fallen = self.fallen(sheet)
        return [Badge(fallen, "bad")] if fallen else []

    def context(self, sheet: S, tables: T) -> Mapping[str, object]:
        gauged = {gauge.path for gauge in self.gauges(sheet, tables)}
        listed = (name for name in self.labels if name not in gauged)
        return {"lines": [(self.labels[name], getattr(sheet, name)) for name in listed]}

    def describe(self, delta: Delta) -> str:
        label = self.labels.get("/".join(delta.path))
        return delta.arrow(label) if label else ""
