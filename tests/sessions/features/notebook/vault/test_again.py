"""Importing a second time, and taking an import up again."""

import pytest

from sessions.features.notebook.saving import delete_page
from sessions.features.notebook.vault import importing, staging
from sessions.features.notebook.versions import versions_of
from sessions.frame.journal.storage import playing
from sessions.models.note_import import NoteImport
from tests.sessions.features.notebook.vault.vaults import (
    confirm,
    fates,
    import_notes,
    loose,
    notebook,
    png,
    preview,
    remarks,
    save,
    zipped,
)

VAULT = {
    "PNJ/Lio.md": "---\nage: 12\n---\nA boy. ![[lio.png]] ||A prince.|| ||A thief.||",
    "PNJ/Ama.md": "His sister.",
    "Port.md": "[[PNJ/Lio]] lives here.",
    "lio.png": png(),
}
LATER = VAULT | {"PNJ/Lio.md": VAULT["PNJ/Lio.md"].replace("A boy.", "A man.")}


@pytest.fixture
def lio(gm):
    import_notes(gm, zipped(VAULT))
    return notebook(gm)["PNJ/Lio"]


def test_the_same_vault_changes_nothing(gm, lio):
    before = notebook(gm)
    job = import_notes(gm, zipped({f"Copy/{path}": data for path, data in VAULT.items()}))
    assert set(fates(job).values()) == {"unchanged"}
    assert (notebook(gm), gm.campaign.pictures.count()) == (before, 1)


def test_an_update_changes_nobody_s_access(gm, alice, bob, lio):
    gm.do("reveal-passage", page=lio.id, passage=lio.passages[1].id, readers=[alice.seat])
    job = import_notes(gm, zipped(LATER | {"New.md": ""}))
    assert (fates(job)["Lio"], fates(job)["New"]) == ("updated", "new")
    assert remarks(job) == {("PNJ/Lio.md", "shown")}
    (hers,) = notebook(alice).values()
    assert [words in hers.text for words in ("A man", "prince", "thief")] == [True, True, False]
    assert not notebook(bob)


def test_edits_on_the_site_stay_where_the_file_changed_something_else(gm, lio):
    save(gm, lio.id, title="Prince Lio", tags=["royal"], parent="")
    job = import_notes(gm, zipped(LATER))
    page = notebook(gm)["Prince Lio"]
    assert (page.id, page.tags, "A man." in page.text) == (lio.id, ("royal",), True)
    assert remarks(job) == {("PNJ/Lio.md", "edited_here")}


def test_a_text_changed_on_both_sides_is_named_and_loses_nothing(gm, lio):
    save(gm, lio.id, text="Written at the table.")
    assert fates(import_notes(gm, zipped(VAULT)))["Lio"] == "unchanged"
    job = preview(gm, zipped(LATER))
    assert gm.url("page", lio.id) in gm.get("notes-import", job.public_id).text
    confirm(gm, job)
    assert notebook(gm)["PNJ/Lio"].text == "Written at the table."

    assert fates(import_notes(gm, zipped(LATER), conflicts="file"))["Lio"] == "conflict"
    assert "A man." in notebook(gm)["PNJ/Lio"].text
    assert versions_of(gm.board, lio.id)[1].page.text == "Written at the table."


def test_an_edit_made_after_the_preview_is_not_overwritten(gm, lio):
    job = preview(gm, zipped(LATER))
    save(gm, lio.id, text="Meanwhile.")
    confirm(gm, job, conflicts="file")
    assert notebook(gm)["PNJ/Lio"].text == "Meanwhile."
    assert "after the preview" in gm.get("notes-import", job.public_id).text


def test_one_note_sent_alone_updates_its_page_where_it_is(gm, lio):
    import_notes(gm, loose("Lio.md", LATER["PNJ/Lio.md"]))
    page = notebook(gm)["PNJ/Lio"]
    assert (page.category, page.embeds, "A man." in page.text) == ("person", lio.embeds, True)
    assert set(fates(import_notes(gm, zipped(LATER))).values()) == {"unchanged"}


def test_a_note_that_was_moved_or_renamed_keeps_its_page(gm, lio):
    ama, files = notebook(gm)["PNJ/Ama"], dict(VAULT)
    files["Morts/Lio.md"] = files.pop("PNJ/Lio.md")
    files["PNJ/Amarante.md"] = files.pop("PNJ/Ama.md")
    assert ("PNJ/Amarante.md", "moved") in remarks(import_notes(gm, zipped(files)))
    pages = notebook(gm)
    assert (pages["Morts/Lio"].id, pages["PNJ/Amarante"].id, len(pages)) == (lio.id, ama.id, 5)


