"""What each game tells the site about its sheets."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeVar

from django_stubs_ext import StrOrPromise

from campaigns.codec import Json
from campaigns.values import checked

S = TypeVar("S")
T = TypeVar("T")


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


@dataclass(frozen=True)
class Delta:
    """One value that changed. A side is None where the value was absent."""

    path: tuple[str, ...]
    before: Json
    after: Json
    subject: str = ""
    """The name that the item, talent or status in question had that day."""

    def arrow(self, label: StrOrPromise) -> str:
        before, after = ("–" if side is None else side for side in (self.before, self.after))
        return f"{label} {before} → {after}"


@dataclass(frozen=True)
class Gauge:
    """A vital sign, for the party's cards and the history's charts."""

    path: str
    label: StrOrPromise
    value: int
    maximum: int
    tone: str = "life"
    text: StrOrPromise = ""
    """Shown in place of "value / maximum"."""


@dataclass(frozen=True)
class Badge:
    text: StrOrPromise
    tone: str = ""


class SheetKind(ABC, Generic[S, T]):
    """`S` is the game's sheet in `rules`, and `T` its tables."""

    sheet_type: type[S]
    template: ClassVar[str]
    """The sheet's body. It gets `character`, `editable` and what `context` returns."""
    in_brief: ClassVar[str] = ""
    """A few lines on who this is, for the book. It gets what `context` returns, as `sheet`."""
    busy: ClassVar[frozenset[str]] = frozenset()
    """Fields that change often. The body leaves them to `corners`, and is not drawn again."""
    corners: ClassVar[Mapping[str, tuple[str, ...]]] = {}
    """The body's partials that show busy fields, and which. They get `sheet` alone."""
    acts_when_fallen: ClassVar[bool] = False
    """The game leaves it to the GM to say what the fallen can still do."""

    def fallen(self, sheet: S) -> StrOrPromise:
        """The game's word for a character who is down, such as "dead"; empty for one who stands."""
        return ""

    @abstractmethod
    def gauges(self, sheet: S, tables: T) -> Sequence[Gauge]: ...

    @abstractmethod
    def badges(self, sheet: S, tables: T) -> Sequence[Badge]:
        """What the party's card says beside the gauges: statuses, warnings."""

    @abstractmethod
    def context(self, sheet: S, tables: T) -> Mapping[str, object]: ...

    @abstractmethod
    def describe(self, delta: Delta) -> str:
        """A change in a few words, such as "PV 12 → 9"; empty for bookkeeping not worth a line."""

    def check(self, sheet: S, tables: T) -> None:
        """Raise `RuleError` for an imported sheet that no play could have produced."""
        self.context(sheet, tables)

    def subject(self, path: tuple[str, ...], tables: T) -> str:
        """The name of the table row that `path` is about, if the sheet holds only its key."""
        return ""

    def level(self, value: Json) -> int:
        """A stored gauge value as a number to chart."""
        return checked(value, int)

    def level_name(self, level: int) -> str:
        """A charted number as the sheet would write it."""
        return str(level)


SHEET_KINDS: dict[str, SheetKind[Any, Any]] = {}
sheet_kind = SHEET_KINDS.__getitem__
