"""A session's figures agree with its log, lead to the entries that they count, and stay put."""

import re
from html import unescape

import pytest

from campaigns import invitations, membership
from sessions.features.archive.importing import import_campaign
from sessions.features.characters.roster import bring_in
from sessions.features.history.session_summaries import evenings
from sessions.frame.journal.board import Board
from sessions.frame.journal.storage import playing
from tests.factories import UserFactory
from tests.sessions.features.archive.files import exported as archived
from tests.sessions.features.archive.files import pack
from tests.sessions.features.history.playing import (
    assert_rebuilds_the_same,
    check,
    exported,
    found,
    listed,
    note,
    recap,
)
from tests.sessions.games.fukai.pending import answer


def evening(person):
    return recap(person).context["recap"].evening


def party_luck(person):
    fortune = recap(person).context["recap"].fortune
    return {score.measure: (score.hits, score.expected) for score in fortune.scores}


def follow(person, page, words):
    (address,) = set(re.findall(rf'href="([^"]+)">{words}</a>', page.text))
    return listed(person.client.get(unescape(address)))


@pytest.fixture
def oppose(alice, bob, asbel, kushana):
    """Asbel's 2d8 first, then Kushana's 2d4, then the dice of any re-rolls."""

    def play(first, second):
        alice.do("oppose", character=asbel, opponent=kushana, common="dodge")
        answer(alice, asbel, **first if isinstance(first, dict) else {"dice": first})
        answer(bob, kushana, dice=second)
        return bob.log[0].id

    return play


@pytest.fixture
def zoe(gm, asbel):
    """The character of a player with no phone."""
    seat = membership.add_seat(gm=gm.seat, name="Zoe")
    with playing(gm.board.seat) as play:
        return bring_in(play, name="Teto", sheet=asbel.sheet, seat=seat)


def test_the_first_sides_fumble_is_counted_found_recapped_and_exported(bob, asbel, kushana, oppose):
    duel = oppose([1, 1], [2, 3])
    assert (evening(bob).rolls, evening(bob).fumbles) == (2, 1)
    assert party_luck(bob)["fumble"] == (1, 1 / 64 + 1 / 16)
    assert found(bob, outcome="fumble") == [duel]
    assert [moment.entry.id for moment in recap(bob).context["recap"].extremes] == [duel]
    (entry,) = exported(bob, outcome="fumble")
    assert entry["outcome"] == "fumble"
    rolls = [(roll["character"]["name"], roll["outcome"]) for roll in entry["rolls"]]
    assert rolls == [("Asbel", "fumble"), ("Kushana", "success")]


def test_a_characters_filter_finds_its_side_under_its_own_outcome(bob, asbel, kushana, oppose):
    duel = oppose([1, 1], [2, 3])
    assert duel in found(bob, character=asbel.public_id)
    assert found(bob, character=asbel.public_id, outcome="fumble") == [duel]
    assert found(bob, character=kushana.public_id, outcome="fumble") == []
    assert found(bob, character=kushana.public_id, outcome="success") == [duel]


def test_fumbles_counted_weighed_and_paid_are_one_number(alice, bob, asbel, oppose, campaign):
    oppose([1, 1], [1, 1, 1, 1, 2, 2])  # Both fumble and tie; Asbel fumbles again.
    oppose([1, 1], [1, 1, 8, 7, 2, 2])  # This time she wins the re-roll.
    alice.do("initiative", dice=[1, 1])
    assert evening(bob).fumbles == party_luck(bob)["fumble"][0] == 6
    assert bob.sheet(asbel).fumble_points == 6
    assert party_luck(bob)["success"] == (2, pytest.approx(2))
    assert_rebuilds_the_same(campaign)


def test_real_dice_count_as_rolls_and_the_recap_says_that_luck_leaves_them_out(
    bob, oppose, campaign
):
    type(campaign).objects.update(typed_dice=True)
    oppose({"faces": "1 1"}, [2, 3])
    assert (evening(bob).rolls, evening(bob).fumbles) == (2, 1)
    assert party_luck(bob) == {"fumble": (0, 1 / 16)}
    assert "This leaves out 1 roll of the session" in recap(bob).text


def test_a_hidden_opponents_fumble_counts_without_naming_it(gm, alice, asbel, ohmu):
    gm.do("oppose", character=asbel, opponent=ohmu, common="dodge")
    answer(gm, ohmu, dice=[1, 1])
    answer(alice, asbel, dice=[2, 3])
    assert evening(alice).fumbles == 1
    assert party_luck(alice)["fumble"] == (0, 1 / 64)
    assert found(gm, character=ohmu.public_id, outcome="fumble") == [alice.log[0].id]
    assert ohmu.public_id not in str(exported(alice))


