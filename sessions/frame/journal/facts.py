"""What an event says. Each kind of event is one subclass of `Facts`."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from typing import ClassVar, Self

import msgspec
from django.utils.translation import pgettext_lazy
from django_stubs_ext import StrOrPromise

from campaigns.codec import Json, decode
from campaigns.tables.spelling import unaccented
from characters.models import Character
from sessions.passages.wikilinks import rewrite

KINDS: dict[str, type["Facts"]] = {}
HOOKS = frozenset({"land", "restated", "stale", "disclose", "take_back"})
SEARCHED_FIELDS = frozenset({"name", "label", "title", "text", "source", "notation"})


class Outcome(StrEnum):
    """How a roll went, in terms that every game shares."""

    CRITICAL = "critical"
    SUCCESS = "success"
    FAILURE = "failure"
    FUMBLE = "fumble"


VERDICT_WORDS = {
    Outcome.CRITICAL: pgettext_lazy("in a fold", "critical"),
    Outcome.SUCCESS: pgettext_lazy("in a fold", "success"),
    Outcome.FAILURE: pgettext_lazy("in a fold", "failure"),
    Outcome.FUMBLE: pgettext_lazy("in a fold", "fumble"),
}


class Who(msgspec.Struct, frozen=True):
    """A character, under the name that it had that day."""

    id: str
    name: str

    @classmethod
    def of(cls, character: Character) -> Self:
        return cls(character.public_id, character.name)


@dataclass(frozen=True)
class Luck:
    """One character's roll, for comparison with its exact odds."""

    who: Who | None
    dice: tuple[tuple[int, int], ...]
    """(sides, face) for each die."""
    outcome: Outcome | None = None
    odds: dict[Outcome, Fraction] | None = None
    typed: bool = False
    """Real dice, where several sides throw. If no side says so, the entry's own mark holds."""
    won: bool = False
    """It won a contest, as even a fumble can."""


class Facts(msgspec.Struct, frozen=True, kw_only=True):
    """Names and numbers as they were that day. Fields may be added later, with a default."""

    kind: ClassVar[str]
    heading: ClassVar[StrOrPromise]
    """The kind's name in filters, such as "Attack"."""
    template: ClassVar[str]
    """It starts with one sentence: see `frame.sentences`."""
    icon: ClassVar[str] = ""
    """Stands where the portrait would, in an entry that has no `who`."""
    is_roll: ClassVar[bool] = False
    """A roll starts a game session."""
    minor: ClassVar[bool] = False
    """Bookkeeping: drawn small, never announced, never revealed."""
    undoable: ClassVar[bool] = True
    hideable: ClassVar[bool] = False
    """The GM may withdraw it from players after the fact, since it changes nothing."""
    revealable: ClassVar[bool] = True
    discloses: ClassVar[bool] = False
    """It tells players a secret, so once it is undone they no longer get it."""

    who: Who | None = None

    def __init_subclass__(cls) -> None:
        if HOOKS & cls.__dict__.keys() and not hasattr(cls, "has_consequences"):
            raise TypeError(f"{cls.__name__} acts on the board: derive it from `Consequential`.")
        if "kind" in cls.__dict__:
            KINDS[cls.kind] = cls

    def veiled(self) -> Self:
        """The same facts without what players may not know before a reveal."""
        return self

    def verdict(self) -> Outcome | None:
        return None

    def brief(self) -> str:
        """Its few words in the line that sums up a fold."""
        name, verdict = self.who.name if self.who else "", self.verdict()
        return f"{name} ({VERDICT_WORDS[verdict]})".strip() if verdict else name

    def luck(self) -> tuple[Luck, ...]:
        """Every throw that the entry shows, unless a later entry tells it again."""
        return ()

    def highlight(self) -> str:
        """A sentence for the session's recap, if this deserves one beside criticals and fumbles."""
        return ""


def read(kind: str, data: Json) -> Facts:
    return decode(data, KINDS[kind])


def strings(data: Json, field: str = "") -> Iterator[tuple[str, str]]:
    """Every string in encoded facts, with the name of the field that holds it."""
    if isinstance(data, str):
        yield field, data
    elif isinstance(data, dict):
        for name in sorted(data):
            yield from strings(data[name], name)
    elif isinstance(data, list):
        for value in data:
            yield from strings(value, field)


def searchable(data: Json) -> str:
    found = (text for field, text in strings(data) if text and field in SEARCHED_FIELDS)
    return unaccented(rewrite(" ".join(dict.fromkeys(found)), lambda link: link.words))
