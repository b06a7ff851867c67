"""A player edits a source without its secrets. This puts them back, whole and still secret."""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import accumulate, pairwise, takewhile
from operator import eq

from sessions.passages.cutting import CLOSERS, Passage, cut
from sessions.passages.matching import named, recognised
from sessions.passages.removing import Remains, as_known, readable, withheld, without

_GRAINS = (re.compile(r"[^\n]*\n|[^\n]+"), re.compile(r"\w+|\W"))
MOST_TOKENS = 4000

Insertion = tuple[int, str, int]
"""Where in the edited text, what, and the offset in the old source at which that started."""


def own_source(text: str, passages: Sequence[Passage], editor: str) -> str:
    """The open text and the player's own secrets. Even what was revealed stays the GM's to edit."""
    return as_known(text, passages, readable(passages, (), editor))[0]


def put_back(
    text: str, passages: Sequence[Passage], editor: str, edited: str
) -> tuple[str, tuple[Passage, ...]] | None:
    """The whole new source and its passages; None if no place keeps the secrets as they were."""
    own = readable(passages, (), editor)
    left = without(text, withheld(text, passages, own))
    if edited == left.text:
        return text, tuple(passages)
    secrets = [one for one in passages if one not in own]
    nearest = None
    for base, insertions in _attempts(text, secrets, left, edited):
        whole, moved = _inserted(base, insertions)
        fresh = cut(whole)
        if (same := _intact(text, secrets, whole, fresh, moved)) is not None:
            mine = [one for one in fresh if one.id not in same]
            found = whole, named(fresh, same | recognised(whole, mine, text, own), editor)
            # Unless the player gets back what they typed, the difference betrays a secret.
            if own_source(*found, editor).strip() == edited.strip():
                return found
            nearest = nearest or found
    return nearest


def _attempts(
    text: str, secrets: list[Passage], left: Remains, edited: str
) -> Iterator[tuple[str, list[Insertion]]]:
    """Each in its place; or else after its paragraph; or else at the top."""
    ids = {one.id for one in secrets}
    outer = [one for one in secrets if one.parent not in ids]
    endless = min((one.start for one in secrets if one.unclosed), default=len(text))
    holes = [(a + 1, b) for a, b in pairwise([-1, *left.origins, len(text)]) if b > a + 1]
    offsets = [left.offset(start) for start, _ in holes] + [left.offset(p.start) for p in outer]
    places = _places(left.text, edited, offsets)
    yield (
        edited,
        [(len(edited) if b > endless else places[left.offset(a)], text[a:b], a) for a, b in holes],
    )
    near = {one.start: places[left.offset(one.start)] for one in outer}
    yield from _set_apart(text, outer, endless, near, edited)
    if unclosed := [CLOSERS[one.notation] for one in reversed(cut(edited)) if one.unclosed]:
        closed = " ".join([edited, *unclosed])
        yield from _set_apart(text, outer, endless, near, closed)


def _set_apart(
    text: str, outer: list[Passage], endless: int, places: dict[int, int], edited: str
) -> Iterator[tuple[str, list[Insertion]]]:
    apart, on_top = [], []
    for one in outer:
        words, last = text[one.start : one.end], one.end > endless
        after = len(edited) if last else _paragraph_end(edited, places[one.start])
        apart.append((after, f"\n\n{words}", one.start - 2))
        on_top.append(apart[-1] if last else (0, f"{words}\n\n", one.start))
    yield edited, apart
    yield edited, on_top


def _paragraph_end(text: str, at: int) -> int:
    end = text.find("\n\n", at)
    return len(text) if end < 0 else end


def _inserted(text: str, insertions: list[Insertion]) -> tuple[str, list[tuple[range, int]]]:
    """With each stretch of the old source that went in, and how far it moved."""
    whole, at, moved = "", 0, []
    for place, words, origin in sorted(insertions, key=lambda insertion: insertion[0]):
        whole += text[at:place]
        moved.append((range(origin, origin + len(words)), len(whole) - origin))
        whole, at = whole + words, place
    return whole + text[at:], moved


def _intact(
    text: str,
    secrets: list[Passage],
    whole: str,
    fresh: Sequence[Passage],
    moved: list[tuple[range, int]],
) -> dict[str, Passage] | None:
    """The secrets by their new ranks, if each is cut exactly as it was."""
    starting, same = {one.start: one for one in fresh}, {}
    for old in secrets:
        starts = (old.start + shift for stretch, shift in moved if old.start in stretch)
        found = (starting[start] for start in starts if start in starting)
        words = text[old.start : old.end]
        new = next((one for one in found if whole[one.start : one.end] == words), None)
        if new is None or new.id in same:
            return None
        same[new.id] = old
    return same


def _places(old: str, new: str, offsets: list[int], grain: int = 0) -> dict[int, int]:
    """Where these offsets of `old` are in `new`: by lines, then by words in those that changed."""
    if not offsets or grain == len(_GRAINS):
        return {at: len(new) if at or not old else 0 for at in offsets}
    before, after = _GRAINS[grain].findall(old), _GRAINS[grain].findall(new)
    if len(before) + len(after) > MOST_TOKENS * 2:
        return _by_their_ends(old, new, offsets)
    olds, news = ([0, *accumulate(map(len, tokens))] for tokens in (before, after))
    places: dict[int, int] = {}
    for tag, a, b, c, d in SequenceMatcher(None, before, after).get_opcodes():
        inside = [at - olds[a] for at in offsets if olds[a] <= at <= olds[b] and at not in places]
        if tag == "equal":
            found = {at: at for at in inside}
        else:
            found = _places(old[olds[a] : olds[b]], new[news[c] : news[d]], inside, grain + 1)
        places |= {olds[a] + at: news[c] + place for at, place in found.items()}
    return dict.fromkeys(offsets, 0) | places


def _by_their_ends(old: str, new: str, offsets: list[int]) -> dict[int, int]:
    """Too long to compare: what follows the first difference keeps its distance from the end."""
    same = sum(1 for _ in takewhile(bool, map(eq, old, new)))
    return {at: at if at <= same else max(same, at + len(new) - len(old)) for at in offsets}
