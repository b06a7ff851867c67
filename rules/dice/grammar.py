"""Reading dice notation: sums and products of numbers, dice and brackets."""

import re
import unicodedata
from functools import lru_cache
from math import prod

from rules.dice.comments import LABEL, split_comment, unwrap
from rules.dice.formatting import write
from rules.dice.parts import Explosion, Expression, Part, Pool, pools
from rules.errors import RuleError

MAX_LENGTH = 200
MAX_DICE = 100
MAX_SIDES = 1000
MAX_NUMBER = 1_000_000
MAX_TOTAL = 10**12
MAX_DEPTH = 10

_SIGNS = str.maketrans(
    dict.fromkeys("−–—‐‑‒", "-")
    | dict.fromkeys("×x", "*")
    | dict.fromkeys("\u200b\u200e\u200f\u2060\ufeff", " ")
)
_DIE_WORD = re.compile("d[ée]s?")


def _token(pattern: str) -> re.Pattern[str]:
    """Spaces may stand between any two tokens, but not inside a number: "1d6 2" is not a d62."""
    return re.compile(rf"\s* (?:{pattern}) \s*", re.VERBOSE | re.ASCII)


_SIGN, _TIMES, _OPEN, _CLOSE = map(_token, (r"\+ \s* - | - \s* - | [+-]", r"\*", r"\(", r"\)"))
_NUMBER = _token(r"\d+")
_DICE = _token(r"(\d*) \s* d \s* (\d+|%)")
_SELECTION = _token(r"(kh|kl|k|dh|dl|d|ph|pl) \s* (\d*) | - \s* ([lh])")
_MINIMUM = _token(r"min? \s* (\d+)")
_EXPLOSION = _token("!")
_LABEL = _token(r"\[\]")


def parse(notation: str) -> Expression:
    if not isinstance(notation, str):
        raise RuleError("bad_notation", near="")
    if len(notation) > MAX_LENGTH:
        raise RuleError("notation_too_long", limit=MAX_LENGTH)
    return _parse(notation)


@lru_cache(maxsize=512)
def _parse(notation: str) -> Expression:
    text, comment = unwrap(notation)
    try:
        parts = _Reader(text).whole()
    except RuleError:
        text, words = split_comment(text)
        parts, comment = _Reader(text).whole(), f"{words} {comment}".strip()
    dice = sum(pool.dice for pool in pools(parts))
    if dice > MAX_DICE:
        raise RuleError("too_many_dice", limit=MAX_DICE)
    if _largest(parts) > MAX_TOTAL:
        raise RuleError("number_too_large", limit=MAX_TOTAL)
    return Expression(parts, write(parts), comment, dice)


def _plain(notation: str) -> str:
    """Undo what keyboards do: capitals, typographic signs, full-width forms, a final stop."""
    if not notation.isascii():
        # Normalising would read "d6²" as a d62, and ² has a key of its own in France.
        if any(unicodedata.category(letter) == "No" for letter in notation):
            raise RuleError("bad_notation", near=notation[:20])
        notation = unicodedata.normalize("NFKC", notation)
    text = _DIE_WORD.sub("d", notation.lower().translate(_SIGNS))
    return " ".join(text.split()).rstrip(". 。")


