"""Names for the parts of a board.

A fragment of a screen remembers the topics that it read, and an action publishes those that it
touched. Only where the two meet is anything loaded, drawn or sent.
"""

from collections.abc import Collection, Iterator
from sys import intern

from sessions.frame.journal.documents import split
from sessions.models import Change

PARTY = "party"
"""Who the player characters are, and all their columns."""
CAST = "cast"
"""The same for non-player characters."""
RESUMED = "resumed"
"""The roll that the session awaited."""


def columns(character: str) -> str:
    return intern(character)


def sheet(character: str, part: str = "") -> str:
    """A whole sheet; or one of its busy fields, or `CALM` for all the others."""
    return intern(f"{character}/{part}")


CALM = "~"


def pieces(kind: str) -> str:
    return kind


def calm_pieces(kind: str) -> str:
    """Those of a kind that has busy fields, without these."""
    return intern(f"{kind}/{CALM}")


def piece(public_id: str) -> str:
    return intern(public_id)


def group(name: str) -> str:
    """The events of one group, such as a travel day."""
    return intern(f"group {name}")


def of_piece(change: Change, *, kind: str, busy: Collection[str]) -> Iterator[str]:
    field, *_ = (*split(change.path), "")
    if busy and field not in busy:
        yield calm_pieces(kind)


def of_character(change: Change, *, is_npc: bool, busy: Collection[str]) -> Iterator[str]:
    root, field, *_ = (*split(change.path), "", "")
    if root == "sheet":
        yield sheet(change.target)
        yield sheet(change.target, field if field in busy else CALM)
        return
    yield columns(change.target)
    yield from (PARTY, CAST) if root == "seat" else [CAST if is_npc else PARTY]
