"""A long page is read before the lock is taken, and saved like any other."""

import msgspec
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection

from campaigns.codec import encode
from rules import fukai
from sessions.features.notebook.editor.submitting import submit
from sessions.features.notebook.editor.writing import Writing, writing_of
from sessions.features.notebook.search import find
from sessions.features.workshop import bestiary_file
from sessions.frame.journal import page_index
from sessions.frame.upgrades.steps import sheet_version
from sessions.models import PageKey
from sessions.models.page_key import Place
from sessions.passages import removing
from tests.sessions.features.notebook.writing import write


def long_text(mark):
    """Of more words than one statement holds. A text that no other test has is not remembered."""
    return " ".join(f"{mark}{number}x" for number in range(2_000)) + f" ||{mark}secret||"


@pytest.fixture
def depths(monkeypatch):
    """How deep in transactions each slow step was taken, from 0 for none."""
    found, outside = [], len(connection.atomic_blocks)

    def watch(module, name):
        work = getattr(module, name)

        def watched(text, *arguments):
            if len(text) > 5_000:
                found.append(len(connection.atomic_blocks) - outside)
            return work(text, *arguments)

        monkeypatch.setattr(module, name, watched)

    watch(page_index, "_words")
    watch(removing, "_renumbered")
    return found


def titles(person, words):
    return [hit.page.title for hit in find(person.board, words, 5)]


def test_the_editor_reads_it_with_no_lock(gm, depths):
    first, second = (Writing(title="Lore", text=long_text(mark)) for mark in ("ash", "birch"))
    page, _merged = submit(gm.board.seat, "", mine=first, base=Writing(), token="")
    submit(gm.board.seat, page.id, mine=second, base=first, token="")
    assert set(depths) == {0}


def test_so_it_does_for_a_player_who_edits_around_a_secret(gm, alice, depths):
    page = write(gm, title="Lore", text=long_text("cedar"), everyone=True, party_edits=True)
    base = writing_of(alice.board, alice.pages[0])
    mine = Writing(title="Lore", text=f"Alder {base.text}", readership=base.readership)
    depths.clear()
    submit(alice.board.seat, page.id, mine=mine, base=base, token="")
    assert set(depths) == {0}
    assert gm.pages[0].text == f"Alder {long_text('cedar')}"


def test_so_does_the_short_form(gm, depths):
    gm.do("write-page", heading="Lore", text=long_text("elm"))
    assert set(depths) == {0}


def test_so_does_the_import_of_a_bestiary(gm, depths):
    sheet = encode(fukai.non_player(6))
    entries = [bestiary_file.EntryRecord(name, sheet, long_text(name)) for name in ("Fir", "Oak")]
    head = bestiary_file.FORMAT, bestiary_file.VERSION, "fukai", sheet_version("fukai")
    file = msgspec.json.encode(bestiary_file.BestiaryFile(*head, entries))
    gm.post("act", "import-bestiary", file=SimpleUploadedFile("bestiary.json", file))
    assert titles(gm, "oak1999x") == ["Oak"]
    assert set(depths) == {0}


def test_every_word_is_indexed_and_leaves_with_the_text(gm, alice):
    page = write(gm, title="Lore", text=long_text("pine"), everyone=True)
    write(gm, page.id, text=long_text("yew"))
    assert PageKey.objects.filter(place=Place.OPEN_WORD).count() == 2_000
    assert titles(alice, "yew0x") == titles(alice, "yew1999x") == ["Lore"]
    assert titles(gm, "yewsecret") == ["Lore"]
    assert titles(alice, "yewsecret") == titles(gm, "pine7x") == []
