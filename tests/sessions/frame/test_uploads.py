"""A file is decoded outside the lock, for those who may send it, and once."""

import gc
import weakref

import pypdfium2
import pytest
from django import forms
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from PIL import Image

from campaigns.pictures import PictureField, store
from campaigns.uploads import UploadField, read_uploads
from sessions.features.archive import character_file
from sessions.models import Event
from tests.catalogue import DECLARED
from tests.sessions.features.test_roster import picture


@pytest.fixture
def decoded(db, monkeypatch):
    """Each call of a decoder, with whether a write transaction was open around it."""
    calls, depth = [], len(connection.atomic_blocks)

    def watch(owner, name):
        original = getattr(owner, name)

        def watched(*arguments, **options):
            calls.append((name, "locked" if len(connection.atomic_blocks) > depth else "free"))
            return original(*arguments, **options)

        monkeypatch.setattr(owner, name, watched)

    watch(Image, "open")
    watch(pypdfium2, "PdfDocument")
    watch(character_file, "parse")
    return calls


def portrait(person, who, file=None, **fields):
    fields = {"character": who.public_id, "label": "Tess", **fields}
    return person.post("act", "identity", portrait=file or picture(), **fields)


def test_the_watch_can_tell_when_the_lock_is_held(decoded, alice, tess, monkeypatch):
    monkeypatch.setattr("sessions.frame.actions.performing.read_uploads", lambda form: None)
    portrait(alice, tess)
    assert decoded == [("open", "locked")]


def test_a_portrait_is_decoded_before_the_lock(decoded, alice, tess):
    assert portrait(alice, tess).status_code == 303
    assert decoded == [("open", "free")]


def test_a_handout_is_decoded_before_the_lock(decoded, gm):
    assert gm.post("act", "write-page", heading="Map", picture=picture()).status_code == 303
    assert decoded == [("open", "free")]


def test_a_character_file_is_read_before_the_lock(decoded, alice, tess):
    tess.portrait = store(alice.campaign, picture().read()).public_id
    file = SimpleUploadedFile("tess.json", character_file.export_character(tess))
    assert alice.post("act", "import-character", file=file).status_code == 303
    assert decoded == [("parse", "free"), ("open", "free")]


def test_a_form_refused_for_another_field_decodes_once(decoded, alice, tess):
    assert list(portrait(alice, tess, label="").context["form"].errors) == ["label"]
    assert decoded == [("open", "free")]


def test_a_file_that_is_refused_is_tried_once(decoded, alice, tess):
    response = portrait(alice, tess, SimpleUploadedFile("face.png", b"no picture"))
    assert "cannot be read" in response.context["form"].errors["portrait"][0]
    assert decoded == [("open", "free")]


def test_a_form_sent_twice_decodes_once_and_acts_once(decoded, alice, tess):
    assert [portrait(alice, tess, token="same").status_code for _ in range(2)] == [303, 303]
    assert decoded == [("open", "free")]
    assert (alice.campaign.pictures.count(), Event.objects.filter(kind="edited").count()) == (1, 1)


def test_nothing_is_decoded_for_someone_who_may_not_act(decoded, bob, tess):
    assert portrait(bob, tess).status_code == 409
    assert bob.post("act", "write-page", heading="Map", picture=picture()).status_code == 404
    assert decoded == []


def test_nothing_is_decoded_for_someone_who_goes_too_fast(decoded, alice, tess, monkeypatch):
    monkeypatch.setattr("sessions.frame.actions.views.too_fast", lambda user: True)
    response = portrait(alice, tess)
    assert (response.status_code, decoded) == (429, [])
    assert "Not so fast" in response.text


def test_rights_lost_during_the_decoding_are_noticed(gm, alice, bob, tess, monkeypatch):
    def slowly(form):
        read_uploads(form)
        gm.do("hand-over", character=tess, seat=bob.seat)

    monkeypatch.setattr("sessions.frame.actions.performing.read_uploads", slowly)
    assert portrait(alice, tess).status_code == 409
    assert not gm.campaign.pictures.exists()


@pytest.mark.parametrize("data", [picture().read(), b"no picture"], ids=["read", "refused"])
def test_what_was_read_is_forgotten_with_its_upload(data):
    class Form(forms.Form):
        face = PictureField(size=8)

    uploads = {"face": SimpleUploadedFile("face.png", data)}
    read_uploads(Form({}, uploads))
    upload = weakref.ref(uploads.pop("face"))
    gc.collect()
    assert upload() is None


def test_no_action_has_a_file_field_that_would_be_read_under_the_lock():
    actions = [action for game in DECLARED.values() for action in game.values()]
    fields = [field for action in actions for field in action.base_fields.values()]
    takes_files = [field for field in fields if isinstance(field, forms.FileField)]
    assert takes_files
    assert all(isinstance(field, UploadField) for field in takes_files)
