"""What the log says of an opposed check. A hidden side shows its dice, and nothing else."""

import dataclasses
from collections.abc import Iterator
from functools import lru_cache
from typing import Self

import msgspec
from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from rules import fukai
from sessions.frame.journal.facts import Facts, Luck, Outcome, Who
from sessions.frame.journal.play import Consequential, Play
from sessions.games.fukai.throws import Throw, land_fumble

# Working them out takes longer than all the rest of a roll.
_odds_of_winning = lru_cache(maxsize=1024)(fukai.opposed_odds)


class Challenged(Facts, frozen=True, kw_only=True):
    kind = "fukai.challenge"
    heading = _("Call for an opposed check")
    template = "sessions/fukai/entries/challenge.html"

    sides: tuple[Who | None, Who | None]
    """None for a hidden character."""


class Committed(Facts, frozen=True, kw_only=True):
    """The first side's roll. Players wait for it, or the second would know what to spend."""

    kind = "fukai.opposed-side"
    heading = _("First side of an opposed check")
    template = "sessions/fukai/entries/committed.html"
    is_roll = True
    minor = True

    throw: Throw | None

    def veiled(self) -> Self:
        return replace(self, throw=None)


class Side(msgspec.Struct, frozen=True, kw_only=True):
    who: Who | None
    throw: Throw
    hidden: bool = False
    typed: bool = False

    def veiled(self) -> Self:
        throw = self.throw.veiled()
        if self.hidden:
            return replace(self, who=None, throw=replace(throw, label="", check=None))
        return replace(self, throw=throw)


class Opposed(Consequential, frozen=True, kw_only=True):
    kind = "fukai.opposed"
    heading = _("Opposed check")
    template = "sessions/fukai/entries/opposed.html"
    is_roll = True

    sides: tuple[Side, Side]
    rerolls: tuple[tuple[fukai.Check, fukai.Check], ...] = ()
    winner: int | None
    """None on a tie that the sides must roll again themselves."""

    @property
    def victor(self) -> Side | None:
        return None if self.winner is None else self.sides[self.winner]

    @property
    def ties(self) -> list[list[tuple[Side, fukai.Check, list[tuple[int, int]]]]]:
        """Each re-roll, side by side, with the dice as (sides, face)."""
        return [
            [
                (side, check, list(_dice(check)))
                for side, check in zip(self.sides, pair, strict=True)
            ]
            for pair in self.rerolls
        ]

    def checks(self, index: int) -> list[fukai.Check]:
        return [self.sides[index].throw.result, *(pair[index] for pair in self.rerolls)]

    def _fumbles(self) -> Iterator[tuple[Side, int]]:
        for index, side in enumerate(self.sides):
            times = sum(check.fumbled for check in self.checks(index))
            if times and not side.throw.non_player:
                yield side, times

    def land(self, play: Play) -> None:
        for side, times in self._fumbles():
            land_fumble(play, side.who, side.throw.rolled.item_in_use, times)

    def has_consequences(self) -> bool:
        return any(self._fumbles())

    def veiled(self) -> Self:
        return replace(self, sides=(self.sides[0].veiled(), self.sides[1].veiled()))

    def verdict(self) -> Outcome | None:
        fumbled = any(check.fumbled for index in (0, 1) for check in self.checks(index))
        return Outcome.FUMBLE if fumbled else None

    def luck(self) -> tuple[Luck, ...]:
        """Each side's first throw, which carries the victory or the defeat, then the re-rolls."""
        rerolls = (
            _throw(side, check)
            for pair in self.rerolls
            for side, check in zip(self.sides, pair, strict=True)
        )
        return self._opening(0), self._opening(1), *rerolls

    def _opening(self, index: int) -> Luck:
        throw = _throw(self.sides[index], self.sides[index].throw.result)
        if self.winner is None:
            return throw
        won = self.winner == index
        outcome = throw.outcome or (Outcome.SUCCESS if won else Outcome.FAILURE)
        odds = dict(throw.odds or {})
        # Real dice settle a tie in a later entry, so the odds of a whole check would not fit.
        if not any(side.typed for side in self.sides):
            first, second = (side.throw.result for side in self.sides)
            wins = _odds_of_winning(first.dice, second.dice, (first.bonus, second.bonus))[index]
            odds |= {Outcome.SUCCESS: wins, Outcome.FAILURE: 1 - wins}
        return dataclasses.replace(throw, outcome=outcome, odds=odds, won=won)


def _throw(side: Side, check: fukai.Check) -> Luck:
    """Only totals decide, so there is no critical; a fumble still costs."""
    odds = {Outcome.FUMBLE: fukai.odds(check.dice)[fukai.Outcome.FUMBLE]}
    outcome = Outcome.FUMBLE if check.fumbled else None
    return Luck(side.who, tuple(_dice(check)), outcome, odds, typed=side.typed)


def _dice(check: fukai.Check) -> Iterator[tuple[int, int]]:
    return zip(check.dice, check.faces, strict=True)
