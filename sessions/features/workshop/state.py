"""An encounter as it is stored. Its name and its text are those of its page."""

from hashlib import blake2b
from typing import Annotated

import msgspec
from msgspec import Meta

from sessions.frame.journal.board import Board
from sessions.frame.journal.state import State
from sessions.frame.journal.viewer import Viewer

MOST_ALIKE = 20
MOST_KINDS = 8
LONGEST_LOOT = 500


class Member(msgspec.Struct, frozen=True):
    source: str
    count: Annotated[int, Meta(ge=1, le=MOST_ALIKE)] = 1


class Encounter(State, frozen=True, kw_only=True):
    """Preparation: no event changes it, so it can come on any number of times."""

    kind = "encounter"

    page: str
    members: Annotated[tuple[Member, ...], Meta(max_length=MOST_KINDS)]
    together: bool = True
    """Like creatures share one turn."""
    loot: Annotated[str, Meta(max_length=LONGEST_LOOT)] = ""

    def seen_by(self, viewer: Viewer) -> None:
        return None


def id_for(page: str) -> str:
    return blake2b(page.encode(), digest_size=8, person=b"encounter").hexdigest()


def encounter_on(board: Board, page: str) -> Encounter | None:
    return board.piece(Encounter, id_for(page))
