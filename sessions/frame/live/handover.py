"""What a page or a poll left on a screen, kept until that screen comes back with its cursor.

It then goes on as if it had never hung up. One that finds nothing here, as on another worker, has
its fragments drawn again.
"""

import threading
from collections.abc import Hashable
from typing import NamedTuple

from campaigns.models import Seat
from sessions.frame.screens.drawing import Mark
from sessions.frame.screens.remembering import reader

KEPT = 2048


class Left(NamedTuple):
    drawn_at: int
    marks: dict[str, Mark]


_left: dict[Hashable, Left] = {}
_lock = threading.Lock()


def ticket(cursor: str, seat: Seat, page: str, subject: str, beside: str = "") -> Hashable:
    """A cursor is never given twice, but the screens of one pass share theirs."""
    return cursor, seat.campaign_id, seat.pk, seat.role, page, subject, beside, reader()


def keep(ticket: Hashable, left: Left) -> None:
    with _lock:
        _left[ticket] = left
        if len(_left) > KEPT:
            del _left[next(iter(_left))]


def take(ticket: Hashable) -> Left | None:
    with _lock:
        return _left.pop(ticket, None)
