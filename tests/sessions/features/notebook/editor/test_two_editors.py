import pytest

from tests.sessions.features.notebook.editor.typing_in import Sheet, paste, read, write

TEXT = "The mill is red.\n\nIts wheel turns."


@pytest.fixture
def page(gm):
    return write(gm, title="Mill", text=TEXT, tags="river, old", readership="party")


def test_edits_that_do_not_overlap_are_merged(gm, alice, bob, page):
    hers, his = Sheet(alice, page.id), Sheet(bob, page.id)
    hers.save(text=TEXT.replace("red", "blue"), tags="river, old, wood", title="Blue mill")
    saved = his.save(text=f"{TEXT}\n\nNobody lives there.", tags="river, empty")
    assert saved.text == "The mill is blue.\n\nIts wheel turns.\n\nNobody lives there."
    assert (saved.title, saved.tags) == ("Blue mill", ("river", "wood", "empty"))
    assert "together with what someone else" in bob.get("page", page.id).text


def test_edits_that_overlap_are_both_shown_and_both_kept(alice, bob, page):
    hers, his = Sheet(alice, page.id), Sheet(bob, page.id)
    hers.save(text=TEXT.replace("red", "blue"), title="Blue mill")
    response = his.send(text=TEXT.replace("red", "green"), title="Green mill")
    assert response.status_code == 409
    assert all(words in response.text for words in ("Blue mill", "is blue", "is green"))
    assert read(bob, page).title == "Blue mill"
    saved = his.save()
    assert saved.title == "Green mill"
    assert saved.text == "The mill is blue.\nThe mill is green.\n\nIts wheel turns."


def test_a_form_sent_again_after_a_lost_answer_doubles_nothing(alice, page):
    sheet = Sheet(alice, page.id)
    sheet.save(text=f"{TEXT}\n\nA rat")
    assert sheet.save(text=f"{TEXT}\n\nA rat lives here.").text == f"{TEXT}\n\nA rat lives here."


def test_a_secret_written_meanwhile_is_neither_lost_nor_mentioned(gm, alice, page):
    hers = Sheet(alice, page.id)
    Sheet(gm, page.id).save(text=TEXT.replace("red.", "red. ||It is haunted.||"))
    hers.save(text=TEXT.replace("turns", "creaks"))
    assert read(gm, page).text == "The mill is red. ||It is haunted.||\n\nIts wheel creaks."
    assert "someone else" not in alice.get("page", page.id).text


def test_a_merge_that_would_lay_a_secret_bare_is_not_made(gm, alice):
    text = "Mill.\n\n> [!secret]\n> A ghost.\n> It weeps."
    page = write(gm, title="Mill", text=text, readership="all")
    one, other = Sheet(gm, page.id), Sheet(gm, page.id)
    one.save(text=text.replace("> [!secret]\n", ""))
    assert other.send(text=f"{text}\n> The miller killed it.").status_code == 409
    assert "miller" not in read(alice, page).text
    assert other.fields["text"] == f"{text}\n> The miller killed it."


@pytest.mark.parametrize("fate", ["deleted", "taken back", "locked"])
def test_a_player_whose_page_went_meanwhile_keeps_their_text_as_a_new_one(gm, alice, page, fate):
    hers = Sheet(alice, page.id)
    if fate == "deleted":
        gm.do("delete-page", page=page.id)
    else:
        Sheet(gm, page.id).save(readership="all" if fate == "locked" else "gm")
    response = hers.send(text="My long night’s work")
    assert "deleted, or you may no longer edit it" in response.text
    assert "Bring the page back" not in response.text
    own = hers.save(as_new="")
    assert (own.text, own.private, own.title) == ("My long night’s work", True, "Mill")
    assert own.id != page.id


def test_the_gm_brings_back_a_page_deleted_meanwhile_with_their_edit(gm, alice, page):
    sheet = Sheet(gm, page.id)
    gm.do("delete-page", page=page.id)
    assert "Bring the page back and save" in sheet.send(text="Rebuilt.").text
    saved = sheet.save(revive="1")
    assert (saved.id, saved.party_edits, read(alice, page).text) == (page.id, True, "Rebuilt.")


def test_a_page_keeps_its_pictures_through_the_bin_and_through_a_second_sending(alice):
    new, pasted = Sheet(alice), paste(alice)
    new.save(title="Map", pictures=[pasted])
    page = new.save(title="Map", pictures=[pasted], text="North.")
    sheet = Sheet(alice, page.id)
    alice.do("delete-page", page=page.id)
    sheet.send(text="South.")
    assert sheet.save(revive="1").pictures == (pasted,)
