"""Hear the doorbell of other processes and other servers, through PostgreSQL."""

import logging
import threading
from collections.abc import Callable

import psycopg
from django.db import connection

from campaigns import broadcast
from config.terminal import first_line
from config.terminal import gettext as _

SECONDS_BETWEEN_TRIES = 0.5
SECONDS_BETWEEN_PINGS = 10

logger = logging.getLogger(__name__)


def listen(stop: threading.Event, catch_up: Callable[[], object]) -> None:
    """Ring for each notification. Those sent while we were away are lost, hence `catch_up`."""
    parameters = connection.get_connection_params()
    warned = False
    while not stop.is_set():
        try:
            with psycopg.connect(**parameters, autocommit=True) as line:
                line.execute(f"LISTEN {broadcast.CHANNEL}")
                warned = False
                catch_up()
                _relay(line, stop)
        except psycopg.Error as error:
            if not warned:
                logger.warning(_("Waiting for the database: %s"), first_line(error))
            warned = True
            stop.wait(SECONDS_BETWEEN_TRIES)


def _relay(line: psycopg.Connection, stop: threading.Event) -> None:
    while not stop.is_set():
        for notification in line.notifies(timeout=SECONDS_BETWEEN_PINGS):
            if notification.payload.isdecimal():
                broadcast.ring(int(notification.payload))
        line.execute("SELECT 1")  # A line that was cut in silence shows only when it is used.
