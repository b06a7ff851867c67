"""A cap on how fast one person acts, so that a stuck key or a script cannot flood a table."""

import threading
import time
from collections import defaultdict, deque

from django.conf import settings

WINDOW_SECONDS = 5

_recent: defaultdict[int, deque[float]] = defaultdict(deque)
_counting = threading.Lock()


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
