"""A cap on how fast one person acts, so that a stuck key or a script cannot flood a table."""

import threading
import time
from collections import defaultdict, deque

from django.conf import settings
from django.utils.translation import gettext

from campaigns.refusals import Refusal

WINDOW_SECONDS = 5

_recent: defaultdict[int, deque[float]] = defaultdict(deque)
_counting = threading.Lock()


class TooFast(Refusal):
    """The form was turned away unread."""

    def __init__(self) -> None:
        message = gettext("Not so fast: the limit is %(limit)s actions in %(seconds)s seconds.")
        limit = {"limit": settings.VEILLEE_ACTIONS_PER_5_SECONDS, "seconds": WINDOW_SECONDS}
        super().__init__(message % limit)


def too_fast(user_id: int) -> bool:
    """Count one action, unless it is one too many."""
    now = time.monotonic()
    with _counting:
        recent = _recent[user_id]
        while recent and now - recent[0] >= WINDOW_SECONDS:
            recent.popleft()
        if len(recent) >= settings.VEILLEE_ACTIONS_PER_5_SECONDS:
            return True
        recent.append(now)
        return False
