"""Counters that move by themselves each morning of a journey, and their forecast."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from rules import counters, fukai
from sessions.features.counters.state import Counter, move
from sessions.frame.journal.board import Board
from sessions.frame.journal.play import Play
from sessions.games.fukai.travel.state import Trip


def _daily_move(board: Board, counter: Counter) -> int:
    return counters.daily_move(counter.daily, each=counter.each, travellers=len(board.present))


def move_counters(play: Play) -> None:
    """They belong to the step that begins the day, and are undone with it."""
    for counter in play.every(Counter):
        if by := _daily_move(play, counter):
            move(play, counter, by)


@dataclass(frozen=True)
class Supply:
    """`chances` holds, for each forecast, that of arriving within its `days`."""

    counter: Counter
    move: int
    days: int
    chances: list[Fraction]


def supplies(board: Board, forecasts: Sequence[fukai.Forecast]) -> list[Supply]:
    trip = board.one(Trip)
    # Until the party has moved, a forecast's first day is today, which is already paid for.
    begun = trip is not None and trip.journey.step in (fukai.Step.CONDITION, fukai.Step.ORIENTATION)
    found = []
    for counter in board.all(Counter):
        by = _daily_move(board, counter)
        if (days := counters.days_it_lasts(counter.value, by, counter.segments)) is not None:
            arrivals = (forecast.arrival_by_day for forecast in forecasts)
            chances = [counters.chance_of_lasting(days + begun, one) for one in arrivals]
            found.append(Supply(counter, by, days + begun, chances))
    return found
