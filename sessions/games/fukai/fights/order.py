"""Fukai's fights, under the names that campaigns have stored them with."""

from sessions.features.fights import entries, state
from sessions.frame.journal.board import Board


class Fight(state.Fight, frozen=True, kw_only=True):
    """An initiative total is also what an attack must reach, so everyone reads it."""

    kind = "fukai.fight"
    open_totals = True


class EarlierTurn(entries.TurnBegun, frozen=True, kw_only=True):
    kind = "fukai.turn"


class EarlierEnd(entries.FightEnded, frozen=True, kw_only=True):
    kind = "fukai.fight-ended"


def initiatives(board: Board) -> dict[str, int]:
    """The totals of the fighters who are still in play."""
    fight = board.one(Fight)
    totals = fight.totals if fight else {}
    return {c.public_id: totals[c.public_id] for c in board.among(totals)}
