"""A form cut down to a row of buttons, each of which acts at one tap and shows its odds."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from django import forms
from django_stubs_ext import StrOrPromise

MOST_SETTINGS = 12
"""The stylesheet shows the odds of the setting that is picked, among this many."""
MOST_BUTTONS = 8
"""A card lists any more in a menu."""


class Chance(NamedTuple):
    label: StrOrPromise
    chance: Fraction
    tone: str = ""


class Option(NamedTuple):
    """One choice of a field, in few words."""

    value: str
    label: str
    note: str = ""


@dataclass(frozen=True)
class Shortcut:
    option: Option
    chances: tuple[Fraction | None, ...] = ()
    """One for each setting of the dial, or one for them all. None where it is not known."""
    caption: str = ""
    """What they are the chances of."""
    usual: bool = False
    requested: bool = False
    """It would answer a pending request, on that request's terms."""

    @property
    def shown(self) -> tuple[Fraction | None, ...]:
        """The chances, said once if the dial makes no difference."""
        distinct = set(self.chances)
        return self.chances if len(distinct) > 1 else tuple(distinct - {None})


@dataclass(frozen=True)
class Dial:
    """A choice that is made before the tap, such as a difficulty, and that the odds follow."""

    field: str
    label: str
    options: tuple[Option, ...]
    picked: str = ""

    @property
    def unset(self) -> bool:
        return all(option.value != self.picked for option in self.options)

    @property
    def settings(self) -> list[str]:
        """Those whose odds are sent ahead."""
        values = [option.value for option in self.options]
        return values if len(values) <= MOST_SETTINGS else [self.picked]


@dataclass(frozen=True)
class Shortcuts:
    field: str
    """The name under which a button sends its option; empty if there is nothing to choose."""
    buttons: tuple[Shortcut, ...]
    dial: Dial | None = None

    @property
    def in_a_menu(self) -> bool:
        return len(self.buttons) > MOST_BUTTONS


def options_of(field: forms.Field) -> list[Option]:
    """A field's choices, out of their groups."""
    found = []
    for value, label in getattr(field, "choices", ()):
        group = label if isinstance(label, list | tuple) else [(value, label)]
        found += [Option(str(key), str(words)) for key, words in group]
    return found
