from collections.abc import Sequence
from typing import Self

from msgspec.structs import replace

from sessions.frame.journal.board import Board
from sessions.frame.journal.state import State
from sessions.frame.journal.viewer import Viewer


class Page(State, frozen=True, kw_only=True):
    kind = "page"

    title: str
    text: str = ""
    picture: str = ""
    more_pictures: tuple[str, ...] = ()
    """The pages of a PDF after its first."""
    everyone: bool = False
    readers: tuple[str, ...] = ()
    """The seats that may read it, when not everyone may."""
    on_table: bool = False
    """It lies open on its readers' table page."""

    @property
    def shown(self) -> bool:
        return self.everyone or bool(self.readers)

    @property
    def pictures(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.picture, *self.more_pictures)))

    def picturing(self, pictures: Sequence[str]) -> Self:
        first, *others = pictures or [""]
        return replace(self, picture=first, more_pictures=tuple(others))

    def seen_by(self, viewer: Viewer) -> Self | None:
        return self


def readable(board: Board) -> list[Page]:
    """The pages that the seat may read, newest first."""
    seat = board.seat.public_id
    pages = reversed(board.all(Page))
    return [page for page in pages if board.is_gm or page.everyone or seat in page.readers]
