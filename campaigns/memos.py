"""Results kept under a key, for work that needs more than its key to be done."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Generic, TypeVar

T = TypeVar("T")


class Memo(Generic[T]):
    """It keeps the `size` results last asked for. A key must hold all that its result rests on."""

    def __init__(self, size: int) -> None:
        self._place: Callable[[Hashable], list[T]] = lru_cache(size)(lambda key: [])

    def get(self, key: Hashable, work: Callable[[], T]) -> T:
        place = self._place(key)
        if not place:
            place.append(work())
        return place[0]
