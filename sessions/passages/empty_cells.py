"""Tells a table's empty cell, typed `||`, from the bars around a secret."""

import re
from collections.abc import Iterator

_RULE = re.compile(r"\|?(?: *:?-+:? *\|)* *:?-+:? *\|?")
_BARS = re.compile(r"(?<!\\)\|+")
_OPENING = re.compile(r"\s\|\|[^\s|]")


def rows_without_secrets(text: str) -> Iterator[int]:
    """Where the rows start that need every bar to fill their columns: marks leave them short."""
    lines = text.split("\n") if "||" in text else []
    rows = [line.strip(" \t\r>") for line in lines]
    at = columns = 0
    for line, row, below in zip(lines, rows, [*rows[1:], ""], strict=False):
        if "|" in below and _RULE.fullmatch(below):
            columns = below.strip("|").count("|") + 1
        elif "|" not in row:
            columns = 0
        if columns and _is_full(row, columns):
            yield at
        at += len(line) + 1


def _is_full(row: str, columns: int) -> bool:
    runs = [len(run) for run in _BARS.findall(row)]
    if not (row.startswith("|") and row.endswith("|")) or sum(runs) != columns + 1:
        return False
    wrapped = len(runs) > 1 and runs[0] > 1 and runs[-1] > 1 and max(runs[1:-1], default=1) == 1
    return not wrapped and not _OPENING.search(row)
