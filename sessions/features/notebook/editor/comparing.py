"""Two texts as one, with what was taken out and what was put in."""

import re
from dataclasses import dataclass
from typing import Literal

from django.utils.html import format_html
from django.utils.safestring import SafeString

from sessions.features.notebook.editor.differences import Edit, edits

WORD = re.compile(r"\w+")
CONTEXT = 160
MARKUP = {
    "kept": "{}",
    "removed": "<del>{}</del>",
    "added": "<ins>{}</ins>",
    "skipped": '<span class="skipped">…{}</span>',
}


@dataclass(frozen=True)
class Stretch:
    fate: Literal["kept", "removed", "added", "skipped"]
    text: str = ""


def compare(old: str, new: str) -> list[Stretch]:
    """Empty if they are the same. What is far from any change is skipped."""
    stretches: list[Stretch] = []
    at = 0
    for edit in (_narrowed(old, one) for one in edits(old, new)):
        stretches += _kept(old[at : edit.start], first=not stretches)
        stretches += [Stretch("removed", old[edit.start : edit.end]), Stretch("added", edit.text)]
        at = edit.end
    if stretches:
        stretches += _kept(old[at:], last=True)
    return [stretch for stretch in stretches if stretch.text or stretch.fate == "skipped"]


def _narrowed(old: str, edit: Edit) -> Edit:
    """A word that only gains or loses the space after it has not changed."""
    word = WORD.match(old, edit.start, edit.end)
    if word and (same := WORD.match(edit.text)) and same[0] == word[0]:
        return Edit(word.end(), edit.end, edit.text[same.end() :])
    return edit


def marked_changes(old: str, new: str) -> SafeString:
    return _marked(compare(old, new))


def marked_additions(old: str, new: str) -> SafeString:
    """Nothing of the old text that the new one lacks."""
    return _marked([stretch for stretch in compare(old, new) if stretch.fate != "removed"])


def adds_words(old: str, new: str) -> bool:
    """Whether the new text is anything but the old one with words left out."""
    left = iter(WORD.findall(old))
    return not all(word in left for word in WORD.findall(new))


def _marked(stretches: list[Stretch]) -> SafeString:
    return SafeString("".join(format_html(MARKUP[one.fate], one.text) for one in stretches))


def _kept(text: str, *, first: bool = False, last: bool = False) -> list[Stretch]:
    if len(text) <= 3 * CONTEXT:
        return [Stretch("kept", text)]
    head = "" if first else text[:CONTEXT].rpartition(" ")[0]
    tail = "" if last else text[-CONTEXT:].partition(" ")[2]
    return [Stretch("kept", head), Stretch("skipped"), Stretch("kept", tail)]
