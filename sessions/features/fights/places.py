"""A fight as one viewer reads it: its places, which seldom change, and where the turn stands."""

from collections import Counter
from dataclasses import dataclass
from itertools import groupby

from characters.models import Character
from rules import turns
from sessions.features.fights.game_rules import fight_of
from sessions.features.fights.health import KnownHealth, calm_fight
from sessions.features.fights.joining import kind_of
from sessions.features.fights.state import Fight
from sessions.frame.journal.board import Board
from sessions.frame.journal.once import once_a_board


@dataclass(frozen=True)
class Place:
    """A line of the order: one fighter, or a group."""

    fighters: list[Character]
    total: int | None
    tied: bool

    @property
    def id(self) -> str:
        return self.fighters[0].public_id

    @property
    def name(self) -> str:
        name, count = self.fighters[0].name, len(self.fighters)
        return f"{kind_of(name)} ×{count}" if count > 1 else name


@dataclass(frozen=True)
class Moment:
    fight: Fight
    current: Place | None
    next: Place | None

    def mark(self, key: str) -> str:
        """What the place with this id is to the turn under way."""
        if self.current and self.current.id == key:
            return "current"
        if self.next and self.next.id == key:
            return "next"
        return "delaying" if key in self.fight.delayed and key not in self.fight.done else ""


@once_a_board
def places(board: Board) -> dict[str, Place]:
    """In order, by id. They follow neither the turn nor any sheet."""
    fight = calm_fight(board) or Fight()
    by_unit = groupby(fight.in_play(board), lambda character: fight.unit(character.public_id))
    units = [list(characters) for _unit, characters in by_unit]
    totals = [fight.totals[unit[0].public_id] for unit in units]
    counts = Counter(totals)
    found = (
        Place(unit, total if fight.open_totals else None, counts[total] > 1)
        for unit, total in zip(units, totals, strict=True)
    )
    return {place.id: place for place in found}


@once_a_board
def moment(board: Board) -> Moment | None:
    if (fight := fight_of(board)) is None:
        return None
    order = fight.fighters(board, KnownHealth(board, fight).down)
    following = turns.upcoming(order, fight.clock(order))
    by_unit = {fight.unit(key): place for key, place in places(board).items()}
    return Moment(
        fight,
        current=by_unit.get(fight.unit(fight.turn)),
        next=by_unit.get(fight.unit(following.who)) if following else None,
    )
