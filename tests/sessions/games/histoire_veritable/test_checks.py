import re
from fractions import Fraction

import pytest

from campaigns.refusals import Refusal
from sessions.frame.requests.state import Request
from tests.sessions.games.histoire_veritable.conftest import ask

AVERAGE = ":average"


def tiles(response):
    odds = response.text.partition('class="odds"')[2].partition("<button")[0]
    return dict(re.findall(r"<span>(.*?)</span>\s*<strong>(.*?)</strong>", odds))


@pytest.mark.parametrize(
    ("die", "success", "margin"), [(2, True, 2), (4, True, 0), (5, False, 1), (6, False, 2)]
)
def test_a_die_at_or_under_the_score_succeeds_by_the_gap(alice, leo, die, success, margin):
    alice.do("check", basis="history", dice=[die])
    check = alice.log[0].facts.check
    assert (check.success, check.margin) == (success, margin)
    assert f"margin {margin}" in alice.get("table").text


@pytest.mark.parametrize(
    ("difficulty", "target"),
    [
        ("unmissable", 7),
        ("very_easy", 6),
        ("easy", 5),
        ("normal", 4),
        ("hard", 3),
        ("arduous", 2),
        ("impossible", 1),
    ],
)
def test_each_difficulty_moves_the_score(alice, leo, difficulty, target):
    alice.do("check", basis="INT", difficulty=difficulty, dice=[1])
    assert alice.log[0].facts.check.target == target


@pytest.mark.parametrize(
    ("averaged", "score"),
    [(["FOR", "END"], 3), (["FOR", "RAP", "INT"], 3), (["RAP", "INT", "VOL", "PER"], 4)],
)
def test_an_average_goes_to_the_nearest_and_halves_go_up(alice, leo, averaged, score):
    alice.do("check", basis=AVERAGE, averaged=averaged, dice=[1])
    assert alice.log[0].facts.score == score


@pytest.mark.parametrize(
    "averaged", [[], ["FOR"], ["FOR", "FOR"], ["FOR", "RAP", "END", "INT", "VOL"]]
)
def test_an_average_takes_two_to_four_characteristics(alice, leo, averaged):
    response = alice.post("act", "check", basis=AVERAGE, averaged=averaged)
    assert list(response.context["form"].errors) == ["averaged"]
    assert "Choose two, three or four" in response.text


def test_no_face_succeeds_or_fails_by_itself(alice, bob, leo, nora):
    alice.do("check", basis="unarmed", dice=[1])
    bob.do("check", basis="PER", dice=[6])
    assert [entry.facts.verdict() for entry in bob.log[:2]] == ["success", "failure"]


def test_a_margin_of_eight_or_more_is_a_critical_of_margin_eight(bob, nora):
    bob.do("check", basis="PER", difficulty="unmissable", dice=[1])
    bob.do("check", basis="history", difficulty="impossible", dice=[6])
    seen = [(entry.facts.verdict(), entry.facts.check.margin) for entry in bob.log[:2]]
    assert seen == [("fumble", 8), ("critical", 8)]


def test_the_form_shows_exact_odds(bob, nora):
    response = bob.get("act", "check", basis="weapons", difficulty="arduous")
    assert tiles(response) == {"At or under": "4", "Success": "66.7%"}
    response = bob.post("act", "check", preview=1, basis="history", difficulty="impossible")
    assert tiles(response) == {"At or under": "−3", "Success": "0%", "Critical failure": "33.3%"}


def test_a_roll_keeps_its_odds_for_the_statistics(alice, leo):
    alice.do("check", basis="law", dice=[3])
    (luck,) = alice.log[0].facts.luck()
    assert (luck.dice, luck.odds["success"]) == (((6, 3),), Fraction(1, 2))


@pytest.mark.parametrize("action", ["check", "attack", "ask", "ask-attack", "health", "npc"])
@pytest.mark.parametrize("odd", ["", "nonsense", "\0", "9" * 30])
def test_odd_values_get_the_form_back(gm, leo, action, odd):
    names = [
        "basis",
        "averaged",
        "difficulty",
        "lead",
        "weapon",
        "target",
        "characters",
        "effect",
        "amount",
        "calibre",
    ]
    sent = dict.fromkeys(names, odd)
    assert gm.post("act", action, preview=1, **sent).status_code == 200
    assert gm.post("act", action, **sent).status_code == 422
    assert len(gm.log) == 1


def test_a_real_die_is_judged_like_any_other(campaign, alice, leo):
    campaign.typed_dice = True
    campaign.save()
    alice.do("check", basis="history", faces="2")
    assert (alice.log[0].facts.check.margin, alice.log[0].typed) == (2, True)
    with pytest.raises(Refusal, match="no face 7"):
        alice.do("check", basis="history", faces="7")


class TestRequests:
    def test_one_tap_answers_on_the_gms_terms_and_only_once(self, gm, alice, leo):
        request = ask(gm, leo, basis=AVERAGE, averaged=["PER", "INT"], difficulty="hard")
        assert "(INT + PER) / 2 · Hard (−1)" in alice.get("table").text
        alice.do("check", request=request, character=leo, difficulty="unmissable", dice=[1])
        assert alice.log[0].facts.check.target == 3
        with pytest.raises(Refusal):
            alice.do("check", request=request, character=leo)

    def test_the_gm_may_leave_the_skill_to_the_player(self, gm, alice, leo):
        request = ask(gm, leo, basis="", difficulty="easy")
        assert '<option value="law"' in alice.get("table").text
        alice.do("check", request=request, character=leo, basis="law", dice=[1])
        assert alice.log[0].facts.check.target == 4

    def test_a_secret_difficulty_hides_odds_margin_and_critical(self, gm, bob, nora):
        request = ask(gm, nora, basis="PER", difficulty="unmissable", secret=True)
        form = bob.get("act", "check", request=request, character=nora.public_id)
        assert (tiles(form), "Unmissable" in form.text) == ({}, False)
        bob.do("check", request=request, character=nora, dice=[1])
        seen = bob.log[0].facts
        assert (seen.verdict(), seen.check, seen.luck()[0].odds) == ("success", None, None)
        gm.do("reveal", event=gm.log[0].id)
        assert bob.log[1].facts.verdict() == "critical"

    def test_a_skill_deleted_under_a_request_is_explained(self, gm, alice, leo, rewrite):
        request = ask(gm, leo, basis="driving")
        rewrite("skills", drop="driving")
        response = alice.post("act", "check", request=request, character=leo.public_id)
        assert "This skill is no longer" in response.text
        assert "Driving" in alice.get("table").text
        assert gm.board.all(Request)


def test_a_non_player_characters_roll_shows_only_its_die_and_whether_it_succeeded(gm, alice, thug):
    gm.do("check", character=thug, basis="weapons", dice=[2])
    seen = alice.log[0].facts
    assert (seen.face, seen.success, seen.score, seen.check) == (2, True, None, None)
    assert gm.log[0].facts.check.margin == 3
