"""A text that nobody typed, because it was merged or restored, must lay no secret bare."""

from collections import Counter

from sessions.features.notebook.editor.comparing import WORD
from sessions.features.notebook.editor.differences import Edit, applied, edits
from sessions.passages.cutting import Passage, cut
from sessions.passages.removing import as_known

TELLING_WORDS = 4
"""So many words in a row are taken for the same text."""


def _open_words(text: str) -> list[str]:
    return WORD.findall(as_known(text, cut(text), ())[0])


def merging_exposes(merged: str, *, base: str, mine: str, theirs: str) -> bool:
    """Whether it has words in the open that neither of the two put there."""
    if merged in {mine, theirs} or not (cut(mine) or cut(theirs)):
        return False
    was, my, their, now = (Counter(_open_words(text)) for text in (base, mine, theirs, merged))
    secret = Counter(WORD.findall(f"{mine} {theirs}")) - my - their
    return any(word in secret for word in now - ((my + their - was) | (my & their)))


def still_secret(old: str, now: str) -> str:
    """The old text, with the marks that have since been put around some of it."""
    placed, shift = [], 0
    for edit in edits(old, now):
        placed.append((edit, range(edit.start + shift, edit.start + shift + len(edit.text))))
        shift += len(edit.text) - (edit.end - edit.start)
    marks = {edit for passage in cut(now) for edit in _marks_around(passage, placed)}
    return applied(old, sorted(marks))


def _marks_around(passage: Passage, placed: list[tuple[Edit, range]]) -> list[Edit]:
    """The changes that made a passage out of older words, unless most of it was written anew."""
    near = [(edit, span) for edit, span in placed if _shared(span, passage.start, passage.end)]
    if not any(_shared(span, passage.start, passage.inner_start) for _, span in near):
        return []
    written = sum(_shared(span, passage.inner_start, passage.inner_end) for _, span in near)
    return [e for e, _ in near] if 2 * written < passage.inner_end - passage.inner_start else []


def _shared(span: range, start: int, end: int) -> int:
    return max(min(span.stop, end) - max(span.start, start), 0)


def restoring_exposes(old: str, now: str) -> bool:
    """Whether the old text has in the open a run of words that today only a secret holds."""
    then, today = _open_words(old), _open_words(now)
    bare = set(_runs(then)) - set(_runs(today))
    line_then, line_today = (f" {' '.join(words)} " for words in (then, today))
    for passage in cut(now):
        words = WORD.findall(now[passage.inner_start : passage.inner_end])
        whole = f" {' '.join(words)} "
        if words and whole in line_then and whole not in line_today:
            return True
        if not bare.isdisjoint(_runs(words)):
            return True
    return False


def _runs(words: list[str]) -> list[tuple[str, ...]]:
    return [tuple(words[at : at + TELLING_WORDS]) for at in range(len(words) - TELLING_WORDS + 1)]
