"""What many parts of one screen need alike is worked out once."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar
from weakref import WeakKeyDictionary

from sessions.frame.journal.board import Board

T = TypeVar("T")


def once_a_board(work: Callable[[Board], T]) -> Callable[[Board], T]:
    """Every fragment that asks follows what the first has read.

    It is for drawing alone, since a `Play` changes. The result must not hold the board.
    """
    known: WeakKeyDictionary[Board, tuple[T, frozenset[str]]] = WeakKeyDictionary()

    @wraps(work)
    def recall(board: Board) -> T:
        read = board.rows.read
        if board not in known:
            before = set(read)
            read.clear()
            known[board] = work(board), frozenset(read)
            read.update(before)
        value, topics = known[board]
        read.update(topics)
        return value

    return recall
