import pytest

from campaigns.refusals import Refusal
from tests.sessions.games.histoire_veritable.conftest import health


def test_one_form_hurts_several_and_one_undo_mends_them(gm, leo, nora, thug):
    gm.do("health", characters=[leo, nora, thug], effect="damage", amount=3, label="The blast")
    assert [health(gm, c) for c in (leo, nora, thug)] == [(1, "out"), (1, "out"), (3, "up")]
    gm.do("undo", event=gm.log[0].id)
    assert [health(gm, c)[0] for c in (leo, nora, thug)] == [4, 4, 6]


def test_players_hear_nothing_of_a_non_player_characters_wounds(gm, alice, leo, thug):
    screen = alice.screen()
    screen.receive()
    gm.do("health", characters=thug, effect="damage", amount=6)
    assert screen.receive() == ""


@pytest.mark.parametrize(("armoured", "pv"), [(True, 3), (False, 2)])
def test_the_gm_says_whether_armour_protects(gm, leo, armoured, pv):
    gm.do("gear", character=leo, armour="leather_jacket")
    gm.do("health", characters=leo, effect="damage", amount=2, armoured=armoured)
    assert health(gm, leo) == (pv, "up")


def test_the_spared_lie_at_zero_and_healing_wakes_nobody(gm, leo):
    seen = []
    for effect in ("damage", "spare", "heal", "wake"):
        gm.do("health", characters=leo, effect=effect, amount=9)
        seen.append(health(gm, leo))
    assert seen == [(0, "dead"), (0, "out"), (4, "out"), (4, "up")]


def test_one_death_among_the_healed_is_named_and_nobody_is_healed(gm, leo, nora):
    gm.do("health", characters=[leo, nora], effect="damage", amount=1)
    gm.do("health", characters=nora, effect="damage", amount=3)
    with pytest.raises(Refusal, match="Nora: This character is dead"):
        gm.do("health", characters=[leo, nora], effect="heal", amount=1)
    assert health(gm, leo) == (3, "up")


def test_damage_needs_an_amount(gm, leo):
    response = gm.post("act", "health", characters=leo.public_id, effect="damage")
    assert list(response.context["form"].errors) == ["amount"]


@pytest.mark.parametrize(
    "action",
    [
        "health",
        "scores",
        "npc",
        "ask",
        "ask-attack",
        "self-injury",
        "new-lead",
        "edit-lead",
        "show-lead",
        "hide-lead",
        "delete-lead",
        "give-detail",
    ],
)
def test_the_gms_tools_do_not_exist_for_players(alice, leo, action):
    assert alice.get("act", action, character=leo.public_id).status_code == 404
