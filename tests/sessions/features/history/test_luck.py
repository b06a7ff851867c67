from math import comb

import pytest

from tests.sessions.features.history.playing import (
    assert_rebuilds_the_same,
    check,
    last_session,
    note,
)


def scores(person, **query):
    characters = person.get("luck", **query).context["characters"]
    return {
        character.name: [(score.hits, score.expected) for score in fortune.scores]
        for character, fortune in characters
    }


def faces(person, **query):
    return {die.sides: die.counts for die in person.get("luck", **query).context["dice"]}


def test_luck_matches_a_case_worked_by_hand(alice, bob, asbel):
    """2d8 reach 9 in 36 ways of 64, and 2d4 reach 7 in 3 of 16. Each has one way to a critical."""
    for dice in [(1, 1), (1, 1), (1, 1), (2, 3), (4, 4), (1, 7), (3, 3), (2, 6)]:
        check(alice, *dice)
    for dice in [(4, 4), (1, 2), (2, 2), (3, 2)]:
        check(alice, *dice, first="ESP", second="ESP", difficulty=7)
    assert scores(bob) == {"Asbel": [(1, 5.25), (1, 0.375), (3, 0.375)]}
    assert faces(bob) == {4: [1, 4, 1, 2], 8: [7, 2, 3, 2, 0, 1, 1, 0]}

    def at_most(hits, big, small):
        return sum(
            comb(8, a)
            * big**a
            * (1 - big) ** (8 - a)
            * comb(4, b)
            * small**b
            * (1 - small) ** (4 - b)
            for a in range(hits + 1)
            for b in range(hits + 1 - a)
        )

    page = bob.get("luck")
    successes, _, fumbles = page.context["characters"][0][1].scores
    assert successes.p_value == pytest.approx(2 * at_most(1, 36 / 64, 3 / 16))
    assert fumbles.p_value == pytest.approx(2 * (1 - at_most(2, 1 / 64, 1 / 16)))
    assert (
        successes.verdict == "Unusually unlucky. Fair dice stray this far about once in 70 times."
    )
    assert fumbles.verdict.startswith("Unusually unlucky.")
    assert "Nothing unusual." in page.text


def test_a_few_rolls_are_too_few_to_tell_however_bad(alice, asbel):
    for _ in range(9):
        check(alice, 1, 1)
    page = alice.get("luck").text
    assert "Too few rolls to tell." in page
    assert "Too few throws to tell: it takes 40." in page
    assert "Unusually" not in page


def test_a_loaded_die_is_told_from_a_fair_one(alice):
    alice.do("dice", notation="30d6", dice=[1, 2, 3, 4, 5, 6] * 5)
    alice.do("dice", notation="20d4", dice=[4] * 20)
    loaded, fair = alice.get("luck").context["dice"]
    assert loaded.verdict.startswith("Unusually uneven.")
    assert fair.verdict == "As even as a fair die usually is."


def test_a_d100_is_counted_by_tens(alice):
    alice.do("dice", notation="4d100", dice=[1, 10, 11, 100])
    assert faces(alice) == {100: [2, 1, 0, 0, 0, 0, 0, 0, 0, 1]}


def test_luck_is_told_for_one_session_or_one_character(gm, alice, bob, asbel, kushana, campaign):
    check(alice, 8, 8)
    first = last_session(campaign).public_id
    gm.do("close-session")
    check(alice, 1, 2)
    check(bob, 3, 3)
    assert scores(bob, session=first) == {"Asbel": [(1, 36 / 64), (1, 1 / 64), (0, 1 / 64)]}
    assert scores(bob)["Asbel"][0] == (1, 72 / 64)
    assert faces(bob, character=kushana.public_id) == {4: [0, 0, 2, 0]}
    by_session = bob.get("luck").context["sessions"]
    assert [(s.number, f.rolls, f.successes.hits) for s, f in by_session] == [(2, 2, 0), (1, 1, 1)]


def test_undone_and_typed_rolls_stay_out(gm, alice, asbel, campaign):
    type(campaign).objects.update(typed_dice=True)
    gm.do("undo", event=check(alice, 8, 8))
    check(alice, faces="8 8")
    assert (scores(gm), faces(gm)) == ({}, {})
    assert_rebuilds_the_same(campaign)


@pytest.mark.parametrize("secrecy", [{"visibility": "hidden"}, {"keep_secret": True}])
def test_a_secret_roll_counts_once_revealed(gm, alice, asbel, campaign, secrecy):
    gm.do("open-session")
    note(alice, "Good evening")
    roll = check(gm, 8, 8, character=asbel, **secrecy)
    assert (scores(alice), faces(alice)) == ({}, {})
    gm.do("reveal", event=roll)
    assert scores(alice) == {"Asbel": [(1, 36 / 64), (1, 1 / 64), (0, 1 / 64)]}
    assert_rebuilds_the_same(campaign)
    gm.do("undo", event=gm.log[0].id)
    assert (scores(alice), faces(alice)) == ({}, {})
    assert_rebuilds_the_same(campaign)


def test_only_the_gm_gets_the_odds_of_a_non_player_character(gm, alice, ohmu):
    gm.do("show-character", character=ohmu)
    check(gm, 5, 5, character=ohmu, visibility="all")
    assert scores(alice) == {}
    assert alice.get("luck", character=ohmu.public_id).status_code == 404
    assert scores(gm, character=ohmu.public_id)["Ohmu"][0] == (1, 36 / 64)


def test_an_open_attack_counts_though_the_creatures_armour_is_secret(gm, alice, asbel, ohmu):
    gm.do("show-character", character=ohmu)
    alice.do("attack", target=ohmu, difficulty=9, dice=[6, 6, 2])
    assert alice.log[0].partly_secret
    assert scores(alice)["Asbel"][0][0] == 1
