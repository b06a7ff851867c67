"""The log says what landed, and consequences that waited are judged on the board of their day."""

import pytest

from campaigns.refusals import Refusal
from sessions.games.histoire_veritable.self_injuries import Backfire
from tests.sessions.games.histoire_veritable.conftest import file_lead, health, told, words

FUMBLE = {"weapon": "fists", "target": ":none", "difficulty": "impossible", "dice": [6]}


def dialog(gm, event):
    return words(gm.get("act", "reveal", event=event).text)


@pytest.mark.parametrize(
    ("armour", "amount", "said"),
    [
        ("bulletproof_vest", 3, "Léo loses no HP: armour stops 3"),
        ("leather_jacket", 3, "Léo loses 2 HP: armour stops 1"),
        ("", 9, "Léo loses 4 HP"),
    ],
)
def test_damage_is_logged_as_it_landed(gm, alice, leo, armour, amount, said):
    alice.do("gear", character=leo, armour=armour)
    gm.do("health", characters=leo, effect="damage", amount=amount, armoured=True)
    assert f"Gaby deals damage to Léo {said}" in told(alice)


def test_healing_is_logged_for_each_as_it_landed(gm, alice, leo, nora):
    gm.do("health", characters=nora, effect="damage", amount=1)
    gm.do("health", characters=[leo, nora], effect="heal", amount=9)
    assert "heals Léo and Nora Léo had no HP to regain Nora regains 1 HP" in told(alice)


@pytest.mark.parametrize(
    ("wound", "effect", "said"),
    [
        (1, "wake", "was already conscious"),
        (3, "knock_out", "was already unconscious"),
        (4, "knock_out", "was already dead"),
        (4, "damage", "was already dead"),
    ],
)
def test_an_effect_that_changes_nothing_says_so(gm, alice, leo, wound, effect, said):
    gm.do("health", characters=leo, effect="damage", amount=wound)
    gm.do("health", characters=leo, effect=effect, amount=1)
    assert f"Léo {said}" in told(alice)


def test_a_shot_that_a_vest_stops_says_so(alice, bob, leo, nora):
    alice.do("gear", character=leo, armour="bulletproof_vest")
    bob.do("attack", weapon="handgun", target=leo, dice=[3])
    assert "Léo loses no HP: armour stops 3" in told(alice)
    assert "of damage" not in told(alice)


def test_what_a_vest_stops_does_not_tell_a_secret_margin(gm, alice, leo, thug):
    alice.do("gear", character=leo, armour="bulletproof_vest")
    seen = []
    for die in (2, 5):
        gm.do("attack", character=thug, weapon="handgun", target=leo, dice=[die])
        seen.append(alice.log[0].data | {"face": None})
    assert seen[0] == seen[1]
    assert "Léo loses no HP" in told(alice)


def test_the_gm_alone_reads_what_a_non_player_characters_vest_stopped(gm, bob, nora, thug):
    gm.do("gear", character=thug, armour="bulletproof_vest")
    bob.do("attack", weapon="handgun", target=thug, dice=[1])
    assert "loses 1 HP: armour stops 4" in told(gm)
    assert "stops" not in bob.get("table").text


class TestAHeldShot:
    @pytest.fixture
    def shot(self, gm, bob, leo, nora):
        """Three points, which would kill Léo as he stands."""
        gm.do("health", characters=leo, effect="damage", amount=2)
        bob.do("attack", weapon="handgun", target=leo, visibility="private", dice=[3])
        return gm.log[0].id

    def test_it_claims_nothing_while_it_waits_nor_once_its_reveal_is_undone(self, gm, bob, shot):
        waiting = told(bob)
        assert ("3 HP of damage, before armour" in waiting, "loses" in waiting) == (True, False)
        gm.do("reveal", event=shot)
        gm.do("undo", event=gm.log[0].id)
        assert told(bob) == waiting

    def test_it_is_told_against_the_healed_sheet(self, gm, alice, leo, shot):
        gm.do("health", characters=leo, effect="heal", amount=2)
        assert gm.get("act", "reveal", event=shot).context["form"].warnings() == []
        gm.do("reveal", event=shot)
        assert ("Léo loses 3 HP" in told(alice), health(gm, leo)) == (True, (1, "out"))

    @pytest.mark.parametrize(
        ("action", "warning", "said"),
        [
            ("health", "Léo is already dead", "Léo was already dead"),
            ("delete-character", "Léo has been deleted since", "Léo is no longer there"),
            ("retire", "Léo has retired. The blow will land", "Léo loses 2 HP"),
        ],
    )
    def test_the_gm_is_warned_if_its_target_is_gone(
        self, gm, alice, leo, shot, action, warning, said
    ):
        gm.do(action, character=leo, characters=leo, effect="damage", amount=2)
        assert warning in dialog(gm, shot)
        gm.do("reveal", event=shot)
        assert said in told(alice)

    def test_the_gm_is_warned_if_its_author_has_fallen(self, gm, nora, shot):
        gm.do("health", characters=nora, effect="knock_out")
        assert "Nora is out of the fight" in dialog(gm, shot)

    @pytest.mark.parametrize("action", ["health", "delete-character"])
    def test_having_hit_nothing_it_depends_on_the_reason(self, gm, leo, shot, action):
        gm.do(action, character=leo, characters=leo, effect="damage", amount=2)
        reason = gm.log[0].id
        gm.do("reveal", event=shot)
        with pytest.raises(Refusal, match="later entry"):
            gm.do("undo", event=reason)


