"""What is kept of the story: who writes it, its pages, and whether it is on the screens."""

from typing import Self

from msgspec.structs import replace

from campaigns.codec import decode
from sessions.frame.journal import topics
from sessions.frame.journal.board import Board
from sessions.frame.journal.state import State
from sessions.frame.journal.viewer import Viewer
from sessions.models import GameSession

RETOLD = "retold "
"""Before a session's key: the topic of a change to its name, its summary or its extent."""


class Chronicler(State, frozen=True, kw_only=True):
    """The player who may edit the recaps."""

    kind = "chronicler"

    seat: str = ""

    def seen_by(self, viewer: Viewer) -> Self:
        return self


class Chronicle(State, frozen=True, kw_only=True):
    """The pages that tell a session: one, unless sessions were merged."""

    kind = "chronicle"

    session: str
    pages: tuple[str, ...] = ()
    basis: str = ""
    """The digest of the draft that its editors last saw."""

    def seen_by(self, viewer: Viewer) -> Self:
        return replace(self, pages=())


class OnScreens(State, frozen=True, kw_only=True):
    """“Previously”, which stays on the table until it is put away, a roll or its session’s end."""

    kind = "previously"

    during: str
    """The id of the session that it opens."""

    def seen_by(self, viewer: Viewer) -> Self:
        return self


def is_chronicler(board: Board) -> bool:
    chronicler = board.one(Chronicler)
    return chronicler is not None and chronicler.seat == board.seat.public_id


def chronicler_name(board: Board) -> str:
    chronicler = board.one(Chronicler)
    names = {seat.public_id: seat.name for seat in board.members}
    return names.get(chronicler.seat, "") if chronicler else ""


def writes_recaps(board: Board) -> bool:
    return board.is_gm or is_chronicler(board)


def chronicle_of(board: Board, session: GameSession) -> Chronicle:
    """Whole: read its pages through `find_pages`."""
    board.follow(topics.pieces(Chronicle.kind))
    pieces = board.campaign.pieces.filter(kind=Chronicle.kind, open__in=[True], removed=False)
    found = pieces.filter(data__session=session.public_id).values_list("data", flat=True).first()
    return decode(found, Chronicle) if found else Chronicle(session=session.public_id)


def chronicles(board: Board) -> list[Chronicle]:
    """Whole too, oldest first."""
    return [decode(one.data, Chronicle) for one in board.rows.of_kind(Chronicle.kind) if one.open]


def edits_as_chronicler(board: Board, page: str) -> bool:
    return is_chronicler(board) and any(page in one.pages for one in chronicles(board))
