"""Tells which passage of a new source is which of the old, so that each keeps its readers.

No id is written in a source. A passage that cannot be recognised is a new one, which nobody reads.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from operator import attrgetter

from msgspec.structs import replace

from campaigns.models import new_id
from sessions.passages.cutting import TERMS, Passage

ALIKE_IN_PLACE = 0.7
ALIKE_ANYWHERE = 0.9
MOST_COMPARISONS = 400
SHORT = 200
"""Up to this many characters a passage is compared letter by letter, and else word by word."""
NEARBY = 120


@dataclass(frozen=True)
class _Print:
    """What a passage is recognised by: its own words, and those on either side."""

    passage: Passage
    words: str
    before: str
    after: str


def identified(
    text: str, passages: Sequence[Passage], old_text: str, old: Sequence[Passage], author: str = ""
) -> tuple[Passage, ...]:
    """`passages`, fresh from `cut`, with their ids. New ones are the `author`'s."""
    return named(passages, recognised(text, passages, old_text, old), author)


def named(
    passages: Sequence[Passage], same: Mapping[str, Passage], author: str
) -> tuple[Passage, ...]:
    ids = {"": ""} | {one.id: same[one.id].id if one.id in same else new_id() for one in passages}
    return tuple(
        replace(
            one,
            id=ids[one.id],
            parent=ids[one.parent],
            author=same[one.id].author if one.id in same else author,
        )
        for one in passages
    )


def recognised(
    text: str, passages: Sequence[Passage], old_text: str, old: Sequence[Passage]
) -> dict[str, Passage]:
    """The old passage that each new one is, by the new one's id."""
    if not (passages and old):
        return {}
    pairing = _Pairing(_prints(text, passages), _prints(old_text, old))
    pairing.by(attrgetter("words", "before", "after"), in_order=True)
    pairing.by(lambda one: (one.words, one.before or id(one)))
    pairing.by(lambda one: (one.words, one.after or id(one)))
    pairing.by(attrgetter("words"), in_order=True)
    pairing.by_likeness()
    return pairing.same


def own_texts(text: str, passages: Sequence[Passage]) -> dict[str, str]:
    """What each passage holds outside those nested in it."""
    parts: defaultdict[str, list[str]] = defaultdict(list)
    at = {one.id: one.inner_start for one in passages}
    for one in passages:
        if one.parent in at:
            parts[one.parent].append(text[at[one.parent] : one.start])
            at[one.parent] = one.end
    return {
        one.id: " ".join([*parts[one.id], text[at[one.id] : one.inner_end]]) for one in passages
    }


def _words(text: str) -> list[str]:
    return re.findall(r"[^\s>]+", text)


def _prints(text: str, passages: Sequence[Passage]) -> list[_Print]:
    own = own_texts(text, passages)
    prints = []
    for one in passages:
        before = text[max(one.start - NEARBY, 0) : one.start].rstrip("> \t\n").rpartition("\n")[2]
        after = text[one.end : one.end + NEARBY].lstrip("> \t\n").partition("\n")[0]
        words = _words(TERMS.sub("", own[one.id], count=1) if one.terms else own[one.id])
        sides = " ".join(_words(before)[-4:]), " ".join(_words(after)[:4])
        prints.append(_Print(one, " ".join(words), *sides))
    return prints


def _grouped(
    prints: Iterable[_Print], key: Callable[[_Print], Hashable]
) -> defaultdict[Hashable, list[_Print]]:
    groups = defaultdict(list)
    for one in prints:
        groups[key(one)].append(one)
    return groups


class _Pairing:
    def __init__(self, new: list[_Print], old: list[_Print]) -> None:
        self.new = {one.passage.id: one for one in new}
        self.old = {one.passage.id: one for one in old}
        self.same: dict[str, Passage] = {}

    def _pair(self, new: _Print, old: _Print) -> None:
        self.same[new.passage.id] = old.passage
        del self.new[new.passage.id], self.old[old.passage.id]

    def by(self, key: Callable[[_Print], Hashable], *, in_order: bool = False) -> None:
        """Twins are paired `in_order` only if none has come or gone."""
        earlier = _grouped(self.old.values(), key)
        for value, news in _grouped(self.new.values(), key).items():
            if len(news) == len(earlier[value]) and (in_order or len(news) == 1):
                for new, old in zip(news, earlier[value], strict=True):
                    self._pair(new, old)

    def by_likeness(self) -> None:
        if len(self.new) * len(self.old) > MOST_COMPARISONS:
            return
        news, olds = list(self.new.values()), list(self.old.values())
        scores = [(_likeness(new, old), new, old) for new in news for old in olds]
        for score, new, old in sorted(scores, key=lambda scored: -scored[0]):
            free = new.passage.id in self.new and old.passage.id in self.old
            # One that swallowed another, or that has a twin, could hand out what was not given.
            others = (one.words for one in olds if one is not old and one.words not in old.words)
            if score and free and not any(words in new.words for words in others):
                self._pair(new, old)


def _likeness(new: _Print, old: _Print) -> float:
    if new.words == old.words:
        return 0
    if max(len(new.words), len(old.words)) <= SHORT:
        ratio = SequenceMatcher(None, old.words, new.words, autojunk=False).ratio()
    else:
        ratio = SequenceMatcher(None, old.words.split(), new.words.split()).ratio()
    in_place = new.before == old.before or (len(new.after) > 1 and new.after == old.after)
    return ratio if ratio >= (ALIKE_IN_PLACE if in_place else ALIKE_ANYWHERE) else 0
