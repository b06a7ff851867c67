"""Several server processes on one port."""

import socket

import uvicorn
from uvicorn.config import STARTUP_FAILURE
from uvicorn.supervisors import Multiprocess

from config.server import shutdown

SECONDS_TO_START = 300


class Workers(Multiprocess):
    """uvicorn's supervisor, which alone would end in silence, or start broken workers for ever."""

    def __init__(self, config: uvicorn.Config, listener: socket.socket) -> None:
        super().__init__(config, sockets=[listener])
        shutdown.stop_with_terminal()  # uvicorn has just taken SIGHUP, to restart the workers.
        self._never_started = False

    def init_processes(self) -> None:
        super().init_processes()
        if not all(worker.wait_until_ready(SECONDS_TO_START) for worker in self.processes):
            self.handle_signals()  # A Ctrl-C reaches the workers too, and is no failure.
            self._never_started = not self.should_exit.is_set()
            self.should_exit.set()

    @property
    def failed(self) -> bool:
        statuses = [worker.exitcode for worker in self.processes]
        return self._never_started or STARTUP_FAILURE in statuses
