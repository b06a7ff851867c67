"""A request lapses with what it is about, and a roll made freely answers the one that waits."""

import pytest

from campaigns.refusals import Refusal
from sessions.frame.requests.state import Request
from tests.sessions.games.histoire_veritable.conftest import ask, cards, file_lead, health, words

FUMBLE = {"basis": "history", "difficulty": "impossible", "dice": [6]}


@pytest.fixture
def lead(gm):
    return file_lead(gm, shown=True, margin_0="ALPHA")


def refusal_until_undone(gm, player, cause, action, **answer):
    """What the player is told. Once the latest entry is undone, the answer goes through."""
    assert cards(player) == ""
    assert cause in cards(gm)
    with pytest.raises(Refusal) as refused:
        player.do(action, **answer)
    gm.do("undo", event=gm.log[0].id)
    assert "Your roll!" in cards(player)
    player.do(action, **answer, dice=[1])
    return refused.value.message


@pytest.mark.parametrize(
    ("mishap", "cause", "hers"),
    [
        ("fumble", "it was destroyed", "it was destroyed"),
        ("hide-lead", "hidden from the players", "no longer in the case file"),
        ("delete-lead", "no longer in the case file", "no longer in the case file"),
    ],
)
def test_a_request_lapses_with_its_lead(gm, alice, bob, leo, nora, lead, mishap, cause, hers):
    answer = {"action": "check", "character": leo, "request": ask(gm, leo, lead=lead)}
    if mishap == "fumble":
        bob.do("check", lead=lead, **FUMBLE)
    else:
        gm.do(mishap, lead=lead)
    assert hers in refusal_until_undone(gm, alice, cause, **answer)
    assert "ALPHA" in alice.get("case-file").text


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        ("health", "Thug, the target, is dead"),
        ("hide-character", "Thug, the target, is hidden"),
        ("retire", "Thug, the target, has retired"),
        ("delete-character", "no longer there"),
    ],
)
def test_a_request_lapses_with_its_target_and_players_are_not_told_how(
    gm, bob, nora, thug, action, cause
):
    request = ask(gm, nora, "ask-attack", target=thug)
    gm.do(action, character=thug, characters=thug, effect="damage", amount=9)
    answer = {"action": "attack", "character": nora, "request": request, "weapon": "handgun"}
    his = refusal_until_undone(gm, bob, cause, **answer)
    assert his == "The target is no longer there to be attacked."
    assert health(gm, thug) == (1, "out")


@pytest.mark.parametrize(("amount", "state"), [(3, "unconscious"), (4, "dead")])
@pytest.mark.parametrize(("asking", "action"), [("ask", "check"), ("ask-attack", "attack")])
def test_a_request_lapses_when_its_character_falls(gm, alice, leo, amount, state, asking, action):
    request = ask(gm, leo, asking)
    gm.do("health", characters=leo, effect="damage", amount=amount)
    answer = {"action": action, "character": leo, "request": request, "target": ":none"}
    cause = f"Léo cannot act ({state})."
    assert refusal_until_undone(gm, alice, cause, **answer) == cause


def test_a_requested_blow_lands_on_a_target_who_was_knocked_out(gm, bob, nora, thug):
    request = ask(gm, nora, "ask-attack", target=thug)
    gm.do("health", characters=thug, effect="knock_out")
    bob.do("attack", request=request, character=nora, weapon="handgun", dice=[4])
    assert health(gm, thug) == (4, "out")


def test_a_weapon_given_up_leaves_the_others_to_answer_with(gm, bob, nora, thug):
    bob.do("gear", character=nora, weapon_handgun=True)
    request = ask(gm, nora, "ask-attack", target=thug)
    bob.do("gear", character=nora, **{"initial-weapon_handgun": True})
    bob.do("attack", request=request, character=nora, dice=[1])
    assert bob.log[0].facts.label == "Bare hands"


