"""Whether the person behind a screen may still read it. Every pass of the feed asks."""

from collections.abc import Collection

from django.contrib.sessions.models import Session
from django.db import connection
from django.utils import timezone

from campaigns.models import ScreenLink, Seat, User
from sessions.frame.live.messages import GONE, RELOAD, Message
from sessions.frame.live.screen import Screen

# On the way of every roll, so one statement, and rows instead of models.
MEMBERS_AND_SESSIONS = f"""
    SELECT seat.user_id, seat.id, seat.role, account.password, seat.predecessor_id, NULL
    FROM {Seat._meta.db_table} seat
    JOIN {User._meta.db_table} account ON account.id = seat.user_id
    WHERE seat.campaign_id = %s AND NOT seat.removed
    UNION ALL
    SELECT NULL, NULL, NULL, NULL, NULL, session_key
    FROM {Session._meta.db_table}
    WHERE expire_date > %s AND session_key IN ({{keys}})
"""


def endings(campaign_id: int, screens: Collection[Screen]) -> dict[Screen, Message]:
    """The last message of each screen that has lost its access, or whose page no longer fits it."""
    public = [screen for screen in screens if screen.is_public]
    members = [screen for screen in screens if not screen.is_public]
    return _revoked(campaign_id, public) | _unseated(campaign_id, members)


def _revoked(campaign_id: int, screens: list[Screen]) -> dict[Screen, Message]:
    if not screens:
        return {}
    tokens = set(ScreenLink.objects.filter(campaign_id=campaign_id).values_list("token", flat=True))
    return {screen: GONE for screen in screens if screen.session_key not in tokens}


def _unseated(campaign_id: int, screens: list[Screen]) -> dict[Screen, Message]:
    if not screens:
        return {}
    keys = {screen.session_key for screen in screens}
    sql = MEMBERS_AND_SESSIONS.format(keys=", ".join(["%s"] * len(keys)))
    now = connection.ops.adapt_datetimefield_value(timezone.now())
    with connection.cursor() as cursor:
        cursor.execute(sql, [campaign_id, now, *keys])
        rows = cursor.fetchall()
    members = {user: (seat, role, password) for user, seat, role, password, *_ in rows if user}
    predecessors = {seat: predecessor for _, seat, *_, predecessor, _ in rows}
    signed_in = {key for *_, key in rows}
    ended = {}
    for screen in screens:
        member = members.get(screen.seat.user_id)
        as_admitted = screen.seat.pk, screen.seat.role, screen.password
        if member is None:
            ended[screen] = GONE
        elif member != as_admitted or screen.session_key not in signed_in or screen.outdated:
            ended[screen] = RELOAD
        else:
            # A screen keeps the seat that it was admitted with, which may since absorb another.
            screen.seat.predecessor_id = predecessors[screen.seat.pk]
    return ended
