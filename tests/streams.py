"""An open page's stream over a real socket, which reconnects with its cursor as the page does."""

import json
import re
import threading
import time
from contextlib import suppress

import httpx

from tests.servers import wait_for


class Stream(threading.Thread):
    """`log` is the ids of the entries that it was sent, oldest first, repeats and all."""

    def __init__(self, client, campaign):
        super().__init__(daemon=True)
        self.client = client
        self.path = f"/c/{campaign}/stream/"
        self.cursor = ""
        self.log = []
        self.text = ""
        self.connections = self.heartbeats = self.snapshots = 0
        self.closed = False

    def __enter__(self):
        self.start()
        wait_for(lambda: self.cursor, "the stream to open")
        return self

    def __exit__(self, *error):
        self.closed = True

    def run(self):
        while not self.closed:
            with suppress(httpx.TransportError):
                self._follow()
            time.sleep(0.05)

    def _follow(self):
        with self.client.stream("GET", self.path, params={"cursor": self.cursor}) as response:
            self.connections += response.is_success
            for line in response.iter_lines():
                if self.closed:
                    return
                self.heartbeats += line == "event: heartbeat"
                if line.startswith('data: {"cursor"'):
                    self._update(json.loads(line.removeprefix("data: ")))

    def _update(self, update):
        if "log" in update:
            self.log = []
            self.snapshots += 1
        entries = [*reversed(update.get("log", [])), *update.get("entries", [])]
        self.log += [re.search(r'id="entry-(\w+)"', entry)[1] for entry in entries]
        self.text += "".join(entries)
        self.cursor = update["cursor"]

    def wait_for(self, words):
        wait_for(lambda: words in self.text, f"“{words}” to reach the screen")
