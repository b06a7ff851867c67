"""The last few long texts are remembered, so that one read before the lock costs little in it."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Concatenate, ParamSpec, TypeVar, cast

P = ParamSpec("P")
T = TypeVar("T")

LONG = 10_000
REMEMBERED = 6


def is_long(text: str) -> bool:
    return len(text) >= LONG


def remembered(work: Callable[Concatenate[str, P], T]) -> Callable[Concatenate[str, P], T]:
    """For a pure function of a text and of hashable values. Never change what it returns."""
    kept = cast("Callable[Concatenate[str, P], T]", lru_cache(REMEMBERED)(work))

    @wraps(work)
    def recall(text: str, /, *arguments: P.args, **options: P.kwargs) -> T:
        return (kept if is_long(text) else work)(text, *arguments, **options)

    return recall
