from sessions.journal.board import Board
from sessions.journal.state import State


class Page(State, frozen=True, kw_only=True):
    kind = "page"

    title: str
    text: str = ""
    picture: str = ""
    everyone: bool = False
    readers: tuple[str, ...] = ()
    """The seats that may read it, when not everyone may."""
    on_table: bool = False
    """It lies open on its readers' table page."""

    @property
    def shown(self) -> bool:
        return self.everyone or bool(self.readers)


def readable(board: Board) -> list[Page]:
    """The pages that the seat may read, newest first."""
    seat = board.seat.public_id
    pages = reversed(board.all(Page))
    return [page for page in pages if board.is_gm or page.everyone or seat in page.readers]
