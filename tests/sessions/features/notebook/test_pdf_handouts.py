import io
import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from sessions.features.notebook.editor import pictures
from sessions.features.notebook.versions import versions_of
from tests.campaigns.pictures.files import pdf
from tests.sessions.features.archive.files import exported
from tests.sessions.features.notebook.editor.typing_in import paste
from tests.sessions.features.test_roster import picture

COLOURS = [(200, 0, 0), (0, 200, 0), (0, 0, 200)]


@pytest.fixture
def letter(gm):
    file = SimpleUploadedFile("letter.pdf", pdf(*COLOURS, size=(400, 4)))
    gm.post("act", "write-page", heading="A letter", picture=file)
    return gm.pages[-1]


def test_its_readers_get_every_page_in_order_and_others_none(gm, alice, bob, letter):
    gm.do("show-page", page=letter.id, readers=[alice.seat])
    addresses = re.findall(r'class="handout" src="([^"]+)"', alice.get("table").text)
    pages = [Image.open(io.BytesIO(alice.client.get(address).content)) for address in addresses]
    assert [page.getpixel((9, 9)) for page in pages] == [pytest.approx(c, abs=5) for c in COLOURS]
    assert [bob.client.get(address).status_code for address in addresses] == [404] * 3


@pytest.mark.parametrize(
    ("change", "left"),
    [(lambda: {"picture": picture()}, 1), (lambda: {"no_picture": "on"}, 0), (dict, 3)],
    ids=["replaced", "removed", "left alone"],
)
def test_the_pages_go_and_come_back_together(gm, letter, change, left):
    gm.post("act", "write-page", page=letter.id, heading="A note", **change())
    assert len(gm.pages[-1].pictures) == left
    assert versions_of(gm.board, letter.id)[-1].page == letter


def send_in_parts(gm, monkeypatch, between=lambda: None, **fields):
    monkeypatch.setattr(pictures, "STORED_AT_ONCE", 2)
    monkeypatch.setattr(pictures.time, "sleep", lambda _: between())
    file = SimpleUploadedFile("letter.pdf", pdf(*COLOURS, size=(400, 4)))
    gm.post("act", "write-page", picture=file, **fields)


def test_pages_that_are_stored_ahead_are_in_no_export_until_the_last(gm, monkeypatch):
    before, seen = exported(gm.seat), []
    send_in_parts(gm, monkeypatch, lambda: seen.append(exported(gm.seat)), heading="A letter")
    assert seen == [before]
    assert sum(name.endswith(".webp") for name in exported(gm.seat)) == 3


def test_a_refused_form_keeps_none_of_them(gm, monkeypatch):
    send_in_parts(gm, monkeypatch, heading="")
    assert not gm.campaign.pictures.exists()


def test_an_upload_that_meets_the_limit_halfway_keeps_none_of_them(gm, monkeypatch):
    monkeypatch.setattr(pictures, "STORED_AT_ONCE", 2)
    monkeypatch.setattr(pictures, "MOST_WAITING", 3)
    pasted = []
    monkeypatch.setattr(pictures.time, "sleep", lambda _: pasted.append(paste(gm)))
    file = SimpleUploadedFile("letter.pdf", pdf(*COLOURS, size=(400, 4)))
    assert gm.post("page-upload", upload=file).status_code == 422
    assert [one.public_id for one in gm.campaign.pictures.all()] == pasted
