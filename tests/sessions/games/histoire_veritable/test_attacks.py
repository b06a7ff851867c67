import pytest

from campaigns.refusals import Refusal
from sessions.games.histoire_veritable.self_injuries import Backfire
from tests.sessions.games.histoire_veritable.conftest import ask, health

FUMBLE = {"weapon": "fists", "difficulty": "impossible", "dice": [6]}


def test_the_journalists_knife_at_margin_four_deals_two(gm, alice, leo, thug):
    alice.do("attack", weapon="blade", target=thug, difficulty="unmissable", dice=[1])
    assert health(gm, thug) == (4, "up")
    assert "<b>2 HP</b> of damage" in alice.get("table").text


@pytest.mark.parametrize(
    ("weapon", "die", "left"),
    [
        ("blade", 3, (4, "up")),
        ("handgun", 3, (3, "up")),
        ("handgun", 2, (2, "out")),
        ("heavy", 3, (2, "out")),
        ("heavy", 2, (0, "dead")),
        ("heavy", 6, (6, "up")),
    ],
)
def test_damage_follows_the_margin_and_the_weapon(gm, bob, nora, thug, weapon, die, left):
    bob.do("attack", weapon=weapon, target=thug, dice=[die])
    assert health(gm, thug) == left


def test_fists_use_the_unarmed_skill_and_deal_a_quarter(gm, alice, leo, thug):
    alice.do("attack", weapon="fists", target=thug, difficulty="unmissable", dice=[1])
    assert (alice.log[0].facts.check.margin, health(gm, thug)) == (2, (5, "up"))


@pytest.mark.parametrize(
    ("armour", "die", "pv"),
    [("leather_jacket", 3, 2), ("bulletproof_vest", 1, 3), ("bulletproof_vest", 4, 4)],
)
def test_armour_comes_off_before_a_knock_out_is_judged(gm, alice, bob, leo, nora, armour, die, pv):
    alice.do("gear", character=leo, armour=armour)
    bob.do("attack", weapon="handgun", target=leo, dice=[die])
    assert health(gm, leo) == (pv, "up")


def test_a_knock_out_is_judged_on_the_maximum(gm, bob, nora, thug):
    for die in (3, 4):
        bob.do("attack", weapon="handgun", target=thug, dice=[die])
    assert health(gm, thug) == (1, "up")


def test_a_critical_kills_whatever_the_armour(gm, bob, nora, thug):
    gm.do("gear", character=thug, armour="bulletproof_vest")
    bob.do("attack", weapon="blade", target=thug, difficulty="unmissable", dice=[1])
    assert health(gm, thug) == (0, "dead")


def test_a_miss_hurts_nobody(gm, alice, leo, thug):
    alice.do("attack", weapon="blade", target=thug, dice=[6])
    assert (health(gm, leo), health(gm, thug)) == ((4, "up"), (6, "up"))


def test_the_unconscious_cannot_attack(gm, alice, leo, thug):
    gm.do("health", characters=leo, effect="knock_out")
    with pytest.raises(Refusal, match="cannot act"):
        alice.do("attack", weapon="fists", target=thug)


def test_undoing_a_killing_blow_brings_the_target_back(gm, bob, leo, nora):
    bob.do("attack", weapon="heavy", target=leo, dice=[1])
    assert health(gm, leo) == (0, "dead")
    gm.do("undo", event=gm.log[0].id)
    assert health(gm, leo) == (4, "up")


def test_a_hidden_blow_lands_at_its_reveal_on_the_armour_then_worn(gm, alice, leo, thug):
    gm.do("attack", character=thug, weapon="handgun", target=leo, visibility="hidden", dice=[3])
    blow = gm.log[0].id
    alice.do("gear", character=leo, armour="leather_jacket")
    assert health(gm, leo) == (4, "up")
    gm.do("reveal", event=blow)
    assert health(gm, leo) == (3, "up")


def test_a_hidden_blow_at_someone_since_deleted_is_still_revealed(gm, alice, leo, thug):
    alice.do("attack", weapon="blade", target=thug, visibility="private", dice=[1])
    blow = gm.log[0].id
    gm.do("delete-character", character=thug)
    gm.do("reveal", event=blow)
    assert alice.log[0].kind == "revealed"


def test_a_hidden_character_is_no_target_for_a_player(gm, alice, leo, thug):
    gm.do("hide-character", character=thug)
    assert "Thug" not in alice.get("act", "attack").text
    with pytest.raises(Refusal, match="not available"):
        alice.do("attack", weapon="fists", target=thug)


def test_odds_count_armour_only_for_those_who_can_read_it(gm, bob, nora, thug):
    gm.do("gear", character=thug, armour="bulletproof_vest")
    query = {"character": nora.public_id, "weapon": "handgun", "target": thug.public_id}
    forms = [person.get("act", "attack", **query).context["form"] for person in (bob, gm)]
    assert [list(form.damage_odds()) for form in forms] == [[0, 1, 2, 3, 4, 5], [0, 1]]


def test_a_requested_attack_keeps_its_damage_secret_with_its_difficulty(gm, bob, nora, thug):
    request = ask(gm, nora, "ask-attack", target=thug, difficulty="hard", secret=True)
    assert "An attack on Thug" in bob.get("table").text
    form = bob.get("act", "attack", request=request, character=nora.public_id)
    assert "%" not in form.text.partition("<main")[2].partition("</main")[0]
    bob.do("attack", request=request, character=nora, weapon="handgun", dice=[3])
    assert (bob.log[0].facts.attack, health(gm, thug)) == (None, (4, "up"))


class TestSelfInjury:
    @pytest.fixture
    def backfire(self, gm, alice, leo):
        alice.do("gear", character=leo, armour="bulletproof_vest")
        alice.do("attack", target=":none", **FUMBLE)
        return gm.board.one(Backfire).id

    def test_a_critical_failure_costs_the_damage_of_margin_one_through_armour(
        self, gm, alice, leo, backfire
    ):
        assert health(gm, leo) == (3, "up")
        assert "Change the amount" in gm.get("table").text
        assert "Change the amount" not in alice.get("table").text

    @pytest.mark.parametrize(
        ("amount", "left"), [(0, (4, "up")), (1, (3, "up")), (3, (1, "out")), (9, (0, "dead"))]
    )
    def test_the_gms_amount_replaces_it(self, gm, leo, backfire, amount, left):
        gm.do("self-injury", backfire=backfire, amount=amount)
        assert (health(gm, leo), gm.board.all(Backfire)) == (left, [])

    def test_a_smaller_amount_takes_back_a_death(self, gm, alice, leo):
        gm.do("scores", character=leo, pv=1, **gm.sheet(leo).characteristics)
        alice.do("attack", target=":none", **FUMBLE)
        assert health(gm, leo) == (0, "dead")
        gm.do("self-injury", backfire=gm.board.one(Backfire).id, amount=0)
        assert health(gm, leo) == (1, "up")

    def test_it_cannot_be_changed_over_a_later_wound(self, gm, leo, backfire):
        gm.do("health", characters=leo, effect="damage", amount=1)
        with pytest.raises(Refusal, match="has changed since"):
            gm.do("self-injury", backfire=backfire, amount=0)

    def test_undoing_the_attack_takes_the_question_away(self, gm, leo, backfire):
        gm.do("undo", event=gm.log[0].id)
        assert (health(gm, leo), gm.board.all(Backfire)) == ((4, "up"), [])
