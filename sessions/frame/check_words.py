"""A check as people write it in a page, such as "Perception, hard", in either language."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from django.utils.translation import gettext
from django_stubs_ext import StrOrPromise

from campaigns.refusals import Refusal
from campaigns.tables.spelling import excerpt, fold, spellings

LONGEST = 200
OPENING = re.compile(r"^(?:test|check|jet)\b ?(?:(?:de|d|en|of) )?")
FILLERS = frozenset({"difficulte", "difficulty", "check", "test"})
USUAL = ("normal", "normale", "moyen", "moyenne", "medium", "average")


class Words(NamedTuple):
    """A check, or a part of one: its name, and the fields that pick it in the game's forms."""

    label: str
    fields: Mapping[str, str]


@dataclass
class Vocabulary:
    """What a game's checks are made on, and how hard they are. Both are keyed by folded words."""

    usual: Words
    """The difficulty of a check that names none."""
    has_criticals: bool = True
    traits: dict[str, Words] = field(default_factory=dict)
    difficulties: dict[str, Words] = field(default_factory=dict)

    def add_trait(self, words: Words, *names: StrOrPromise) -> None:
        _add(self.traits, words, names)

    def add_difficulty(self, words: Words, *names: StrOrPromise) -> None:
        _add(self.difficulties, words, names)

    @cached_property
    def _accepted(self) -> tuple[dict[str, Words], dict[str, Words]]:
        usual = dict.fromkeys(("", *USUAL), self.usual)
        return _shortened(self.traits) | self.traits, usual | self.difficulties

    def read(self, typed: str) -> Words:
        """The trait and the difficulty may come in either order. Raises a `Refusal` otherwise."""
        plain = OPENING.sub("", fold(typed[:LONGEST]))
        words = [word for word in plain.split() if word not in FILLERS]
        traits, levels = self._accepted
        for name, level in _halves(words):
            if name in traits and level in levels:
                trait, hard = traits[name], levels[level]
                return Words(f"{trait.label} · {hard.label}", {**trait.fields, **hard.fields})
        for name, level in _halves(words):
            if name in traits:
                message = gettext("“%(typed)s” is no difficulty of this game. Try: %(known)s.")
                raise Refusal(message % _hint(level, self.difficulties))
        message = gettext("“%(typed)s” is no check of this game. Try: %(known)s.")
        raise Refusal(message % _hint(typed, self.traits))

    @property
    def sample(self) -> str:
        """A check that `read` takes, for help texts."""
        return f"{next(iter(self.traits.values())).label}, {self.usual.label}"


def _add(known: dict[str, Words], words: Words, names: tuple[StrOrPromise, ...]) -> None:
    for name in (words.label, *names):
        for spelling in [fold(name)] if isinstance(name, str) else spellings(name):
            known.setdefault(" ".join(w for w in spelling.split() if w not in FILLERS), words)


def _shortened(traits: Mapping[str, Words]) -> dict[str, Words]:
    """A first word will do for "History and geography", where it can mean nothing else."""
    meanings: defaultdict[str, dict[str, Words]] = defaultdict(dict)
    for name, words in traits.items():
        meanings[name.partition(" ")[0]][words.label] = words
    return {first: next(iter(one.values())) for first, one in meanings.items() if len(one) == 1}


def _halves(words: list[str]) -> Iterator[tuple[str, str]]:
    for cut in range(len(words), 0, -1):
        yield " ".join(words[:cut]), " ".join(words[cut:])
        yield " ".join(words[-cut:]), " ".join(words[:-cut])


def _hint(typed: str, known: Mapping[str, Words], most: int = 7) -> dict[str, str]:
    labels = list(dict.fromkeys(words.label for words in known.values()))
    return {"typed": excerpt(typed), "known": ", ".join(labels[:most])}
