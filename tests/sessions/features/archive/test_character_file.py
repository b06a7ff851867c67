import json
import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.sessions.features.test_roster import picture


@pytest.fixture
def file(alice, tess):
    fields = {"label": "Tèss", "notes": "afraid of wasps", "portrait": picture()}
    alice.post("act", "identity", character=tess.public_id, **fields)
    return alice.get("export-character", tess.public_id).content


def upload(person, data):
    return person.post("act", "import-character", file=SimpleUploadedFile("c.json", data))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_character_moves_to_another_campaign(file, tess, outsider, encoding):
    upload(outsider, file.decode().encode(encoding))
    (moved,) = outsider.board.party
    assert (moved.name, moved.notes, moved.sheet) == ("Tèss", "afraid of wasps", tess.sheet)
    assert outsider.get("portrait", moved.public_id, moved.portrait).status_code == 200


def test_only_its_player_and_the_gm_export_a_character(gm, bob, tess):
    answers = [p.get("export-character", tess.public_id).status_code for p in (gm, bob)]
    assert answers == [200, 404]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"version": 2}, "newer Veillée"),
        ({"format": "x"}, "not a Veillée character file"),
        ({"game": "reves"}, "another game: REVES"),
        ({"sheet": {"pv": "many"}}, "damaged, at: the sheet"),
        ({"portrait": "AAAA"}, "cannot be read as a picture"),
    ],
)
def test_a_bad_file_is_refused_beside_its_field(file, outsider, fields, cause):
    response = upload(outsider, json.dumps(json.loads(file) | fields).encode())
    assert cause in response.context["form"].errors["file"][0]
    assert outsider.board.party == []


@pytest.mark.parametrize(
    "edit",
    [
        lambda text: re.sub(r": (\d+)", r": \1.0", text),
        lambda text: re.sub(r": (\d+)", r': "\1"', text),
        lambda text: text.replace('"fukai"', '" Fukai"').replace("Tèss", r"\tTèss\n"),
    ],
    ids=["numbers with a point", "numbers in quotes", "capitals and spaces"],
)
def test_a_file_edited_loosely_gives_the_same_character(file, tess, outsider, edit):
    upload(outsider, edit(file.decode()).encode())
    (moved,) = outsider.board.party
    assert (moved.name, json.dumps(moved.data, sort_keys=True)) == (
        "Tèss",
        json.dumps(tess.data, sort_keys=True),
    )


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (lambda text: text.encode("cp1252"), "Save it again as UTF-8"),
        (lambda text: text.replace("{\n", "{\n\n// mine\n", 1).encode("utf-16"), "JSON, line 3."),
        (lambda text: text.replace('"name"', '"nom"').encode(), "the character (name)"),
        (lambda text: picture().read(), "not a Veillée character file"),
    ],
    ids=["encoding", "comment", "missing field", "a picture"],
)
def test_a_file_spoilt_by_an_edit_is_refused_with_the_cause(file, outsider, edit, cause):
    assert cause in upload(outsider, edit(file.decode())).context["form"].errors["file"][0]
