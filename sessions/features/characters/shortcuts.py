"""What a character's row offers the GM: a number, and buttons that send it to the game's forms."""

from dataclasses import dataclass
from enum import StrEnum

from django.utils.translation import gettext
from django_stubs_ext import StrOrPromise


class Direction(StrEnum):
    HARM = "harm"
    HEAL = "heal"


@dataclass(frozen=True)
class Shortcut:
    """One way to fill in an action from a row. A game's shortcuts share `amount` and `unit`."""

    effect: Direction
    action: str
    amount: str
    """The field that takes the number."""
    unit: StrOrPromise
    field: str = ""
    """With `value`, the choice that makes the action harm or heal, if it can do both."""
    value: str = ""

    @property
    def label(self) -> str:
        return gettext("Damage") if self.effect == Direction.HARM else gettext("Healing")

    @property
    def sign(self) -> str:
        return "−" if self.effect == Direction.HARM else "+"


@dataclass(frozen=True)
class Shortcuts:
    buttons: tuple[Shortcut, ...]
    states: str
    """The action that gives a state, if the game has any."""
    graded: tuple[tuple[str, StrOrPromise], ...]
    """The states that take the row's number too, each at one tap."""

    @property
    def harm(self) -> Shortcut:
        """The first button, which Enter takes."""
        return self.buttons[0]
