"""Two texts as one, with what was taken out and what was put in."""

from dataclasses import dataclass
from typing import Literal

from sessions.features.notebook.editor.differences import edits

CONTEXT = 160


@dataclass(frozen=True)
class Stretch:
    fate: Literal["kept", "removed", "added", "skipped"]
    text: str = ""


def compare(old: str, new: str) -> list[Stretch]:
    """Empty if they are the same. What is far from any change is skipped."""
    stretches, at = [], 0
    for edit in edits(old, new):
        stretches += _kept(old[at : edit.start], first=not stretches)
        stretches += [Stretch("removed", old[edit.start : edit.end]), Stretch("added", edit.text)]
        at = edit.end
    if stretches:
        stretches += _kept(old[at:], last=True)
    return [stretch for stretch in stretches if stretch.text or stretch.fate == "skipped"]


def _kept(text: str, *, first: bool = False, last: bool = False) -> list[Stretch]:
    if len(text) <= 3 * CONTEXT:
        return [Stretch("kept", text)]
    head = "" if first else text[:CONTEXT].rpartition(" ")[0]
    tail = "" if last else text[-CONTEXT:].partition(" ")[2]
    return [Stretch("kept", head), Stretch("skipped"), Stretch("kept", tail)]
