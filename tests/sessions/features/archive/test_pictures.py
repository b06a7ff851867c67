"""Archives that were unpacked, and zipped again by another program."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from sessions.features.archive.importing import import_campaign
from tests.campaigns.pictures.files import pdf
from tests.cast import Person
from tests.sessions.features.archive.files import exported, pack
from tests.sessions.features.test_roster import picture


@pytest.fixture
def files(gm, tess):
    letter = SimpleUploadedFile("letter.pdf", pdf("red", "blue", size=(400, 4)))
    gm.post("act", "write-page", heading="A letter", picture=letter)
    for _ in range(2):
        gm.post("act", "identity", character=tess.public_id, label="Tess", portrait=picture())
    return exported(gm.seat)


@pytest.mark.parametrize(
    "renamed",
    [
        lambda name: name.replace("/", "\\"),
        lambda name: f"La route/{name}".replace("/", "\\"),
        lambda name: f".\\La route\\{name}",
        lambda name: name.removeprefix("pictures/"),
        lambda name: name.replace("pictures/", "Pictures/pictures/"),
    ],
    ids=["backslashes", "in a folder", "both slashes", "no folders", "moved"],
)
def test_pictures_are_found_however_the_archive_names_them(files, newcomer, renamed):
    twins = {f"__MACOSX/pictures/._{name[9:]}": b"x" for name in files if ".webp" in name}
    file, notices = pack({renamed(name): data for name, data in (files | twins).items()}), []
    gm = import_campaign(user=newcomer, file=file, warn=notices.append)
    assert (exported(gm), notices) == (files, [])


def without_pictures(files):
    return pack({name: data for name, data in files.items() if ".webp" not in name})


def test_missing_pictures_are_named_to_the_importer(files, newcomer, client):
    client.force_login(newcomer, "campaigns.signing_in.Accounts")
    archive = SimpleUploadedFile("a.zip", without_pictures(files).read())
    page = client.post("/import/", {"archive": archive}, follow=True).text
    assert "missing from the archive, those of: Tess, A letter." in page


def test_nothing_points_at_a_missing_picture_even_after_an_undo(files, newcomer):
    gm = Person(import_campaign(user=newcomer, file=without_pictures(files)))
    assert (gm.board.party[0].portrait, gm.pages[-1].pictures) == ("", ())
    gm.do("undo", event=gm.log[0].id)
    assert gm.board.party[0].portrait == ""


def test_a_handout_keeps_the_pages_that_are_there(gm, files, newcomer):
    first, second = gm.pages[-1].pictures
    del files[f"pictures/{first}.webp"]
    heir = Person(import_campaign(user=newcomer, file=pack(files)))
    assert heir.pages[-1].pictures == (second,)
    assert heir.get("handout", second).status_code == 200
