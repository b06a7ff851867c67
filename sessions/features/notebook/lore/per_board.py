"""What a page needs once, however many locks and buttons it holds."""

from collections.abc import Callable, Hashable
from typing import Generic, TypeVar
from weakref import WeakKeyDictionary

from sessions.frame.journal.board import Board

T = TypeVar("T")


class PerBoard(Generic[T]):
    """Values that are forgotten with their board, and must not refer to it."""

    def __init__(self) -> None:
        self._known: WeakKeyDictionary[Board, dict[Hashable, T]] = WeakKeyDictionary()

    def get(self, board: Board, key: Hashable, make: Callable[[], T]) -> T:
        known = self._known.setdefault(board, {})
        if key not in known:
            known[key] = make()
        return known[key]
