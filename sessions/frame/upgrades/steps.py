"""What each version of the stored data changed. `docs/formats.md` says how to add a step.

A released step never changes. It works on plain JSON and names kinds by their stored text, so
that it holds whatever becomes of the code.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field

from sessions.frame.upgrades.edits import Add, Edit, characters, pieces

FIRST_VERSION = 1


@dataclass(frozen=True)
class Step:
    edits: tuple[Edit, ...]
    """Applied in this order."""
    new_tables: Mapping[str, str] = field(default_factory=dict)
    """Kinds of piece that move to a model of their own, whose columns are their fields.

    They keep their ids, so the journal goes on naming them, and their place in an archive.
    """


STEPS = {
    2: Step(
        edits=(Add(pieces("page"), at="", field="more_pictures", value=[]),),
        new_tables={"page": "Page"},
    ),
}
"""By the version that each leads to."""


def data_version() -> int:
    return max(STEPS)


def sheet_version(game: str) -> int:
    """The last version that changed this game's sheets. Their files carry it."""
    shape = characters(game)
    changed = (n for n, step in STEPS.items() if any(edit.shape == shape for edit in step.edits))
    return max(changed, default=FIRST_VERSION)
