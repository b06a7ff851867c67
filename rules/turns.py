"""Turns in a fight, for any game. All of it is a house default.

Turns are dealt in order, to each standing fighter or group once a round. Players must not be able
to tell that a hidden fighter is acting, so they go on seeing the turn before; and one who ends
theirs at once sees the next in sight, while the hidden turns in between wait for the GM. A round
in which players saw no turn is played again under the same number.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import dropwhile

from rules.errors import RuleError


@dataclass(frozen=True)
class Fighter:
    """Those of one `group` stand side by side in the order, and share a turn."""

    id: str
    group: str = ""
    down: bool = False
    hidden: bool = False

    @property
    def unit(self) -> str:
        return self.group or self.id


Order = Sequence[Fighter]


@dataclass(frozen=True)
class Turn:
    """Round 0 is before the fight's first turn. A turn is `late` if it was delayed."""

    who: str = ""
    round: int = 0
    late: bool = False


@dataclass(frozen=True)
class Clock:
    """Where a fight stands. The three lists are about the round of the last turn dealt."""

    open: tuple[Turn, ...] = ()
    """The turn under way, then those that were dealt and wait for it."""
    seen: Turn = Turn()
    """The last turn that players saw begin."""
    done: tuple[str, ...] = ()
    """Those who were dealt their turn or passed over, in that order."""
    due: tuple[str, ...] = ()
    """Those who are sure of a turn, wherever they are moved to."""
    delayed: tuple[str, ...] = ()
    repeats: int = 0
    """How many rounds went uncounted, because players saw nothing of them."""

    @property
    def now(self) -> Turn:
        return self.open[0] if self.open else Turn()

    @property
    def last_dealt(self) -> Turn:
        return self.open[-1] if self.open else Turn()


def next_turn(order: Order, clock: Clock) -> Clock:
    """The GM ends the turn under way."""
    units = {fighter.unit for fighter in order if not fighter.down}
    able = {fighter.id for fighter in order if fighter.unit in units}
    clock = replace(clock, seen=seen_turn(order, clock))
    waiting = tuple(dropwhile(lambda turn: turn.who not in able, clock.open[1:]))
    if not waiting:
        clock = _deal(order, clock)
        waiting = (clock.last_dealt,)
    return _with_open(order, clock, waiting)


def end_turn(order: Order, clock: Clock) -> Clock:
    """A player ends the turn that players see."""
    shown = {fighter.id for fighter in order if not fighter.hidden}
    if all(fighter.down or fighter.hidden for fighter in order):
        raise RuleError("nobody_standing")
    ended = seen_turn(order, clock)
    clock = replace(clock, seen=ended)
    waiting = tuple(turn for turn in clock.open if turn != ended)
    while not any(turn.who in shown for turn in waiting):
        clock = _deal(order, clock)
        waiting += (clock.last_dealt,)
    return _with_open(order, clock, waiting)


def can_delay(order: Order, clock: Clock) -> bool:
    """Once a round, and only if someone is still to act in it."""
    turn = clock.now
    if turn.late or turn.round != clock.last_dealt.round or not _mates(order, turn.who):
        return False
    return len(clock.open) > 1 or any(not fighter.down for fighter in _to_come(order, clock))


def delay(order: Order, clock: Clock, who: str) -> Clock:
    """Give them another turn at the end of this round. The one under way must then be ended."""
    mates = _mates(order, who)
    done = tuple(key for key in clock.done if key not in mates)
    return replace(clock, done=done, due=clock.due + mates, delayed=clock.delayed + mates)


def upcoming(order: Order, clock: Clock) -> Turn | None:
    """The turn after this one, unless nobody stands."""
    return None if all(fighter.down for fighter in order) else next_turn(order, clock).now


def as_players_see(order: Order, clock: Clock) -> Clock:
    """The clock of a fight in which the hidden had never taken part."""
    shown = tuple(fighter.id for fighter in order if not fighter.hidden)
    seen = seen_turn(order, clock)
    if not seen.round:
        return Clock()
    seen = seen if seen.who in shown else Turn(round=seen.round)
    turns = tuple(turn for turn in clock.open if turn.who in shown) or (seen,)
    if turns[-1].round < clock.last_dealt.round:
        return Clock(turns, seen, done=shown)
    done, due, delayed = (
        tuple(key for key in keys if key in shown)
        for keys in (clock.done, clock.due, clock.delayed)
    )
    return Clock(turns, seen, done, due, delayed)


def rounds_after(start: Turn, rounds: int) -> Turn:
    """When an effect ends: as the same turn comes round again, that many rounds later."""
    return Turn(start.who, max(start.round, 1) + rounds)


def round_before(moment: Turn) -> Turn:
    return replace(moment, round=moment.round - 1)


def has_come(moment: Turn, clock: Clock) -> bool:
    """If its fighter has left the order, the moment comes when their round is over."""
    reached = not moment.who or moment.who in (*clock.done, *clock.delayed)
    return clock.last_dealt.round >= moment.round + (not reached)


def _mates(order: Order, who: str) -> tuple[str, ...]:
    units = {fighter.unit for fighter in order if fighter.id == who}
    return tuple(fighter.id for fighter in order if fighter.unit in units)


def seen_turn(order: Order, clock: Clock) -> Turn:
    """Whose turn players take it to be."""
    shown = {fighter.id for fighter in order if not fighter.hidden}
    return next((turn for turn in clock.open if turn.who in shown), clock.seen)


def _with_open(order: Order, clock: Clock, turns: tuple[Turn, ...]) -> Clock:
    clock = replace(clock, open=turns)
    return replace(clock, seen=seen_turn(order, clock))


def _to_come(order: Order, clock: Clock) -> list[Fighter]:
    """The rest of the round. A latecomer whose place has gone by waits for the next."""
    if not clock.open:
        return []
    places = {fighter.id: place for place, fighter in enumerate(order) if not fighter.hidden}
    in_place = (key for key in reversed(clock.done) if key not in clock.delayed)
    reached = next((places[key] for key in in_place if key in places), -1)
    coming = (
        fighter
        for place, fighter in enumerate(order)
        if fighter.id not in clock.done and (fighter.id in clock.due or place > reached)
    )
    lateness = {key: rank for rank, key in enumerate(clock.delayed, 1)}
    return sorted(coming, key=lambda fighter: lateness.get(fighter.id, 0))


def _deal(order: Order, clock: Clock) -> Clock:
    """Open the turn of the next who stands, in a new round if need be."""
    if all(fighter.down for fighter in order):
        raise RuleError("nobody_standing")
    count, coming = clock.last_dealt.round, _to_come(order, clock)
    if all(fighter.down for fighter in coming):
        unseen = clock.seen.round < count
        count, coming = count + (not unseen), list(order)
        clock = replace(clock, done=(), delayed=(), repeats=clock.repeats + unseen)
    first = next(fighter for fighter in coming if not fighter.down)
    mates = [fighter for fighter in coming if fighter.unit == first.unit]
    leader = min(mates, key=lambda fighter: (fighter.down, fighter.hidden))
    served = dict.fromkeys(fighter.id for fighter in (*coming[: coming.index(first)], *mates))
    return replace(
        clock,
        open=(*clock.open, Turn(leader.id, count, leader.id in clock.delayed)),
        done=(*clock.done, *served),
        due=tuple(fighter.id for fighter in coming if fighter.id not in served),
    )
