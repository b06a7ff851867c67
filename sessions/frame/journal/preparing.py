"""Preparing is not playing: a piece is stored, and screens are told, but the log is not."""

from typing import TypeVar

from sessions.frame.journal.play import Play
from sessions.frame.journal.state import State

S = TypeVar("S", bound=State)


def prepare(play: Play, state: S) -> S:
    """Store a piece with no event, so that no undo takes it back. Record any other change first."""
    play.put(state)
    if any(change.target != state.id for change in play.ledger.collect()):
        raise RuntimeError("A sheet or a piece changed without an event to account for it.")
    return state
