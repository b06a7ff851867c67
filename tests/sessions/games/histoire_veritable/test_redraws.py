"""A form that is drawn again keeps each choice, and never slides to another."""

from html.parser import HTMLParser

import pytest

from tests.sessions.games.histoire_veritable.conftest import file_lead, words


class OpenForm(HTMLParser):
    """An action's dialog, holding what a browser would send from it."""

    def __init__(self, person, action, **query):
        super().__init__()
        self.person, self.action = person, action
        self.read(person.get("act", action, **query))

    def read(self, response):
        self.values, self.text = {}, words(response.text)
        self.feed(response.text.partition(f'id="dialog-{self.action}"')[2].partition("</form")[0])
        return response

    def handle_starttag(self, tag, attributes):
        attributes = dict(attributes)
        value, checkable = attributes.get("value"), attributes.get("type") in {"radio", "checkbox"}
        if tag == "select":
            self.select = attributes["name"]
        elif tag == "option" and ("selected" in attributes or self.select not in self.values):
            self.values[self.select] = [value]
        elif tag == "input" and ("checked" in attributes or not checkable):
            self.values.setdefault(attributes["name"], []).append(value or "on" * checkable)

    def send(self, **changes):
        return self.read(self.person.post("act", self.action, **self.values | changes))

    def change(self, **changes):
        self.send(preview=1, **changes)


class TestAttack:
    @pytest.fixture
    def form(self, gm, leo, nora, thug):
        gm.do("gear", character=leo, weapon_blade=True)
        gm.do("gear", character=thug, weapon_handgun=True)
        return OpenForm(gm, "attack", character=leo.public_id, target=nora.public_id)

    def test_each_character_comes_with_their_own_weapon(self, form, leo, nora, thug):
        seen = [form.values["weapon"]]
        for character in (thug, leo):
            form.change(character=character.public_id)
            seen.append(form.values["weapon"])
        assert seen == [["blade"], ["handgun"], ["blade"]]
        assert form.values["target"] == [nora.public_id]

    def test_a_weapon_picked_up_stays_through_other_changes(self, form):
        form.change(weapon="heavy")
        form.change(difficulty="hard")
        assert form.values["weapon"] == ["heavy"]

    @pytest.mark.parametrize(("picked", "used"), [({}, "handgun"), ({"weapon": "heavy"}, "heavy")])
    def test_it_holds_without_a_redraw_in_between(self, gm, form, thug, picked, used):
        form.send(character=thug.public_id, **picked)
        assert gm.log[0].facts.attack.weapon == used

    def test_a_target_who_retires_is_refused_and_not_replaced(self, gm, form, nora):
        gm.do("retire", character=nora)
        form.change(difficulty="hard")
        assert (form.send().status_code, form.values["target"]) == (422, [nora.public_id])

    def test_a_weapon_that_leaves_the_tables_is_refused_and_not_replaced(self, form, rewrite):
        rewrite("weapons", drop="blade")
        form.change(difficulty="hard")
        form.send()
        assert "This weapon is no longer" in form.text


@pytest.mark.parametrize("action", ["hide-lead", "delete-lead"])
@pytest.mark.parametrize("opened_first", [True, False])
def test_looking_into_a_lead_that_has_gone_is_refused(gm, alice, leo, action, opened_first):
    lead = file_lead(gm, shown=True)
    early = OpenForm(alice, "check", lead=lead)
    gm.do(action, lead=lead)
    form = early if opened_first else OpenForm(alice, "check", lead=lead)
    form.change(basis="law")
    assert "it is no longer in the case file" in form.text
    assert form.send().status_code == 422
    assert form.text.count("it is no longer in the case file") == 1
    assert "The computer" not in form.text
    assert form.send(lead="").status_code == 303


def test_a_request_is_not_made_without_its_deleted_lead(gm, leo):
    lead = file_lead(gm)
    form = OpenForm(gm, "ask", lead=lead)
    gm.do("delete-lead", lead=lead)
    form.change(basis="law")
    assert form.send().status_code == 422


def test_a_difficulty_comes_back_after_a_lead_that_imposed_its_own(gm, alice, leo):
    lead = file_lead(gm, shown=True, difficulty="arduous")
    form = OpenForm(alice, "check")
    for change in ({"difficulty": "easy"}, {"lead": lead}, {"lead": ""}):
        form.change(**change)
    assert form.values["difficulty"] == ["easy"]


def test_an_average_comes_back_after_a_look_at_a_skill(alice, leo):
    form = OpenForm(alice, "check", basis=":average")
    for change in ({"averaged": ["FOR", "INT"]}, {"basis": "law"}, {"basis": ":average"}):
        form.change(**change)
    assert form.values["averaged"] == ["FOR", "INT"]


def test_an_amount_comes_back_after_a_look_at_another_effect(gm, leo):
    form = OpenForm(gm, "health", characters=leo.public_id)
    for change in ({"amount": 3, "armoured": "on"}, {"effect": "wake"}, {"effect": "damage"}):
        form.change(**change)
    assert (form.values["amount"], form.values["armoured"]) == (["3"], ["on"])
