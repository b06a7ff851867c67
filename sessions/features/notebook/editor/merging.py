"""Two people's changes to one text, put together."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from sessions.features.notebook.editor.differences import Edit, applied, edits


@dataclass(frozen=True)
class Clash:
    """The same lines, as each of the two left them."""

    theirs: str
    mine: str


@dataclass(frozen=True)
class Merged:
    """Where the changes clash, `text` holds their lines and then mine."""

    text: str
    clashes: tuple[Clash, ...] = ()


@dataclass
class _Lines:
    """Whole lines of the base, and what each of the two changed in them."""

    start: int
    end: int
    theirs: list[Edit] = field(default_factory=list)
    mine: list[Edit] = field(default_factory=list)


def merge(base: str, *, mine: str, theirs: str) -> Merged:
    if theirs in {base, mine}:
        return Merged(mine)
    if mine == base:
        return Merged(theirs)
    base, mine, theirs = (f"{text}\n" for text in (base, mine, theirs))
    changes, clashes = [], []
    for lines in _changed_lines(base, edits(base, theirs), edits(base, mine)):
        if any(_collide(one, other) for one in lines.theirs for other in lines.mine):
            sides = [applied(base, s, lines.start, lines.end) for s in (lines.theirs, lines.mine)]
            clashes.append(Clash(*(side.strip("\n") for side in sides)))
            both = "".join(side if side.endswith("\n") else f"{side}\n" for side in sides if side)
            changes.append(Edit(lines.start, lines.end, both))
        else:
            together = dict.fromkeys([*lines.theirs, *lines.mine])
            changes += sorted(together, key=lambda edit: (edit.start, edit.end))
    return Merged(applied(base, changes).removesuffix("\n"), tuple(clashes))


def _changed_lines(base: str, theirs: list[Edit], mine: list[Edit]) -> Iterator[_Lines]:
    lines = None
    for edit, is_mine in sorted([*((e, False) for e in theirs), *((e, True) for e in mine)]):
        start = base.rfind("\n", 0, edit.start) + 1
        end = base.find("\n", max(edit.start, edit.end - 1)) + 1 or len(base)
        if lines is None or start >= max(lines.end, lines.start + 1):
            if lines:
                yield lines
            lines = _Lines(start, end)
        lines.end = max(lines.end, end)
        (lines.mine if is_mine else lines.theirs).append(edit)
    if lines:
        yield lines


def _collide(one: Edit, other: Edit) -> bool:
    """Changes collide if they overlap or touch, but two people may add lines at one place."""
    if one == other or one.end < other.start or other.end < one.start:
        return False
    if max(one.start, other.start) < min(one.end, other.end):
        return True
    added = [edit for edit in (one, other) if edit.start == edit.end and "\n" in edit.text]
    inside = any(a.start < b.start < a.end for a, b in ((one, other), (other, one)))
    return inside or not added
