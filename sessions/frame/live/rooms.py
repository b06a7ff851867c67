"""The screens that this process serves, by campaign. All here runs on the event loop."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import ParamSpec, TypeVar

from django.conf import settings
from django.db import close_old_connections
from django.urls import set_script_prefix

from campaigns import broadcast
from sessions.frame.live import feed
from sessions.frame.live.messages import GONE, HANG_UP, HEARTBEAT, RELOAD, Message
from sessions.frame.live.outbox import Outbox
from sessions.frame.live.screen import Screen

P = ParamSpec("P")
T = TypeVar("T")

# A screen this far behind has stalled. It is dropped, and catches up when it connects again.
OUTBOX = 64

logger = logging.getLogger(__name__)
_rooms: dict[int, "Room"] = {}
_readers = ThreadPoolExecutor(
    2, "feed", initializer=lambda: set_script_prefix(settings.FORCE_SCRIPT_NAME or "/")
)


async def in_thread(job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Read the database without holding up the loop."""

    def run() -> T:
        close_old_connections()
        return job(*args, **kwargs)

    return await asyncio.get_running_loop().run_in_executor(_readers, run)


class Room:
    """One pass of the feed at a time serves every screen, which keeps their events in order."""

    def __init__(self, campaign_id: int) -> None:
        self.campaign_id = campaign_id
        self.loop = asyncio.get_running_loop()
        self.outboxes: dict[Screen, Outbox] = {}
        self.stale = False
        self.beat_due = False
        self.task: asyncio.Task[None] | None = None
        self.pulse = self.loop.call_later(settings.VEILLEE_HEARTBEAT_SECONDS, self._beat)

    def _beat(self) -> None:
        """Tell proxies and pages that their lines are alive, at a pace that no event changes.

        It goes through the feed, which ends the screens whose access has lapsed without a ring.
        """
        self.pulse = self.loop.call_later(settings.VEILLEE_HEARTBEAT_SECONDS, self._beat)
        self.beat_due = True
        self.wake()

    def wake(self) -> None:
        self.stale = True
        if self.task is None or self.task.done():
            self.task = self.loop.create_task(self._catch_up())

    async def _catch_up(self) -> None:
        while self.stale and self.outboxes:
            screens, beat = list(self.outboxes), self.beat_due
            self.stale = self.beat_due = False
            try:
                messages = await in_thread(
                    feed.updates, self.campaign_id, screens, log_first=True, beat=beat
                )
            except Exception:
                logger.exception("Could not update the screens of campaign %s", self.campaign_id)
                messages = dict.fromkeys(screens, HANG_UP)
            for screen, message in messages.items():
                self.deliver(screen, message)
            self.stale |= any(screen.panels_due for screen in self.outboxes)

    def deliver(self, screen: Screen, message: Message) -> None:
        outbox = self.outboxes.get(screen)
        if outbox is None or (message is HEARTBEAT and outbox.waiting):
            return
        if message in (GONE, RELOAD):
            outbox.waiting.clear()
        if len(outbox.waiting) >= OUTBOX:
            message = HANG_UP
        outbox.put(message)
        if message.last:
            leave(screen)


def enter(screen: Screen) -> Outbox:
    """Subscribe first, then replay, so that nothing falls between the two."""
    campaign_id = screen.seat.campaign_id
    room = _rooms[campaign_id] = _rooms.get(campaign_id) or Room(campaign_id)
    outbox = Outbox()
    room.outboxes[screen] = outbox
    room.wake()
    return outbox


def leave(screen: Screen) -> None:
    room = _rooms.get(screen.seat.campaign_id)
    if room and room.outboxes.pop(screen, None) and not room.outboxes:
        room.pulse.cancel()
        del _rooms[room.campaign_id]


def wake_all() -> None:
    """For when the doorbell may have gone unheard."""
    for room in _rooms.values():
        room.wake()


def close_all() -> None:
    for room in list(_rooms.values()):
        for screen in list(room.outboxes):
            room.deliver(screen, HANG_UP)


def _ring(campaign_id: int) -> None:
    if room := _rooms.get(campaign_id):
        room.loop.call_soon_threadsafe(room.wake)


broadcast.listeners.append(_ring)
