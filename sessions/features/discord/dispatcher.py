"""The thread that sleeps until an outbox has something due, and gives each campaign its turn."""

import logging
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.db import Error, connection
from django.db.models import Exists, OuterRef
from django.urls import set_script_prefix
from django.utils import timezone

from campaigns.locking import writing
from sessions.features.discord import connecting, sending
from sessions.features.discord.outbox import doorbell
from sessions.models.discord import Outgoing, Webhook

SECONDS_BETWEEN_LOOKS = 5 * 60
"""For what no doorbell tells: another worker's end, or a laptop's lid."""
SECONDS_AFTER_A_FAULT = 10
SECONDS_TO_SETTLE = 0.5
"""The table's own screens are drawn first."""
SECONDS_A_TURN = 5
MOST_AT_ONCE = 8
LOCK_SPACE = 0x44495343

logger = logging.getLogger(__name__)


class Dispatcher:
    """Each turn has a thread of its own, so that a slow channel holds back no other."""

    def __init__(self, stop: threading.Event) -> None:
        self.stop = stop
        self.busy: set[int] = set()
        self.reviewed = False

    def run(self) -> None:
        while not self.stop.is_set():
            doorbell.clear()
            try:
                seconds = self.look()
            except Error:
                seconds = SECONDS_AFTER_A_FAULT
            finally:
                connection.close()
            if doorbell.wait(seconds):
                self.stop.wait(SECONDS_TO_SETTLE)

    def look(self) -> float:
        """Start the turns that are due, longest waiting first. Returns how long to sleep."""
        running = Webhook.objects.filter(stopped="")
        if not self.reviewed:
            # The site may have been restored, or have run with Discord switched off.
            for webhook in running.select_related("campaign"):
                with writing():
                    connecting.review_everything(webhook.campaign)
            self.reviewed = True
        queued = Exists(Outgoing.objects.filter(campaign=OuterRef("campaign")))
        rows = running.annotate(queued=queued).order_by("not_before")
        now, sleep = timezone.now(), float(SECONDS_BETWEEN_LOOKS)
        for campaign, not_before, alarm, waiting in rows.values_list(
            "campaign", "not_before", "alarm", "queued"
        ):
            due = not_before if waiting else alarm and max(alarm, not_before)
            if due is None or campaign in self.busy:
                continue
            if due > now:
                sleep = min(sleep, (due - now).total_seconds())
            elif len(self.busy) < MOST_AT_ONCE:
                self.busy.add(campaign)
                threading.Thread(target=self._turn, args=[campaign], daemon=True).start()
        return sleep

    def _turn(self, campaign_id: int) -> None:
        set_script_prefix(settings.FORCE_SCRIPT_NAME or "/")
        try:
            if not take_turn(campaign_id, self.stop):
                self.stop.wait(1)
        except Exception:
            logger.exception("Sending to Discord failed, and will be tried again.")
            self.stop.wait(SECONDS_AFTER_A_FAULT)
        finally:
            connection.close()
            self.busy.discard(campaign_id)
            doorbell.set()


def take_turn(campaign_id: int, stop: threading.Event) -> bool:
    """False if another worker has this campaign's turn."""
    with _alone(campaign_id) as alone:
        end = time.monotonic() + SECONDS_A_TURN
        while alone and not stop.is_set() and time.monotonic() < end:
            if not sending.step(campaign_id):
                break
    return alone


@contextmanager
def _alone(campaign_id: int) -> Iterator[bool]:
    """An advisory lock, which no roll asks for and a crash gives back. SQLite has one process."""
    if connection.vendor != "postgresql":
        yield True
        return
    key = [LOCK_SPACE, campaign_id % 2**31]
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_try_advisory_lock(%s, %s)", key)
        [taken] = cursor.fetchone()
        try:
            yield taken
        finally:
            if taken:
                cursor.execute("SELECT pg_advisory_unlock(%s, %s)", key)
