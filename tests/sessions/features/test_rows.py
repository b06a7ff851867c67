"""The table's rows: who comes first, and what the GM does from one."""

import re
from html import unescape
from html.parser import HTMLParser

import pytest

from rules import fukai
from rules.fukai import Status
from tests.factories import make_character
from tests.guards.groups import Group
from tests.sessions.games.fukai.sheet.browsing import OpenForm
from tests.snapshots import built_once


class Row(HTMLParser):
    """A character's shortcuts on the table page, sent as a browser without scripts would."""

    def __init__(self, gm, character):
        super().__init__()
        self.gm, self.fields, self.buttons, self.states = gm, {}, {}, None
        row = gm.get("table").text.partition(f'id="row-{character.public_id}"')[2]
        self.graded = {}
        self.feed(re.search(r'<form class="act shortcuts".*?</form>', row, re.DOTALL)[0])

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if tag == "form":
            self.url = given["action"]
        elif tag == "input" and "value" in given:
            self.fields[given["name"]] = given["value"]
        elif tag == "input":
            self.amount = given["name"]
        elif tag == "button" and given.get("name") == "graded":
            self.graded[given["value"]] = given
        elif tag == "button":
            self.buttons[given["aria-label"]] = given
        elif tag == "a":
            self.states = given["href"]

    def press(self, label, number):
        button = (self.buttons | self.graded)[label]
        choice = {button["name"]: button["value"]} if "name" in button else {}
        sent = self.fields | choice | {self.amount: number}
        return self.gm.client.post(button.get("formaction", self.url), sent)


def demo(game):
    group = Group(
        game, campaign=built_once(("rows", game), lambda: Group(game).play_demo().campaign)
    )
    return group.gm, group.players[1], group.gm.board.party[1]


@pytest.mark.parametrize(
    ("game", "field", "values"),
    [
        ("fukai", "pv", [12, 10, 11]),
        ("histoire_veritable", "pv", [4, 2, 3]),
        ("reves", "health", ["good", "average", "good"]),  # An oilskin stops one level.
    ],
)
def test_a_number_and_one_button_harm_or_heal(db, game, field, values):
    gm, _, hero = demo(game)
    seen = [getattr(gm.sheet(hero), field)]
    for label, number in (("Damage", 2), ("Healing", 1)):
        assert Row(gm, hero).press(label, number).status_code == 303
        seen.append(getattr(gm.sheet(hero), field))
    assert seen == values
    assert list(Row(gm, hero).buttons) == ["Damage", "Healing"]


@pytest.mark.parametrize("game", ["fukai", "histoire_veritable", "reves"])
def test_what_is_no_number_opens_the_whole_form_and_changes_nothing(db, game):
    gm, player, hero = demo(game)
    for typed in ("", "-2", "two"):
        answer = Row(gm, hero).press("Damage", typed)
        assert answer.status_code == 422
        assert list(answer.context["form"].errors) == [Row(gm, hero).amount]
    assert gm.sheet(hero) == hero.sheet
    assert "act shortcuts" not in player.get("table").text


def test_a_number_and_one_button_give_a_status(gm, tess):
    assert len(Row(gm, tess).graded) == 6
    assert Row(gm, tess).press("poisoned", 9).status_code == 303
    assert gm.sheet(tess).statuses == {"poisoned": Status(9)}
    assert gm.sheet(tess).pv == tess.sheet.pv


@pytest.mark.parametrize("typed", ["0", "-2", "nine", "999"])
def test_a_status_with_no_fit_difficulty_opens_the_short_form(gm, tess, typed):
    answer = Row(gm, tess).press("poisoned", typed)
    assert answer.status_code == 422
    assert list(answer.context["form"].errors) == ["difficulty"]
    assert '<button name="status" value="poisoned">' in answer.text
    assert gm.sheet(tess) == tess.sheet


def test_a_status_is_one_button_of_a_short_form(gm, tess):
    short = gm.client.get(Row(gm, tess).states).text
    assert '<h2 id="dialog-title">Tess</h2>' in short
    assert '<button name="status" value="poisoned">' in short
    form = OpenForm(gm, "affect", characters=tess.public_id, states=1)
    assert form.fields["difficulty"] == ["6"]
    assert form.send(status="poisoned", difficulty="x").status_code == 422
    assert form.send(status="poisoned", difficulty=9).status_code == 303
    assert gm.sheet(tess).statuses == {"poisoned": Status(9)}


def test_an_investigator_is_knocked_out_and_woken_from_the_row(db):
    gm, _, hero = demo("histoire_veritable")
    short = gm.client.get(Row(gm, hero).states).text
    assert re.findall(r'name="effect" value="(\w+)"', short) == ["wake", "knock_out", "spare"]
    for effect, conscious in (("knock_out", False), ("wake", True)):
        OpenForm(gm, "health", characters=hero.public_id, states=1).send(effect=effect)
        assert gm.sheet(hero).conscious is conscious


def test_the_short_form_of_someone_who_has_gone_says_so(gm, tess):
    form = OpenForm(gm, "affect", characters=tess.public_id, states=1)
    gm.do("retire", character=tess)
    assert "This character is not available." in unescape(form.send(status="poisoned").text)


def test_a_wound_sends_one_card_and_not_the_buttons_beside_it(gm, tess, stranger):
    screen = gm.screen()
    screen.update()
    Row(gm, tess).press("Damage", 1)
    sent = screen.update().get("panels") or screen.update()["panels"]
    assert [re.search(r'id="([\w-]+)"', one)[1] for one in sent] == [f"panel-card-{tess.public_id}"]
    assert "<form" not in sent[0]


def test_a_player_finds_their_own_characters_first(alice, bob, tess):
    own = [make_character(bob.board.seat, name, fukai.non_player(6)) for name in ("Ugo", "Vic")]
    rows = re.findall(r'id="row-(\w+)" class="row( mine)?"', bob.get("table").text)
    assert rows == [*((one.public_id, " mine") for one in own), (tess.public_id, "")]


def test_the_roll_button_comes_with_the_first_character(alice):
    screen = alice.screen()
    assert "roll-button" not in screen.receive()
    character = make_character(alice.board.seat, "Tess", fukai.non_player(6))
    alice.do("retire", character=character)
    alice.do("bring-back", character=character)
    assert "roll-button" in screen.receive() + screen.receive()
