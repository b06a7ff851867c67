"""How many throws of a table's die lead to each of its rows."""

import re
from collections.abc import Mapping, Sequence
from itertools import accumulate, product

from rules.draws.ranges import Range
from rules.errors import RuleError

MAX_DICE = 20
MAX_TOTAL = 10_000

DICE = r"(?:[1-9][0-9]{0,3})?d(?:[1-9][0-9]{0,5}|%)"
DIE = re.compile(rf"(?<!\w){DICE}(?: ?\+ ?{DICE}){{0,4}}(?: ?[+-] ?[0-9]{{1,3}})?(?!\w)", re.I)
DIGIT_DICE = ("d44", "d66", "d88", "d666")
"""Dice read side by side, as tens and units."""
COMMON_SIDES = (4, 6, 8, 10, 12, 20)


def die_in(text: str) -> str | None:
    """The die that a header or a title names, such as "2d6"."""
    found = DIE.search(text)
    return found[0].lower().replace(" ", "").replace("%", "100") if found else None


def throws(die: str) -> dict[int, int]:
    """How many throws give each result, from the lowest."""
    if (digits := die.removeprefix("1")) in DIGIT_DICE:
        faces = product(*("123456789"[: int(sides)] for sides in digits[1:]))
        return {int("".join(throw)): 1 for throw in faces}
    terms = [term.partition("d") for term in re.findall(r"[+-]?[^+-]+", die)]
    bonus = sum(int(number) for number, d, _ in terms if not d)
    dice = [int(sides) for count, d, sides in terms if d for _ in range(int(count.strip("+") or 1))]
    if len(dice) > MAX_DICE or sum(dice) > MAX_TOTAL:
        raise RuleError("draw_die_too_large", die=die, dice=MAX_DICE, total=MAX_TOTAL)
    counts = [1]
    for sides in dice:
        sums = [0] * sides + list(accumulate(counts + [0] * (sides - 1)))
        counts = [later - earlier for earlier, later in zip(sums, sums[sides:], strict=False)]
    return dict(enumerate(counts, len(dice) + bonus))


def weights(ranges: Sequence[tuple[int, Range]], die: str | None = None) -> list[int]:
    """The throws for each range, given with its line. Every result must lead to exactly one."""
    for line, written in ranges:
        if written.low > written.high:
            raise RuleError("draw_reversed", line=line, low=written.low, high=written.high)
    die = die or _likely_die([written for _, written in ranges])
    results = _results(die, min(written.low for _, written in ranges))
    lowest, highest = min(results), max(results)
    lines: dict[int, int] = {}
    found: list[int] = []
    dashed = [written for _, written in ranges if written.dashed]
    for line, written in ranges:
        or_less = written.or_less or (written.dashed and len(dashed) == 1 and not found)
        low = lowest if or_less else written.low
        high = highest if written.or_more else written.high
        own = [result for result in range(low, high + 1) if result in results]
        if not own or low < lowest or high > highest:
            raise RuleError("draw_off_die", line=line, die=die, low=lowest, high=highest)
        if shared := [result for result in own if result in lines]:
            raise RuleError("draw_overlap", line=line, other=lines[shared[0]], result=shared[0])
        lines |= dict.fromkeys(own, line)
        found.append(sum(results[result] for result in own))
    _refuse_gap(list(results), lines)
    return found


def _results(die: str, start: int) -> dict[int, int]:
    """One die may be numbered from 0, and a "d66" that starts at 1 has sixty-six faces."""
    if start <= 1 and (single := re.fullmatch(r"1?d([0-9]{1,4})", die)):
        return dict.fromkeys(range(start, start + int(single[1])), 1)
    return throws(die)


def _likely_die(ranges: Sequence[Range]) -> str:
    """With none named, 2 to 12 is 2d6 and 11 to 66 is d66. Every other table has one even die."""
    ends = [end for written in ranges for end in (written.low, written.high)]
    low, high = min(ends), max(ends)
    if (low, high) == (11, 66) and all(1 <= end % 10 <= 6 for end in ends):
        return "d66"
    if low in (2, 3) and high in (low * sides for sides in COMMON_SIDES):
        return f"{low}d{high // low}"
    return f"d{high + 1 if low == 0 else high}"


def _refuse_gap(results: list[int], lines: Mapping[int, int]) -> None:
    """Names the first results that lead nowhere, and the row next to them."""
    start = next((place for place, result in enumerate(results) if result not in lines), None)
    if start is None:
        return
    end = next((place for place in range(start, len(results)) if results[place] in lines), 0)
    neighbour = lines[results[end or start - 1]]
    raise RuleError("draw_gap", line=neighbour, low=results[start], high=results[end - 1])
