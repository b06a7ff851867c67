"""A numbered list that lost an item must not jump from 1 to 3."""

import re
from collections.abc import Callable, Iterator

_ITEM = re.compile(r"[ \t>]*(\d{1,9})[.)][ \t]")


def new_numbers(source: str, is_kept: Callable[[int], bool]) -> Iterator[tuple[int, int, str]]:
    """Where the numbers of a source stand that follow a missing item, and what they become."""
    missing: dict[int, int] = {}
    at = 0
    for line in source.split("\n"):
        item, words = _ITEM.match(line), line.lstrip(" \t>")
        depth = len(line) - len(words)
        if words and missing and is_kept(at + depth):
            missing = {level: n for level, n in missing.items() if level < depth + bool(item)}
        if item and not is_kept(at + depth):
            missing[depth] = missing.get(depth, 0) + 1
        elif item and 0 < missing.get(depth, 0) < int(item[1]):
            yield at + depth, at + item.end(1), str(int(item[1]) - missing[depth])
        at += len(line) + 1