class _Reader:
    """One method for each level of the grammar. Labels are set aside, to keep their spelling."""

    def __init__(self, text: str) -> None:
        self.labels = iter(LABEL.findall(text))
        self.text = _plain(LABEL.sub("[]", text))
        self.position = 0

    def whole(self) -> tuple[Part, ...]:
        if not self.text:
            raise RuleError("empty_notation")
        parts = self.sum(depth=0)
        if self.position < len(self.text):
            raise self.lost()
        return parts

    def take(self, token: re.Pattern[str]) -> re.Match[str] | None:
        if match := token.match(self.text, self.position):
            self.position = match.end()
        return match

    def lost(self) -> RuleError:
        return RuleError("bad_notation", near=self.text[self.position :][:20] or self.text[-20:])

    def sum(self, depth: int) -> tuple[Part, ...]:
        parts: list[Part] = []
        while (sign := self.take(_SIGN)) or not parts:
            minuses = sign[0].count("-") if sign else 0
            parts.append(self.product(depth)._replace(sign=-1 if minuses == 1 else 1))
        return tuple(parts)

    def product(self, depth: int) -> Part:
        labels, operands = self.label(), [self.operand(depth)]
        labels += self.label()
        while self.take(_TIMES):
            operands.append(self.operand(depth))
            labels += self.label()
        label = ", ".join(labels)
        others = [one for one in operands if one.pool or one.group]
        number = prod(one.number for one in operands if not (one.pool or one.group))
        if number > MAX_NUMBER:
            raise RuleError("number_too_large", limit=MAX_NUMBER)
        if not others:
            return Part(number=number, label=label)
        return others[0]._replace(factor=number, times=tuple(others[1:]), label=label)

    def label(self) -> list[str]:
        words = next(self.labels, "").split() if self.take(_LABEL) else []
        return [" ".join(words)] if words else []

    def operand(self, depth: int) -> Part:
        if dice := self.take(_DICE):
            return Part(pool=self.pool(int(dice[1] or 1), 100 if dice[2] == "%" else int(dice[2])))
        if number := self.take(_NUMBER):
            return Part(number=int(number[0]))
        if not self.take(_OPEN):
            raise self.lost()
        if depth == MAX_DEPTH:
            raise RuleError("too_many_brackets", limit=MAX_DEPTH)
        group = self.sum(depth + 1)
        if not self.take(_CLOSE):
            raise self.lost()
        return Part(group=group)

    def pool(self, count: int, sides: int) -> Pool:
        """Its modifiers come in any order, each at most once."""
        if count == 0:
            raise RuleError("no_dice")
        if sides == 0:
            raise RuleError("bad_die", sides=sides)
        if sides > MAX_SIDES:
            raise RuleError("too_many_sides", limit=MAX_SIDES)
        pool, unused = Pool(count, sides, count), {_SELECTION, _MINIMUM, _EXPLOSION}
        while match := next(filter(None, map(self.take, unused)), None):
            unused.remove(match.re)
            if match.re is _SELECTION:
                pool = _selecting(pool, match[1] or f"d{match[3]}", int(match[2] or 1))
            elif match.re is _MINIMUM:
                pool = _raising(pool, int(match[1]))
            else:
                pool = _exploding(pool)
        return pool


def _selecting(pool: Pool, selection: str, selected: int) -> Pool:
    """Dropping the lowest is keeping the highest of the rest, and the reverse."""
    keeps = selection.startswith("k")
    keep = selected if keeps else pool.dice - selected
    if not 1 <= keep <= pool.dice:
        raise RuleError("bad_keep", count=pool.dice)
    highest = selection in ("kh", "k", "dl", "d", "pl")
    return pool._replace(keep=keep, highest=highest, keeps_extra=not (keeps and pool.explosion))


def _raising(pool: Pool, minimum: int) -> Pool:
    if minimum > pool.sides:
        raise RuleError("bad_minimum", sides=pool.sides, minimum=minimum)
    return pool._replace(minimum=minimum)


def _exploding(pool: Pool) -> Pool:
    if pool.sides == 1:
        raise RuleError("too_many_explosions", limit=MAX_DICE)
    return pool._replace(explosion=Explosion.AFTER if pool.keep < pool.dice else Explosion.BEFORE)


def _largest(parts: tuple[Part, ...]) -> int:
    """A bound on the total, which a product of dice could take beyond what a number holds."""
    total = 0
    for part in parts:
        size = part.number + _largest(part.group)
        if pool := part.pool:
            size = pool.sides * (MAX_DICE if pool.explosion else pool.dice)
        total += size * max(part.factor, 1) * prod(_largest((one,)) for one in part.times)
    return total
