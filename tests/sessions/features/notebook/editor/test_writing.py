from datetime import timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.utils import timezone

from campaigns import limits
from campaigns.pictures import fields as picture_fields
from sessions.features.notebook.editor import pictures
from sessions.features.notebook.editor.pictures import name_of
from sessions.models.pasted_picture import PastedPicture
from tests.sessions.features.notebook.editor.typing_in import Sheet, paste, read, write
from tests.sessions.features.test_roster import picture


def test_every_field_is_saved_and_comes_back_in_the_form(gm, tess):
    entries = len(gm.log)
    city = write(gm, title="Cité d’Ambre")
    typed = {"category": "person", "aliases": "la vieille, Mo", "tags": "#pnj, port"}
    page = write(
        gm, title="Morgane", text="Un\n\ndeux", parent="cite d'ambre", character="tess", **typed
    )
    assert (page.category, page.aliases) == ("person", ("la vieille", "Mo"))
    assert (page.tags, page.parent, page.character) == (("pnj", "port"), city.id, tess.public_id)
    sheet = Sheet(gm, page.id)
    assert (sheet.fields["parent"], sheet.fields["text"]) == ("Cité d’Ambre", "Un\n\ndeux")
    assert sheet.save() == page
    assert sheet.save(pinned="on").pinned
    assert len(gm.log) == entries


def test_a_link_to_no_page_opens_the_editor_with_its_title(gm, alice):
    hidden = write(gm, title="Lair")
    assert Sheet(gm, title="Mill", parent=hidden.id).fields["parent"] == "Lair"
    fields = Sheet(alice, title="Mill", parent=hidden.id).fields
    assert (fields["title"], fields["parent"], fields["parent_id"]) == ("Mill", "", "")


def test_a_suggested_parent_is_told_from_its_namesake(gm):
    write(gm, title="Inn")
    second = write(gm, title="Inn")
    assert write(gm, title="Cellar", parent="Inn", parent_id=second.id).parent == second.id


@pytest.mark.parametrize(
    ("field", "value", "said"),
    [
        ("title", "", "required"),
        ("title", "x" * (limits.NAME + 1), "100"),
        ("tags", ",".join(map(str, range(limits.PAGE_NAMES + 1))), "at most 50"),
        ("parent", "Roo", "Did you mean: Room?"),
        ("parent", "Room", "under itself"),
        ("character", "Nobody", "Nothing that you know of"),
        ("upload", SimpleUploadedFile("a.png", b"not one"), "picture"),
    ],
)
def test_a_refusal_names_its_field_and_keeps_the_text(gm, field, value, said):
    house = write(gm, title="House")
    write(gm, title="Room", parent="House")
    sheet = Sheet(gm, house.id)
    response = sheet.send(text="An hour’s work", **{field: value})
    assert response.status_code == 422
    assert said in response.context["form"].errors[field][0]
    assert (sheet.fields["text"], read(gm, house).text) == ("An hour’s work", "")


