"""Drawing a row, then the dice and the other tables that it names."""

import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from math import lcm

from rules import dice
from rules.draws.rows import Row
from rules.errors import RuleError

MAX_DEPTH = 10
MAX_DRAWS = 100
MAX_ROLLS = 200
MAX_RESULT = 20_000

DRAW = r"\{ ?(?:draw|tirage|tirer|table)\s?:(?P<table>[^{}\n]{1,200})\}"
NOTATION = re.compile(
    "|".join(
        (
            DRAW,
            r"\{ ?(?:(?:dice|roll|d[ée]s?|lancer)\s?:)?\s?"
            r"(?P<braced>[0-9(]*d[0-9%][^{}\n]{0,200})\}",
            r"\[\[(?:/r(?:oll)? )?(?P<bracketed>[0-9]{1,4}d[0-9][0-9d+*khl -]{0,40})\]\]",
            # Dice in a link or in another button are not the row's own.
            r"\[\[[^\[\]\n]{1,600}\]\]|\{[^{}\n]{1,200}\}",
            r"(?<![\w/])(?P<bare>[0-9]{1,4}d[0-9]{1,4}(?:[+-][0-9]{1,4}(?:d[0-9]{1,4})?){0,4}"
            r"(?: ?[x×*] ?[0-9]{1,6})?)(?!\w)",
        )
    ),
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Table:
    """`taken` holds the places of the rows that are out, or is None where rows may repeat."""

    key: str
    name: str
    rows: tuple[Row, ...]
    taken: frozenset[int] | None = None


@dataclass(frozen=True)
class Draw:
    """`picks` holds each table's key with the place of its row, the first table's first."""

    text: str
    picks: tuple[tuple[str, int], ...]
    rolls: tuple[dice.Roll, ...]


Finder = Callable[[str, Table], Table | None]
"""The table that a name means, in a row of another."""


def left(rows: Sequence[Row], taken: Collection[int] = ()) -> list[int]:
    """The places of the rows that can still be drawn."""
    return [place for place, row in enumerate(rows) if row.chance and place not in taken]


def draw(table: Table, find: Finder = lambda name, origin: None, *, roller: dice.Roller) -> Draw:
    """One row, with its dice rolled and each `{draw: name}` drawn, from left to right.

    The rows that are left share the chances of those that are out, in proportion to their own.
    """
    drawing = _Drawing(find, roller)
    text = drawing.row_of(table, depth=0)
    return Draw(text, tuple(drawing.picks), tuple(drawing.rolls))


class _Drawing:
    def __init__(self, find: Finder, roller: dice.Roller) -> None:
        self.find, self.roller = find, roller
        self.picks: list[tuple[str, int]] = []
        self.rolls: list[dice.Roll] = []
        self.length = 0

    def row_of(self, table: Table, depth: int) -> str:
        if depth > MAX_DEPTH:
            raise RuleError("draw_too_deep", table=table.name, limit=MAX_DEPTH)
        if len(self.picks) > MAX_DRAWS:
            raise RuleError("draw_too_many_draws", limit=MAX_DRAWS)
        place = self._pick(table)
        self.picks.append((table.key, place))
        text = table.rows[place].text
        self.length += len(text)
        if self.length > MAX_RESULT:
            raise RuleError("draw_result_too_long", limit=MAX_RESULT)
        return NOTATION.sub(lambda found: self._filled(found, table, depth), text)

    def _pick(self, table: Table) -> int:
        just_drawn = {place for key, place in self.picks if key == table.key}
        places = left(table.rows, () if table.taken is None else table.taken | just_drawn)
        if not places:
            raise RuleError("draw_exhausted", table=table.name)
        throws = lcm(*(row.chance.denominator for row in table.rows))
        weights = [int(table.rows[place].chance * throws) for place in places]
        face = self.roller.face(sum(weights))
        for place, weight in zip(places[:-1], weights, strict=False):
            if (face := face - weight) <= 0:
                return place
        return places[-1]

    def _filled(self, found: re.Match[str], origin: Table, depth: int) -> str:
        if name := found["table"]:
            if (table := self.find(name.strip(), origin)) is None:
                raise RuleError("draw_unknown_table", name=name.strip(), table=origin.name)
            return self.row_of(table, depth + 1)
        notation = (
            found["braced"] or found["bracketed"] or re.sub("[xX×]", "*", found["bare"] or "")
        )
        if not _is_dice(notation):
            return found[0]
        if len(self.rolls) >= MAX_ROLLS:
            raise RuleError("draw_too_many_rolls", limit=MAX_ROLLS)
        self.rolls.append(roll := dice.roll(notation, roller=self.roller))
        return f"{roll.total} {roll.comment}".strip()


def _is_dice(notation: str) -> bool:
    try:
        return bool(dice.dice_in(notation))
    except RuleError:
        return False
