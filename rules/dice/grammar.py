"""Reading dice notation: a sum of numbers and dice, each with an optional whole factor."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from rules.errors import RuleError

MAX_LENGTH = 200
MAX_DICE = 100
MAX_SIDES = 1000
MAX_NUMBER = 1_000_000

_SIGNS = str.maketrans(
    dict.fromkeys("−–—‐‑‒", "-")
    | dict.fromkeys("×x", "*")
    | dict.fromkeys("\u200b\u200e\u200f\u2060\ufeff", " ")
)
_DIE_WORD = re.compile("d[ée]s?")
# Spaces may stand between any two parts, but not inside a number: "1d6 2" is not a d62.
_TERM = re.compile(
    r"""\s* (?P<sign>[+-]?) \s*
    (?: (?P<before>\d+) \s* \* \s* )?
    (?: (?P<count>\d*) \s* d \s* (?P<sides>\d+|%)
        (?: \s* (?P<selection>kh|kl|k|dh|dl|d|ph|pl) \s* (?P<selected>\d*) )?
      | (?P<number>\d+) )
    (?: \s* \* \s* (?P<after>\d+) )? \s*""",
    re.VERBOSE | re.ASCII,
)


class Part(NamedTuple):
    """`dice` of which `keep` count, or with no dice a plain `number`."""

    sign: int = 1
    number: int = 0
    dice: int = 0
    sides: int = 0
    keep: int = 0
    highest: bool = True
    factor: int = 1


def parse(notation: str) -> tuple[Part, ...]:
    if not isinstance(notation, str):
        raise RuleError("bad_notation", near="")
    if len(notation) > MAX_LENGTH:
        raise RuleError("notation_too_long", limit=MAX_LENGTH)
    return _parse(notation)


@lru_cache(maxsize=512)
def _parse(notation: str) -> tuple[Part, ...]:
    text = _plain(notation)
    if not text:
        raise RuleError("empty_notation")
    parts: list[Part] = []
    position = 0
    while position < len(text):
        match = _TERM.match(text, position)
        if match is None or (parts and not match["sign"]):
            raise RuleError("bad_notation", near=text[position:][:20])
        parts.append(_part(match))
        position = match.end()
    dice = sum(part.dice for part in parts)
    if dice > MAX_DICE:
        raise RuleError("too_many_dice", limit=MAX_DICE)
    return tuple(parts)


def _plain(notation: str) -> str:
    """Undo what keyboards do: capitals, typographic signs, full-width forms, a final stop."""
    if not notation.isascii():
        # Normalising would read "d6²" as a d62, and ² has a key of its own in France.
        if any(unicodedata.category(letter) == "No" for letter in notation):
            raise RuleError("bad_notation", near=notation[:20])
        notation = unicodedata.normalize("NFKC", notation)
    text = _DIE_WORD.sub("d", notation.lower().translate(_SIGNS))
    return " ".join(text.split()).rstrip(". 。")


def _part(match: re.Match[str]) -> Part:
    sign = -1 if match["sign"] == "-" else 1
    factor = _bounded(int(match["before"] or 1) * int(match["after"] or 1))
    if match["number"]:
        return Part(sign, _bounded(int(match["number"]) * factor))
    count = int(match["count"] or 1)
    sides = 100 if match["sides"] == "%" else int(match["sides"])
    if count == 0:
        raise RuleError("no_dice")
    if sides == 0:
        raise RuleError("bad_die", sides=sides)
    if sides > MAX_SIDES:
        raise RuleError("too_many_sides", limit=MAX_SIDES)
    keep, highest = _kept(count, match["selection"], int(match["selected"] or 1))
    return Part(sign, 0, count, sides, keep, highest, factor)


def _kept(count: int, selection: str | None, selected: int) -> tuple[int, bool]:
    """Dropping the lowest is keeping the highest of the rest, and the reverse."""
    if selection is None:
        return count, True
    keep = selected if selection.startswith("k") else count - selected
    if not 1 <= keep <= count:
        raise RuleError("bad_keep", count=count)
    return keep, selection in ("kh", "k", "dl", "d", "pl")


def _bounded(number: int) -> int:
    if number > MAX_NUMBER:
        raise RuleError("number_too_large", limit=MAX_NUMBER)
    return number