def test_the_longest_page_is_saved_and_a_longer_one_comes_back_whole(gm):
    sheet, longest = Sheet(gm), "abcd\n" * (limits.PAGE_TEXT // 5)
    assert "100000" in sheet.send(title="Saga", text=f"{longest}!").text
    assert sheet.fields["text"] == f"{longest}!"
    assert sheet.save(text=longest).text == longest


def test_a_full_notebook_refuses_a_page_and_keeps_its_text(gm, monkeypatch):
    monkeypatch.setattr(limits, "PAGES", 1)
    write(gm, title="One")
    sheet = Sheet(gm)
    assert "at most 1 pages" in sheet.send(title="Two", text="Words").text
    assert sheet.fields["text"] == "Words"


def test_saving_twice_creates_one_page_even_if_more_was_typed_between(gm):
    sheet = Sheet(gm)
    for text in ("A mill", "A mill", "A mill by the river"):
        sheet.save(title="Mill", text=text)
    assert [page.text for page in gm.pages] == ["A mill by the river"]
    sheet.save(title="Forge", text="Another page")
    assert [page.text for page in gm.pages] == ["A mill by the river", "Another page"]


def test_the_preview_saves_nothing_and_says_who_reads_the_secrets(gm, alice):
    sheet = Sheet(alice)
    shown = sheet.send(title="Me", text="**I** am ||a spy", readership="all", preview="1").text
    assert "<strong>I</strong>" in shown
    assert "The whole table will read this." in shown
    assert "1 secret passage. You and the GM will read it" in shown
    assert "never closed" in shown
    assert alice.pages == []
    assert "and not the GM" in alice.post("page-preview", text="x", readership="private").text


@pytest.mark.parametrize(
    ("readership", "readers", "editors"),
    [("private", "A", "A"), ("gm", "AG", "AG"), ("all", "AGB", "AG"), ("party", "AGB", "AGB")],
)
def test_a_player_chooses_who_reads_and_who_edits(gm, alice, bob, readership, readers, editors):
    page = write(alice, title="Diary", readership=readership)
    for letter, person in zip("AGB", (alice, gm, bob), strict=True):
        assert bool(read(person, page)) == (letter in readers)
        assert (person.get("page-edit", page.id).status_code == 200) == (letter in editors)


def test_an_editor_of_a_party_page_changes_neither_its_readers_nor_its_pin(gm, alice, bob):
    page = write(gm, title="Loot", readership="party", pinned="on")
    Sheet(alice, page.id).save(text="A ring", readership="private", pinned="")
    assert (read(bob, page).text, read(bob, page).pinned) == ("A ring", True)


def test_editing_leaves_the_readers_that_the_gm_chose_meanwhile(gm, alice, bob):
    page = write(gm, title="Letter")
    sheet = Sheet(gm, page.id)
    gm.do("show-page", page=page.id, readers=[alice.seat])
    sheet.save(text="Come alone.")
    assert "read by the GM and: Alice." in Sheet(gm, page.id).response.text
    Sheet(gm, page.id).save(text="Come at once.")
    assert (read(alice, page).text, read(bob, page)) == ("Come at once.", None)


def test_a_title_that_a_hidden_page_has_is_free_to_a_player(gm, alice):
    write(gm, title="The traitor", aliases="Lio")
    assert "traitor" not in alice.get("page-suggestions", q="Lio").text
    sheet = Sheet(alice)
    errors = [
        sheet.send(title="Mine", parent=name).context["form"].errors
        for name in ("The traitor", "No such page")
    ]
    assert errors[0] == errors[1]
    assert write(alice, title="The traitor").title == "The traitor"


def suggested(person, typed, **more):
    found = person.get("page-suggestions", q=typed, **more).context["suggestions"]
    return [one.name for one in found]


def test_links_are_completed_by_title_other_name_and_known_heading(gm, alice):
    text = "## Garde\n\n> [!secret]\n> ## Gardien caché"
    write(gm, title="Épée noire", aliases="la Faucheuse", text=text, readership="all")
    assert suggested(alice, "epe") == ["Épée noire", "epe"]
    assert suggested(alice, "fau")[0] == "la Faucheuse"
    assert suggested(alice, "Épée noire#gar") == ["Épée noire#Garde"]
    assert suggested(gm, "Épée noire#gar") == ["Épée noire#Garde", "Épée noire#Gardien caché"]


def test_a_completed_link_to_a_namesake_names_its_parent(gm):
    write(gm, title="Inn")
    write(gm, title="Port")
    write(gm, title="Inn", parent="Port")
    assert set(suggested(gm, "inn")) == {"Inn", "Port/Inn|Inn"}


def test_only_the_gm_is_offered_a_hidden_character(gm, alice, stranger):
    assert suggested(gm, "stra", of="characters") == ["Stranger"]
    assert suggested(alice, "stra", of="characters") == []


def test_a_pasted_picture_is_its_sender_s_until_a_page_shows_it(gm, alice, bob):
    pasted = paste(alice)
    text, address = f"![[{name_of(pasted)}]]", alice.url("page-picture", pasted)
    assert address in alice.post("page-preview", text=text).text
    assert [p.client.get(address).status_code for p in (alice, bob, gm)] == [200, 404, 404]
    assert gm.get("handout", pasted).status_code == 404
    stolen = write(bob, title="Mine", text=text, pictures=[pasted])
    assert (stolen.pictures, stolen.embeds) == ((), {})
    write(alice, title="Sketch", text=text, readership="all")
    assert bob.get("handout", pasted).status_code == 200
    assert not PastedPicture.objects.exists()


def test_a_file_outlives_a_refusal_and_can_be_removed_later(gm):
    sheet = Sheet(gm)
    assert sheet.send(title="", upload=picture()).status_code == 422
    page = sheet.save(title="Map")
    assert len(page.pictures) == 1
    assert Sheet(gm, page.id).save(pictures=[]).pictures == ()


def test_a_picture_is_decoded_outside_any_transaction(gm, monkeypatch):
    depths, reencode = [], picture_fields.reencode

    def watched(*arguments, **options):
        depths.append(len(connection.atomic_blocks))
        return reencode(*arguments, **options)

    monkeypatch.setattr(picture_fields, "reencode", watched)
    write(gm, title="Map", upload=picture())
    assert depths == [len(connection.atomic_blocks)]


def test_pictures_that_are_never_saved_are_limited_and_lapse(gm, monkeypatch):
    monkeypatch.setattr(pictures, "MOST_WAITING", 1)
    paste(gm)
    assert "At most 1 " in gm.post("page-upload", upload=picture()).json()["error"]
    PastedPicture.objects.update(created=timezone.now() - timedelta(days=31))
    fresh = paste(gm)
    assert [one.public_id for one in gm.campaign.pictures.all()] == [fresh]


def test_a_save_that_comes_too_fast_keeps_its_text_and_can_be_sent_again(gm, monkeypatch):
    sheet = Sheet(gm)
    with monkeypatch.context() as patch:
        patch.setattr("sessions.features.notebook.editor.views.too_fast", lambda user: True)
        response = sheet.send(title="Mill", text="It turns.")
    assert (response.status_code, gm.campaign.pages.count()) == (429, 0)
    assert "Not so fast" in response.text
    assert sheet.save().text == "It turns."
