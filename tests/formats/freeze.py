"""Keep today's formats as a fixture: `python -m tests.formats.freeze NAME`.

Run it when a release changes a format. Never change or remove a folder that it made.
"""

import lzma
import sys
import tempfile
from pathlib import Path

from tests.servers import Server

PLAY = """
import sqlite3
from pathlib import Path
from django.db import connection
from config.commands.demo_site import populate
from sessions.frame.actions.performing import form_data, perform
from sessions.features.archive.character_file import export_character
from sessions.features.archive.exporting import export_campaign
from tests.sessions.features.test_roster import picture

populate("fr")
folder = Path({folder!r})
for gm in Seat.objects.filter(role="gm"):
    game, hero = gm.campaign.game, gm.campaign.characters.first()
    identity = form_data(character=hero.public_id, label=hero.name, notes="Un secret.")
    perform(gm, "identity", identity, {{"portrait": picture()}})
    hero.refresh_from_db()
    (folder / f"{{game}}.zip").write_bytes(b"".join(export_campaign(gm)))
    (folder / f"{{game}}.json").write_bytes(export_character(hero))
connection.cursor().execute("VACUUM INTO %s", [{database!r}])
"""


def freeze(name):
    folder = Path(__file__).parent / name
    folder.mkdir()
    with tempfile.TemporaryDirectory() as scratch, Server(scratch) as server:
        database = Path(scratch, "copy.sqlite3")
        server.run(PLAY.format(folder=str(folder), database=str(database)))
        (folder / "site.sqlite3.xz").write_bytes(lzma.compress(database.read_bytes()))


if __name__ == "__main__":
    freeze(sys.argv[1])
