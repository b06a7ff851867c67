"""Wounds mend in reserve, with nothing in the log and nothing for the players."""

import pytest

from campaigns.refusals import Refusal
from tests.sessions.features.workshop.preparing import reserve, waiting
from tests.sessions.games.fukai.sheet.browsing import OpenForm, words

histoire_veritable = pytest.mark.parametrize("game", ["histoire_veritable"])
reves = pytest.mark.parametrize("game", ["reves"])


def sent_back_hurt(gm, action, **blow):
    spy = reserve(gm, "Spy")
    gm.do("bring-on", source=spy)
    gm.do(action, characters=[spy], **blow)
    gm.do("send-to-reserve", character=spy)
    return spy.public_id


def sheet(gm, key):
    return gm.board.find(key).sheet


@histoire_veritable
def test_an_opponent_who_was_knocked_out_is_healed_then_woken(gm, alice):
    # An ordinary character has 3 HP, and a blow of more than half of them knocks out.
    spy = sent_back_hurt(gm, "health", effect="damage", amount=2)
    log, screen = gm.log, alice.screen()
    screen.receive()

    assert OpenForm(gm, "health", character=spy, effect="heal").send(amount=9).status_code == 303
    assert (sheet(gm, spy).pv, sheet(gm, spy).conscious) == (3, False)
    OpenForm(gm, "health", character=spy).send(effect="wake")
    assert sheet(gm, spy).conscious
    assert (waiting(gm), gm.log, screen.receive()) == (["Spy"], log, "")


@histoire_veritable
def test_the_dead_must_be_spared_first_there_too(gm):
    spy = sent_back_hurt(gm, "health", effect="damage", amount=3)
    refused = OpenForm(gm, "health", character=spy, effect="heal").send(amount=1)
    assert (refused.status_code, "Spy: " in refused.text) == (422, True)

    OpenForm(gm, "health", character=spy).send(effect="spare")
    OpenForm(gm, "health", character=spy, effect="heal").send(amount=1)
    assert (sheet(gm, spy).pv, sheet(gm, spy).dead) == (1, False)


@reves
def test_health_climbs_back_no_higher_than_it_started_with_nobody_else_at_the_table(gm):
    spy = sent_back_hurt(gm, "harm", levels=2)
    log, found = gm.log, [sheet(gm, spy).health]
    for action, levels in (("heal", 1), ("heal", 5), ("harm", 1)):
        OpenForm(gm, action, character=spy).send(levels=levels)
        found.append(sheet(gm, spy).health)
    assert (found, gm.log) == ([None, "weak", "average", "weak"], log)


@reves
def test_the_reserves_list_follows_the_healing(gm):
    spy = sent_back_hurt(gm, "harm", levels=1)
    screen = gm.screen("reserve")
    screen.receive()
    OpenForm(gm, "heal", character=spy).send()
    assert f"source-{spy}" in screen.receive()


@reves
@pytest.mark.parametrize(
    ("language", "intro"), [("en", "Spy · In reserve."), ("fr", "Spy · En réserve.")]
)
def test_the_form_names_them_and_asks_for_no_cause(gm, language, intro):
    gm.client.defaults["HTTP_ACCEPT_LANGUAGE"] = language
    form = gm.get("act", "heal", character=reserve(gm, "Spy").public_id).text
    assert (intro in words(form), 'name="label"' in form) == (True, False)


@reves
def test_one_who_came_on_meanwhile_is_healed_in_the_log(gm):
    spy = sent_back_hurt(gm, "harm", levels=1)
    form = OpenForm(gm, "heal", character=spy)
    gm.do("bring-on", source=spy)
    form.send()
    assert (sheet(gm, spy).health, gm.log[0].kind) == ("average", "reves.healing")


@reves
def test_one_who_was_deleted_meanwhile_is_refused(gm):
    spy = sent_back_hurt(gm, "harm", levels=1)
    form = OpenForm(gm, "heal", character=spy)
    gm.do("delete-character", character=spy)
    assert "This character is not available." in form.send().text


@reves
def test_a_player_heals_nobody_in_reserve(gm, alice):
    spy = sent_back_hurt(gm, "harm", levels=1)
    with pytest.raises(Refusal):
        alice.do("heal", character=spy, characters=[spy], levels=1)
    assert sheet(gm, spy).health == "weak"