def test_a_namesake_from_another_vault_gets_its_own_page(gm, lio):
    import_notes(gm, zipped({"Ships/Lio.md": "A sloop.", "Sea.md": ""}))
    assert notebook(gm)["PNJ/Lio"] == lio
    assert notebook(gm)["Ships/Lio"].text == "A sloop."


def test_a_page_written_on_the_site_is_not_doubled_and_a_player_s_is_left_alone(gm, alice):
    save(gm, title="Port", text="Mine.")
    save(alice, title="Diary", text="Hers.", everyone=True)
    job = import_notes(gm, loose("Port.md", "Other."), loose("Diary.md", "Secret."))
    assert fates(job) == {"Port": "conflict", "Diary": "new"}
    assert [page.text for page in notebook(alice).values()] == ["Hers."]


def test_a_picture_that_was_broken_arrives_once_mended(gm):
    import_notes(gm, zipped(VAULT | {"lio.png": png()[:-25]}))
    assert fates(import_notes(gm, zipped(VAULT)))["Lio"] == "updated"
    assert gm.get("handout", notebook(gm)["PNJ/Lio"].embeds["lio.png"]).status_code == 200


def test_a_deleted_page_comes_anew(gm, lio):
    with playing(gm.seat) as play:
        delete_page(play, lio.id)
    assert fates(import_notes(gm, zipped(VAULT)))["Lio"] == "new"
    assert notebook(gm)["PNJ/Lio"].embeds == lio.embeds


@pytest.fixture
def begun(gm, monkeypatch):
    """An import of six pages that writes one at each request, and has written the first."""
    monkeypatch.setattr(importing, "REQUEST_SECONDS", 0)
    monkeypatch.setattr(importing, "BATCH", 1)
    job = preview(gm, six_notes())
    gm.post("notes-import", job.public_id)
    job.refresh_from_db()
    return job


def six_notes():
    return zipped({f"{number}.md": f"Text {number}" for number in range(6)})


def test_progress_shows_and_goes_on_with_or_without_javascript(gm, begun):
    onward = gm.url("notes-import-next", begun.public_id)
    page = gm.get("notes-import", begun.public_id).text
    assert "1 of 6" in page
    assert f'content="0; url={onward}"' in page
    assert "2 of 6" in gm.client.get(onward, follow=True).text
    assert "3 of 6" in gm.client.get(onward, headers={"HX-Request": "true"}).text
    assert "take it up again" in gm.get("import-notes").text
    confirm(gm, begun)
    assert len(notebook(gm)) == 6
    assert not staging.path_of(begun.public_id).exists()


def test_two_tabs_write_each_page_once(gm, begun):
    stale = NoteImport.objects.get()
    importing.carry_on(gm.seat, begun)
    importing.carry_on(gm.seat, stale)
    confirm(gm, begun)
    assert (gm.campaign.pages.count(), begun.mishaps) == (6, {})


def test_a_failure_leaves_no_half_page_and_the_import_goes_on_later(gm, begun, monkeypatch):
    def fail(*arguments):
        raise ConnectionError

    with monkeypatch.context() as patch:
        patch.setattr("sessions.features.notebook.saving.keep_version", fail)
        with pytest.raises(ConnectionError):
            gm.get("notes-import-next", begun.public_id)
    assert list(notebook(gm)) == ["0"]
    confirm(gm, begun)
    assert [page.text for page in notebook(gm).values()] == [f"Text {n}" for n in range(6)]


def test_after_a_restart_the_same_files_finish_the_import(gm, begun):
    staging.discard(begun.public_id)
    onward = gm.url("notes-import-next", begun.public_id)
    assert "Send them again" in gm.client.get(onward, follow=True).text
    assert list(fates(import_notes(gm, six_notes())).values()) == ["unchanged", *["new"] * 5]


def test_stopping_keeps_what_was_written_and_drops_the_rest(gm, begun):
    gm.post("notes-import", begun.public_id, cancel="")
    assert list(notebook(gm)) == ["0"]
    assert not staging.path_of(begun.public_id).exists()
    assert gm.get("notes-import-next", begun.public_id).status_code == 404