def test_a_held_shot_at_someone_sent_to_the_reserve_says_where_they_are(gm, bob, nora, thug):
    bob.do("attack", weapon="handgun", target=thug, visibility="private", dice=[3])
    shot = gm.log[0].id
    gm.do("send-to-reserve", character=thug)
    assert "Thug is not on stage. The blow will land all the same." in dialog(gm, shot)


def test_a_held_fumble_by_someone_since_dead_asks_the_gm_nothing(gm, alice, leo):
    alice.do("attack", visibility="private", **FUMBLE)
    fumble = gm.log[0].id
    gm.do("health", characters=leo, effect="damage", amount=4)
    gm.do("reveal", event=fumble)
    assert ("Léo was already dead" in told(alice), gm.board.all(Backfire)) == (True, [])


def test_a_self_injury_that_can_no_longer_be_changed_does_not_offer_it(gm, alice, leo):
    alice.do("attack", **FUMBLE)
    gm.do("health", characters=leo, effect="heal", amount=1)
    page = gm.get("table").text
    assert ("Change the amount" in page, "has changed since" in page) == (False, True)


@pytest.mark.parametrize(
    ("action", "warning", "said"),
    [
        ("hide-lead", "show it first", "had left the case file"),
        ("delete-lead", "was deleted since", "had left the case file"),
        ("check", "was destroyed since", "had been destroyed"),
    ],
)
def test_a_held_search_that_comes_too_late_says_so(gm, bob, nora, action, warning, said):
    lead = file_lead(gm, shown=True, margin_0="ALPHA")
    bob.do("check", basis="PER", lead=lead, visibility="blind", dice=[1])
    search = gm.log[0].id
    fumble = {"basis": "history", "difficulty": "impossible", "dice": [6]}
    gm.do(action, lead=lead, **fumble if action == "check" else {})
    reason = gm.log[0].id
    assert warning in dialog(gm, search)
    gm.do("reveal", event=search)
    assert (said in told(bob), "ALPHA" in bob.get("table").text) == (True, False)
    with pytest.raises(Refusal, match="later entry"):
        gm.do("undo", event=reason)


@pytest.mark.parametrize("effect", ["damage", "heal", "knock_out"])
def test_a_change_clamped_to_nothing_depends_on_the_one_before(gm, leo, effect):
    gm.do("health", characters=leo, effect="damage", amount=1)
    gm.do("health", characters=leo, effect=effect, amount=7)
    earlier = gm.log[0].id
    gm.do("health", characters=leo, effect=effect, amount=7)
    with pytest.raises(Refusal, match="later entry"):
        gm.do("undo", event=earlier)


def test_a_second_shot_at_the_dead_depends_on_the_first(gm, bob, nora, thug):
    for _ in range(2):
        bob.do("attack", weapon="heavy", target=thug, dice=[1])
    assert "was already dead" in told(gm)
    with pytest.raises(Refusal, match="later entry"):
        gm.do("undo", event=bob.log[1].id)


def test_a_waking_is_not_undone_under_a_check_that_it_allowed(gm, alice, leo):
    for effect in ("knock_out", "wake"):
        gm.do("health", characters=leo, effect=effect)
    waking = gm.log[0].id
    alice.do("check", basis="law")
    with pytest.raises(Refusal, match="later entry"):
        gm.do("undo", event=waking)
