"""How many pieces may be in play. Whatever adds one asks: an action, an undo or an import."""

from collections import Counter
from collections.abc import Iterable

from campaigns.refusals import Refusal
from sessions.frame.journal.state import State


def check_room(states: Iterable[State]) -> None:
    """Refuse, and name the limit, if these are too many to be in play together."""
    counts = Counter(state.limit for state in states if state.open)
    for limit, count in counts.items():
        if limit and count > limit.most:
            raise Refusal(limit.message % {"limit": limit.most})
