"""What a release stored opens whole in every later one. Each folder here is one release's."""

import json
import lzma
from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from sessions.features.archive.importing import import_campaign
from sessions.frame.journal.visibility import see
from sessions.frame.screens import log
from tests.cast import Person
from tests.factories import CampaignFactory, SeatFactory, UserFactory
from tests.servers import Server
from tests.sessions.features.archive.files import exported, unpack

HERE = Path(__file__).parent
DATABASES = sorted(HERE.glob("*/site.sqlite3.xz"))
ARCHIVES = sorted(HERE.glob("*/*.zip"))
CHARACTERS = sorted(HERE.glob("*/*.json"))
CAMPAIGNS = """
result = {gm.campaign.game: (gm.user.username, gm.campaign.get_absolute_url())
          for gm in Seat.objects.filter(role="gm")}
"""


def short(path):
    return f"{path.parent.name}/{path.name}"


def assert_keeps(new, old, place=""):
    """A later release may add keys, and raise a version, but loses and alters nothing."""
    if isinstance(old, dict):
        for key in old.keys() - {"version", "sheet_version"}:
            assert_keeps(new[key], old[key], f"{place}/{key}")
    elif isinstance(old, list):
        for pair in zip(new, old, strict=True):
            assert_keeps(*pair, place)
    else:
        assert new == old, place


def contents(files):
    return {
        name: data if name.endswith(".webp") else [json.loads(line) for line in data.splitlines()]
        for name, data in files.items()
    }


def test_there_is_a_release_to_check():
    assert DATABASES
    assert len(ARCHIVES) == len(CHARACTERS) >= 3


@pytest.mark.parametrize("path", DATABASES, ids=short)
def test_a_released_database_opens_whole(path, tmp_path):
    server = Server(tmp_path)
    server.data_dir.mkdir(mode=0o700)
    (server.data_dir / "veillee.sqlite3").write_bytes(lzma.decompress(path.read_bytes()))
    with server:
        campaigns = server.run(CAMPAIGNS)
        for archive in path.parent.glob("*.zip"):
            name, table = campaigns[archive.stem]
            with server.client(name) as gm:
                for page in ("", "characters/", "history/", "history/luck/", "tables/"):
                    assert gm.get(table + page).status_code == 200
                now = unpack(gm.get(f"{table}export/").content)
            assert_keeps(contents(now), contents(unpack(archive.read_bytes())))


@pytest.mark.parametrize("path", ARCHIVES, ids=short)
def test_a_released_archive_opens_whole(db, path):
    with path.open("rb") as file:
        gm = import_campaign(user=UserFactory(), file=file)
    assert_keeps(contents(exported(gm)), contents(unpack(path.read_bytes())))
    for event in gm.campaign.events.prefetch_related("changes"):
        assert event.public_id in log.render_entry(see(gm, event), gm.campaign)


@pytest.mark.parametrize("path", CHARACTERS, ids=short)
def test_a_released_character_file_opens_whole(db, path):
    player = Person(SeatFactory(campaign=CampaignFactory(game=path.stem)))
    player.post("act", "import-character", file=SimpleUploadedFile("c.json", path.read_bytes()))
    (character,) = player.board.party
    old = json.loads(path.read_bytes())
    assert (character.name, character.notes) == (old["name"], old["notes"])
    assert character.portrait
    assert_keeps(character.data, old["sheet"])
