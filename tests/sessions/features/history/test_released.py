"""An evening that the first release counted wrongly, in the database and archive that it wrote.

Alice's Asbel fumbles, rolling first against Teto, whom the GM plays for Zoe, who has no phone.
The GM fumbles for Kushana, whose player Bob is away. Later, Kushana is deleted, Bob is removed
and Zoe claims her seat.
"""

import lzma
from pathlib import Path

from sessions.features.archive.importing import import_campaign
from sessions.features.history.recap import recap_of
from sessions.features.story.stories import story_of
from sessions.frame.journal.board import Board
from tests.factories import UserFactory
from tests.servers import Server

RELEASED = Path(__file__).parent / "released"
RIGHT = {
    "came": ["Gaby", "Alice", "Zoe"],
    "rolls": 3,
    "fumbles": 2,
    "fumbles quoted": 2,
    "fumbles weighed": 2,
}
UPGRADE = """
from config.storage.schema import bring_up_to_date
from tests.sessions.features.history.test_released import figures

bring_up_to_date()
result = figures(Seat.objects.get(role="gm"))
"""


def figures(gm):
    recap = recap_of(story_of(Board(gm), gm.campaign.game_sessions.get()))
    return {
        "came": recap.evening.came,
        "rolls": recap.evening.rolls,
        "fumbles": recap.evening.fumbles,
        "fumbles quoted": len(recap.extremes),
        "fumbles weighed": recap.fortune.by_measure["fumble"].hits,
    }


def test_an_upgrade_counts_a_released_database_again(tmp_path):
    server = Server(tmp_path)
    server.data_dir.mkdir(mode=0o700)
    database = lzma.decompress((RELEASED / "evening.sqlite3.xz").read_bytes())
    (server.data_dir / "veillee.sqlite3").write_bytes(database)
    assert server.run(UPGRADE) == RIGHT


def test_an_import_counts_a_released_archive_again(db):
    with (RELEASED / "evening.zip").open("rb") as file:
        assert figures(import_campaign(user=UserFactory(), file=file)) == RIGHT