def test_a_count_leads_to_the_entries_that_it_counts(gm, alice, asbel):
    fumble, plain = check(alice, 1, 1), check(alice, 4, 5)
    gm.do("undo", event=check(alice, 1, 1))
    check(alice, 1, 1, visibility="private")
    check(gm, 1, 1, character=asbel, visibility="hidden")
    note(alice, "No roll")
    for person in (gm, alice):
        page = person.get("history")
        assert follow(person, page, "1 fumble") == [fumble]
        assert follow(person, page, "2 rolls") == [plain, fumble]


@pytest.mark.parametrize(
    ("language", "words", "label"),
    [
        ("en", "fumble", "Outcome · Fumble"),
        ("en", "Fumbles", "Outcome · Fumble"),
        ("fr", "echecs critiques", "Résultat · Échec critique"),
        ("fr", "fumble", "Résultat · Échec critique"),
    ],
)
def test_searching_for_an_outcome_offers_its_filter(alice, asbel, language, words, label):
    fumble = check(alice, 1, 1)
    check(alice, 4, 5)
    alice.client.defaults["HTTP_ACCEPT_LANGUAGE"] = language
    assert follow(alice, alice.get("journal", q=words), label) == [fumble]


def test_searching_for_a_kind_offers_its_filter_and_other_words_explain(alice, asbel):
    written = note(alice, "Salt")
    assert follow(alice, alice.get("journal", q="notes"), "Kind of entry · Note") == [written]
    assert "open the filters" in alice.get("journal", q="pepper").text


def test_a_player_with_no_phone_stays_at_the_table_once_she_claims_her_seat(gm, zoe):
    check(gm, 4, 5, character=zoe)
    assert evening(gm).came == ["Gaby", "Zoe"]
    invitations.join(token=invitations.invite(gm=gm.seat, seat=zoe.seat).token, guest=UserFactory())
    assert evening(gm).came == ["Gaby", "Zoe"]
    assert_rebuilds_the_same(gm.campaign)


def test_an_absent_player_never_turns_out_to_have_come(gm, alice, asbel):
    check(gm, 4, 5, character=asbel)
    assert evening(gm).came == ["Gaby"]
    membership.remove_member(gm=gm.seat, seat=alice.seat)
    check(gm, 4, 5, character=asbel)
    assert evening(gm).came == ["Gaby"]
    membership.restore_seat(gm=gm.seat, seat=alice.seat)
    assert evening(gm).came == ["Gaby"]


def test_handing_a_character_over_changes_no_past_table(gm, bob, asbel, zoe):
    check(gm, 4, 5, character=zoe)
    check(gm, 4, 5, character=asbel)
    gm.do("hand-over", character=zoe, seat=bob.seat)
    gm.do("hand-over", character=asbel, seat=membership.add_seat(gm=gm.seat, name="Yann"))
    assert evening(gm).came == ["Gaby", "Zoe"]


def test_an_archive_keeps_who_came(gm, asbel, zoe):
    check(gm, 4, 5, character=zoe)
    check(gm, 4, 5, character=asbel)
    copy = import_campaign(user=UserFactory(), file=pack(archived(gm.seat)))
    (told,) = evenings(Board(copy), list(copy.campaign.game_sessions.all()), 0)
    assert told.came == ["Gaby", "Zoe"]


def test_an_old_recap_outlives_a_deletion_and_an_adoption(gm, alice, bob, asbel, kushana, ohmu):
    gm.do("show-character", character=ohmu)
    check(alice, 1, 1)
    check(bob, 4, 4)
    check(gm, 8, 8, character=ohmu)
    gm.do("close-session")
    before = party_luck(bob), recap(bob).context["markdown"]
    gm.do("delete-character", character=asbel)
    gm.do("hand-over", character=ohmu, seat=bob.seat)
    assert (party_luck(bob), recap(bob).context["markdown"]) == before
    assert f"story/{asbel.public_id}" not in recap(bob).text
    cards = bob.get("luck").context["characters"]
    assert [character.name for character, _ in cards] == ["Asbel", "Kushana"]


def test_a_characters_pages_hold_its_own_entries_and_shared_ones_in_order(
    alice, asbel, oppose, monkeypatch
):
    for module in ("paging", "search"):
        monkeypatch.setattr(f"sessions.features.history.{module}.PAGE", 2)
    rolls = [
        *(oppose([1, 1], [2, 3]) for _ in range(4)),
        *(check(alice, 1, 1) for _ in range(3)),
        oppose([1, 1], [2, 3]),
    ]
    filters = {"character": asbel.public_id, "outcome": "fumble"}
    seen = found(alice, **filters)
    while older := found(alice, **filters, before=seen[-1]):
        seen += older
    assert seen == rolls[::-1]
    assert found(alice, **filters, after=rolls[2]) == [rolls[4], rolls[3]]
