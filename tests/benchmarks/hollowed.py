"""The `veillee` command with some of its work cut out, to see what that work costs.

`WITHOUT` names the cuts. Such a server is good for nothing else.
"""

import os
import runpy
from unittest.mock import patch

from config.server import uvicorn_server


def rules():
    """A check only stores its purpose, as a note."""
    from sessions.features.log.notes import WriteNote
    from sessions.frame.games import INSTALLED

    class Purpose(WriteNote):
        def prepare(self):
            self.replace_sent("text", self.given("purpose"))

    INSTALLED["fukai"].actions["check"] = Purpose


def entries():
    """An entry is its id and its text, with no template."""
    from sessions.frame.screens import log

    def bare(entry, campaign):
        return f'<article id="entry-{entry.id}">{entry.data.get("text")}</article>'

    log.render_entry = bare


def panels():
    """Only the log follows the game."""
    from sessions.frame.live.feed import Feed

    Feed._panels = lambda *_: []


def forms():
    """A form that is asked for is built, but not drawn."""
    from django.http import HttpResponse

    from sessions.frame.actions import views

    views.render = lambda *_, status: HttpResponse(status=status)


CUTS = {cut.__name__: cut for cut in (rules, entries, panels, forms)}


def run(*arguments, whole=uvicorn_server.run):
    for name in os.environ["WITHOUT"].split():
        CUTS[name]()
    whole(*arguments)


if __name__ == "__main__":
    with patch.object(uvicorn_server, "run", run):
        runpy.run_module("config", run_name="__main__")