def test_an_answer_calls_the_lead_by_its_present_name(gm, alice, leo, lead):
    request = ask(gm, leo, lead=lead)
    gm.do("edit-lead", lead=lead, label="The laptop")
    alice.do("check", request=request, character=leo, dice=[6])
    assert alice.log[0].facts.title == "The laptop"


class TestTheFallen:
    @pytest.fixture(autouse=True, params=[3, 4], ids=["unconscious", "dead"])
    def _leo_falls(self, request, gm, leo):
        gm.do("health", characters=leo, effect="damage", amount=request.param)

    def test_they_look_into_nothing_and_are_offered_no_roll(self, alice, leo, lead):
        with pytest.raises(Refusal, match="Léo cannot act"):
            alice.do("check", basis="PER", lead=lead)
        assert "Look into it" not in alice.get("case-file").text
        assert "basis=" not in alice.get("sheet", leo.public_id).text

    def test_they_are_nobodys_default(self, gm, nora):
        ticked = gm.get("act", "ask").context["form"]["characters"].value()
        rollers = [gm.get("act", name).context["form"].character for name in ("check", "attack")]
        assert (ticked, rollers) == ([nora.public_id], [nora, nora])


def full_form(response):
    """The words below the common checks, whose difficulty is out of sight while it answers."""
    assert " answering" in response.text
    return words(response.text.partition('class="full-form"')[2])


class TestRollingFreely:
    def test_the_skill_tapped_on_the_sheet_answers_on_the_gms_terms(self, gm, alice, leo, lead):
        ask(gm, leo, basis="history", difficulty="arduous", lead=lead)
        form = full_form(alice.get("act", "check", character=leo.public_id, basis="history"))
        assert ("answers a request" in form, "At or under 2" in form) == (True, True)
        assert ("Unmissable" in form, "No lead" in form) == (False, False)
        alice.do("check", basis="history", difficulty="unmissable", dice=[2])
        assert (alice.log[1].facts.check.target, alice.log[0].facts.text) == (2, ("ALPHA",))
        assert gm.board.all(Request) == []

    def test_it_shows_no_odds_under_a_secret_difficulty(self, gm, alice, leo):
        ask(gm, leo, basis="history", difficulty="arduous", secret=True)
        form = full_form(alice.get("act", "check", basis="history"))
        assert ("At or under" in form, "Arduous" in form) == (False, False)
        alice.do("check", basis="history", dice=[3])
        assert (alice.log[0].facts.success, alice.log[0].facts.check) == (False, None)

    @pytest.mark.parametrize(
        ("asked", "rolled", "answered"),
        [
            ({"basis": "law"}, {"basis": "history"}, False),
            ({"basis": ""}, {"basis": "history"}, True),
            ({"basis": "PER"}, {"basis": "PER", "averaged": ["FOR", "INT"]}, True),
            ({"basis": "PER"}, {"basis": "PER", "lead": True}, False),
            ({"basis": "PER", "lead": True}, {"basis": "PER", "lead": True}, True),
            ({"averaged": ["FOR", "INT"]}, {"averaged": ["INT", "FOR"]}, True),
            ({"averaged": ["FOR", "INT"]}, {"averaged": ["FOR", "PER"]}, False),
        ],
    )
    def test_only_the_same_check_answers(self, gm, alice, leo, lead, asked, rolled, answered):
        asked, rolled = (
            {"basis": ":average", **terms, "lead": terms.get("lead") and lead}
            for terms in (asked, rolled)
        )
        ask(gm, leo, **asked)
        alice.do("check", **rolled)
        assert (gm.board.all(Request) == []) is answered

    def test_a_weapon_tapped_on_the_sheet_aims_at_the_requested_target(self, gm, bob, nora, thug):
        ask(gm, nora, "ask-attack", target=thug, difficulty="arduous")
        form = bob.get("act", "attack", weapon="handgun").context["form"]
        assert form["target"].value() == thug.public_id
        bob.do("attack", weapon="handgun", target=":none", dice=[2])
        assert cards(bob)
        bob.do("attack", weapon="handgun", target=thug, dice=[2])
        assert (health(gm, thug), cards(bob)) == ((4, "up"), "")
