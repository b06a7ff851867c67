import pytest

from campaigns.refusals import Refusal
from sessions.features.notebook.editor.comparing import marked_changes
from sessions.features.notebook.pages import AT_ONCE
from sessions.features.notebook.versions import versions_of
from sessions.models import Page
from tests.sessions.features.notebook.editor.typing_in import Sheet, read, write


def history(gm, *texts):
    page = write(gm, title="Mill", text=texts[0], readership="party")
    for text in texts[1:]:
        Sheet(gm, page.id).save(text=text)
    return read(gm, page)


def restore(person, page, rank, **more):
    version = versions_of(person.board, page.id)[::-1][rank]
    person.do("restore-version", page=page.id, version=version.id, **more)
    return read(person, page)


def test_any_two_versions_are_compared_word_by_word(gm):
    page = history(gm, "A red <b>mill", "A blue <b>mill", "A green <b>mill")
    assert "<del>blue </del><ins>green </ins>&lt;b&gt;" in gm.get("page-versions", page.id).text
    last, _, first = versions_of(gm.board, page.id)
    compared = gm.get("page-versions", page.id, version=first.id, **{"with": last.id})
    assert "<del>red </del><ins>green </ins>" in compared.text


def test_restoring_is_a_new_version_and_leaves_the_readers(gm, alice):
    page = history(gm, "First")
    Sheet(gm, page.id).save(title="Forge", text="Second", readership="gm")
    assert (restore(gm, page, 0).title, read(alice, page)) == ("Mill", None)
    assert [v.page.text for v in versions_of(gm.board, page.id)] == ["First", "Second", "First"]


def test_a_player_learns_nothing_of_a_version_that_changed_only_secrets(gm, alice):
    page = history(gm, "A mill. ||A ghost.||")
    before = versions_of(alice.board, page.id)
    Sheet(gm, page.id).save(text="A mill. ||Two ghosts.|| %%Or three.%%")
    assert versions_of(alice.board, page.id) == before
    assert "ghost" not in alice.get("page-versions", page.id).text
    with pytest.raises(Refusal, match="not available"):
        alice.do("restore-version", page=page.id, version=versions_of(gm.board, page.id)[0].id)


def test_a_player_finds_no_text_from_before_it_was_made_secret(gm, alice):
    page = history(gm, "A mill. Lio is the traitor.", "A mill. ||Lio is the traitor.||")
    for version in versions_of(gm.board, page.id):
        assert "traitor" not in alice.get("page-versions", page.id, version=version.id).text


def test_nor_what_another_player_has_since_made_secret(gm, alice, bob):
    page = history(gm, "Loot.")
    Sheet(bob, page.id).save(text="Loot. I stole the ring.")
    Sheet(bob, page.id).save(text="Loot. ||I stole the ring.||")
    for version in versions_of(gm.board, page.id):
        assert "stole" not in alice.get("page-versions", page.id, version=version.id).text


def test_a_mere_reader_has_no_versions(gm, alice):
    page = write(gm, title="Mill", readership="all")
    assert alice.get("page-versions", page.id).status_code == 404


def test_restoring_keeps_each_passage_s_readers(gm, alice, bob):
    page = history(gm, "Red. ||A ghost.|| ||A well.||", "Blue. ||A ghost.|| ||A well.||")
    gm.do("reveal-passage", page=page.id, passage=page.passages[0].id, readers=[alice.seat])
    Sheet(gm, page.id).save(text="Gone.")
    restore(gm, page, 0)
    assert (read(alice, page).text, read(bob, page).text) == ("Red. ||A ghost.||", "Red.")


@pytest.mark.parametrize(
    "marked", ["||Lio is the traitor.||", "> [!secret]\n> Lio is the traitor."]
)
def test_what_was_made_secret_since_stays_secret(gm, alice, marked):
    page = history(gm, "Red.\n\nA mill.\n\nLio is the traitor.", f"Blue.\n\nA mill.\n\n{marked}")
    assert restore(gm, page, 0).text == f"Red.\n\nA mill.\n\n{marked}"
    assert read(alice, page).text == "Red.\n\nA mill."


def test_a_version_that_would_lay_a_moved_secret_bare_needs_consent(gm):
    rest = "The mill is old.\n\nIts wheel turns.\n\nIts roof leaks."
    page = history(gm, f"Lio did it.\n\n{rest}", f"{rest}\n\n||Lio did it.||")
    with pytest.raises(Refusal, match="lay_bare"):
        restore(gm, page, 0)
    assert restore(gm, page, 0, lay_bare="on").text.startswith("Lio did it.")


def test_a_player_who_restores_leaves_the_gm_s_secrets(gm, alice):
    page = history(gm, "A mill.")
    Sheet(alice, page.id).save(text="A mill.\n\nNonsense.")
    Sheet(gm, page.id).save(text="A mill. ||A ghost.||\n\nNonsense.")
    assert restore(alice, page, 0).text == "A mill."
    assert read(gm, page).text == "A mill. ||A ghost.||"


def test_each_finds_in_the_bin_what_they_may_bring_back(gm, alice):
    hers, his = write(alice, title="Diary"), write(gm, title="Lair", readership="all")
    alice.do("delete-page", page=hers.id)
    gm.do("delete-page", page=his.id)
    for person, page in ((alice, hers), (gm, his)):
        assert [one.id for one in person.get("page-bin").context["pages"]] == [page.id]
        person.do("restore-page", page=page.id)
        assert read(person, page).title == page.title
        assert "The bin is empty" in person.get("page-bin").text


def test_the_bin_is_paged_and_counts_no_private_page_of_another(gm, alice):
    def throw_away(count, **columns):
        rows = (
            Page(campaign=gm.campaign, title="Old", closed=True, **columns) for _ in range(count)
        )
        Page.objects.bulk_create(rows)

    throw_away(AT_ONCE + 1)
    throw_away(AT_ONCE, author=alice.board.seat.public_id, private=True)
    first, second = (gm.get("page-bin", n=n) for n in (1, 2))
    assert [len(one.context["pages"]) for one in (first, second)] == [AT_ONCE, 1]
    assert ["Next pages" in one.text for one in (first, second)] == [True, False]


def test_a_word_that_is_only_followed_by_more_is_not_shown_as_changed():
    assert marked_changes("He lies.", "He lies badly.") == "He lies<ins> badly</ins>."
    assert marked_changes("He lies badly.", "He lies.") == "He lies<del> badly</del>."
