from dataclasses import replace
from itertools import count

import pytest

from campaigns.refusals import Refusal
from characters.fukai.creation import FukaiCreation
from characters.models import Draft
from tests.cast import Person
from tests.characters.creation.guide import answer, confirm, figures, suggest
from tests.factories import SeatFactory

DICE = {"AGI": 8, "DEX": 6, "ESP": 4, "INS": 6, "INT": 4, "VIG": 8}


def ready(person, name="Nausicaä"):
    suggest(person, "magic")
    answer(person, "name", name=name)


def test_a_suggested_build_leaves_only_the_name_and_the_confirmation(alice):
    assert suggest(alice, "attack").url == alice.url("creation-step", "name")
    named = answer(alice, "name", name="Yupa", notes="Old.\r\nTired.")
    assert named.url == alice.url("creation-step", "summary")
    summary = alice.client.get(named.url)
    assert "Yupa" in summary.text
    assert not alice.board.at_hand
    progress = summary.context["progress"]
    sent = {"draft": progress.draft.public_id, "seen": progress.fingerprint}
    assert alice.post("act", "confirm-character", **sent).url == alice.url("table")
    [yupa] = alice.board.playable
    assert (yupa.name, yupa.notes, yupa.sheet.pv) == ("Yupa", "Old.\nTired.", 20)


def test_a_draft_is_confirmed_once(alice):
    ready(alice)
    draft = Draft.objects.get().public_id
    sendings = [alice.post("act", "confirm-character", draft=draft, token=t) for t in "aab"]
    assert [sending.status_code for sending in sendings] == [303, 303, 409]
    assert len(alice.board.at_hand) == 1


def test_a_summary_that_another_device_has_overtaken_is_not_confirmed(alice):
    ready(alice)
    progress = alice.get("creation-step", "summary").context["progress"]
    answer(alice, "name", name="Someone else")
    with pytest.raises(Refusal, match="changed since"):
        alice.do("confirm-character", draft=progress.draft, seen=progress.fingerprint)


def test_an_unfinished_draft_is_not_confirmed(alice):
    suggest(alice, "attack")
    with pytest.raises(Refusal):
        confirm(alice)


def test_nobody_confirms_another_s_draft(alice, bob):
    ready(alice)
    with pytest.raises(Refusal):
        bob.do("confirm-character", draft=Draft.objects.get())


def test_an_invalid_step_is_kept_for_another_device(alice):
    answer(alice, "type", type="attack")
    assert answer(alice, "attributes", **DICE | {"INT": 8}, preview=1).status_code == 200
    laptop = Person(alice.seat)
    resume = laptop.get("create-character").context["resume"]
    assert resume == alice.url("creation-step", "attributes")
    assert figures(laptop.client.get(resume))["Points left"] == "−4"


def test_going_back_saves_the_step_being_left(alice):
    suggest(alice, "attack")
    assert answer(alice, "name", notes="Half", back=1).url == alice.url(
        "creation-step", "equipment"
    )
    assert "Half" in alice.get("creation-step", "name").text


def test_a_preview_scolds_nobody_but_continuing_does(alice):
    assert not answer(alice, "type", preview=1).context["form"].errors
    refused = answer(alice, "type")
    assert (refused.status_code, list(refused.context["form"].errors)) == (422, ["type"])


@pytest.mark.parametrize("button", [{}, {"preview": 1}], ids=["refused", "updated"])
def test_a_step_comes_back_as_a_page_that_can_be_reloaded_without_harm(alice, button):
    suggest(alice, "magic")
    address = alice.post("creation-step", "name", name="", **button).url
    answer(alice, "name", name="Yupa")
    reloaded = alice.client.get(address)
    assert (reloaded.status_code, reloaded.context["form"]["name"].value()) == (200, "Yupa")


def test_no_step_is_reached_past_an_invalid_one(alice):
    ready(alice)
    answer(alice, "attributes", **DICE | {"INT": 8})
    for step in ("talents", "summary"):
        assert alice.get("creation-step", step).url == alice.url("creation-step", "attributes")
    answer(alice, "attributes", **DICE)
    assert confirm(alice).name == "Nausicaä"


def test_a_row_that_the_gm_removes_sends_the_player_back_to_its_step(alice, monkeypatch):
    ready(alice)
    tables = alice.board.tables
    talents = {key: row for key, row in tables.talents.items() if key != "star_reader"}
    edited = replace(tables, talents=talents)
    monkeypatch.setattr("characters.creation.progress.tables_of", lambda campaign: edited)
    page = alice.client.get(alice.url("creation-step", "summary"), follow=True)
    assert "no longer offered" in page.text
    assert figures(page) == {"Talents": "1 / 2", "Spells": "3 / 3"}
    answer(alice, "talents", talents=["insect_friend"])
    assert list(confirm(alice).sheet.talents) == ["insect_friend"]


def test_what_the_server_rolls_is_rolled_once_for_each_character(alice, monkeypatch):
    rolls = count(1)
    monkeypatch.setattr(FukaiCreation, "roll", lambda self, roller: {"luck": next(rolls)})
    alice.get("create-character")
    ready(alice)
    alice.post("create-character", start_over=1)
    assert Draft.objects.get().answers == {}
    ready(alice)
    assert alice.get("creation-step", "name").context["form"].earlier["luck"] == 1
    confirm(alice)
    assert alice.get("creation-step", "type").context["form"].earlier == {"luck": 2}


def test_a_suggested_build_keeps_the_name(alice):
    ready(alice)
    assert suggest(alice, "attack").url == alice.url("creation-step", "summary")


def test_the_gm_creates_for_a_seat_with_no_account(gm):
    seat = SeatFactory(campaign=gm.campaign, name="Mamie", user=None)
    start = f"{gm.url('create-character')}?seat={seat.public_id}"
    naming = gm.client.post(start, {"suggestion": "magic"}).url
    assert "A character for Mamie" in gm.client.post(naming, {"name": "Obaba"}, follow=True).text
    assert confirm(gm).seat == seat


def test_the_gm_s_draft_for_a_player_leaves_that_player_s_own_alone(gm, alice):
    ready(alice)
    gm.client.post(f"{gm.url('create-character')}?seat={alice.seat.public_id}", {"start_over": 1})
    assert confirm(alice).name == "Nausicaä"


def test_only_the_gm_creates_for_another_seat_and_only_in_the_campaign(gm, alice, bob, outsider):
    assert alice.get("create-character", seat=bob.seat.public_id).status_code == 404
    assert gm.get("create-character", seat=outsider.seat.public_id).status_code == 404
    assert outsider.client.get(gm.url("create-character")).status_code == 404
    assert alice.get("creation-step", "nowhere").status_code == 404


def test_odd_text_is_kept_as_text(alice):
    suggest(alice, "magic")
    long = answer(alice, "name", name="x" * 101)
    assert long.status_code == 422
    assert "x" * 101 in long.text
    answer(alice, "name", name="<u>A\0</u>")
    assert "<u>A" not in alice.get("creation-step", "summary").text
    assert confirm(alice).name == "<u>A</u>"
