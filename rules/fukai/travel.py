"""The travel table: what each outcome of orientation, march and camp does."""

from dataclasses import dataclass
from fractions import Fraction

from rules.arguments import member, whole
from rules.fukai.checks import Outcome
from rules.fukai.concentration import share
from rules.fukai.guards import positive


@dataclass(frozen=True)
class Recovery:
    """The pools after the night, and the modifier to tomorrow's condition check."""

    pv: int
    pe: int
    next_condition: int = 0


def distance_covered(pace: int | Fraction, multiplier: int | Fraction, outcome: str) -> Fraction:
    """A day in one landscape. A critical ignores its slowing; a failure halves; a fumble is 0."""
    pace, multiplier = positive(pace, "pace"), positive(multiplier, "multiplier")
    match member(Outcome, outcome, "outcome"):
        case Outcome.CRITICAL:
            return pace * max(multiplier, Fraction(1))
        case Outcome.FAILURE:
            return pace * multiplier / 2
        case Outcome.FUMBLE:
            return Fraction(0)
        case _:
            return pace * multiplier


def next_orientation_bonus(outcome: str) -> int:
    """A failure, but not a fumble, gives +1 to tomorrow's orientation."""
    return int(member(Outcome, outcome, "outcome") == Outcome.FAILURE)


def march_loss(pv: int, outcome: str, *, round_up: bool = False) -> int:
    """A quarter of current PV on a failure, and half on a fumble."""
    whole(pv, "pv", 0)
    match member(Outcome, outcome, "outcome"):
        case Outcome.FAILURE:
            return share(pv, 4, round_up)
        case Outcome.FUMBLE:
            return share(pv, 2, round_up)
        case _:
            return 0


def camp_recovery(pv: int, max_pv: int, pe: int, max_pe: int, outcome: str) -> Recovery:
    """Recovery stops at the maximum, and doubling is literal: 0 PV stay 0."""
    whole(pv, "pv", 0, whole(max_pv, "max_pv", 0))
    whole(pe, "pe", 0, whole(max_pe, "max_pe", 0))
    match member(Outcome, outcome, "outcome"):
        case Outcome.CRITICAL:
            return Recovery(max_pv, max_pe, 1)
        case Outcome.FAILURE:
            return Recovery(min(max_pv, pv + 2), min(max_pe, pe + 2))
        case Outcome.FUMBLE:
            return Recovery(pv, pe, -1)
        case _:
            return Recovery(min(max_pv, 2 * pv), max_pe)
