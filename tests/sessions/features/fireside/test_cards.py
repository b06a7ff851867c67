import pytest

from campaigns.refusals import Refusal
from sessions.features.archive.importing import import_campaign
from sessions.features.fireside.cards import cards_of
from sessions.features.fireside.favourites import candidates
from sessions.features.fireside.talk import comments_for
from sessions.features.seats.merging import merge_seats
from sessions.frame.journal.board import Board
from sessions.frame.journal.viewer import the_public
from sessions.frame.screens.panels import SHARED_SCREEN
from tests.factories import UserFactory
from tests.sessions.features.archive.files import exported, pack
from tests.sessions.features.fireside.talking import cards, comment, fill, heard, last_session
from tests.sessions.features.history.playing import check
from tests.sessions.games.fukai.conftest import asbel, hero  # noqa: F401

OFFER = "Fill in my card"


def test_closing_brings_a_card_forward_until_it_is_filled_in_or_skipped(gm, alice, bob, roll):
    screens = [alice.screen(), gm.screen(SHARED_SCREEN)]
    assert not any(OFFER in screen.receive() for screen in screens)
    gm.do("close-session")
    hers, shared = (screen.receive() for screen in screens)
    assert (OFFER in hers, "data-front" in hers, OFFER in shared) == (True, True, False)

    session = last_session(gm)
    fill(alice, wish="A boat")
    bob.do("skip-card", session=session)
    alice.do("skip-card", session=session)
    assert not any(OFFER in person.get("table").text for person in (alice, bob))
    assert [card.wish for card in cards(gm)] == ["A boat"]
    assert OFFER in bob.get("recap", session.public_id).text


def test_a_newcomer_is_not_asked_about_an_evening_before_their_time(gm, alice, bob, roll):
    gm.do("close-session")
    fill(alice, wish="A boat")
    bob.do("note", text="Hello, I am new here")
    assert not any(OFFER in bob.get(page).text for page in ("table", "previously"))
    gm.do("open-session")
    gm.do("close-session")
    assert OFFER in bob.get("table").text


def test_a_card_is_filled_in_later_in_the_voice_of_one_s_character(gm, alice, bob, tess, roll):
    first = last_session(gm)
    gm.do("close-session")
    gm.do("open-session")
    alice.do("fill-card", session=first, favourite=roll.id, voice="I <flew>.")
    (card,) = cards_of(bob.board, first)
    assert (card.character.name, card.favourite.id) == ("Tess", roll.id)
    assert "I &lt;flew&gt;." in bob.get("recap", first.public_id).text
    assert cards(bob) == []


def test_a_wish_for_the_gm_leaves_others_no_trace_of_the_card(gm, alice, bob, roll):
    screen = bob.screen("recap", last_session(gm).public_id)
    screen.receive()
    fill(alice, wish="Let me betray them", wish_for_gm=True)
    assert screen.receive() == ""
    assert cards(bob) == cards_of(Board(the_public(gm.campaign)), last_session(gm)) == []
    assert cards(gm)[0].wish == cards(alice)[0].wish == "Let me betray them"
    fill(alice, voice="Trust me.", wish="Let me betray them", wish_for_gm=True)
    assert [(card.wish, card.wish_for_gm) for card in cards(bob)] == [("", False)]


def test_only_a_moment_that_the_player_sees_is_offered_or_taken(gm, alice, roll):
    gm.do("dice", notation="d20", label="The spy listens", visibility="hidden")
    form = alice.get("act", "fill-card", session=last_session(gm).public_id).text
    assert ("The leap" in form, "spy" in form) == (True, False)
    refusals = set()
    for wanted in (gm.log[0].id, "0" * 16):
        with pytest.raises(Refusal) as refused:
            fill(alice, favourite=wanted)
        refusals.add(refused.value.message)
    assert len(refusals) == 1


def test_a_favourite_follows_its_entry_and_outlives_an_edit_meanwhile(gm, alice, bob, note):
    fill(alice, favourite=note.id)
    gm.do("hide", event=note.id)
    assert cards(alice) == cards(bob) == []
    fill(alice, voice="Brr.")
    gm.do("reveal", event=note.id)
    assert cards(bob)[0].favourite.id == note.id
    fill(alice, voice="Brr.")
    assert cards(bob)[0].favourite is None


def test_a_private_or_undone_favourite_is_not_shown(gm, alice, bob, roll):
    alice.do("note", text="I pocket the gem", hidden=True)
    fill(alice, favourite=alice.log[0].id)
    assert (len(cards(gm)), cards(bob)) == (1, [])
    fill(alice, favourite=roll.id)
    gm.do("undo", event=roll.id)
    assert cards(gm) == []


def test_its_player_and_the_gm_remove_a_card_and_nobody_else(gm, alice, bob, roll):
    fill(alice, voice="Oops.")
    which = {"session": last_session(gm), "seat": alice.seat}
    with pytest.raises(Refusal):
        bob.do("remove-card", **which)
    gm.do("remove-card", **which)
    assert cards(alice) == []


def test_a_merger_of_seats_keeps_both_cards_words_and_a_wish_private(gm, alice, bob, roll):
    fill(alice, voice="One.", wish="Dragons")
    fill(bob, voice="Two.", wish="Treason", wish_for_gm=True, favourite=roll.id)
    comment(bob, roll, "Mine")
    for person, feeling in ((alice, "heart"), (bob, "heart"), (bob, "laugh")):
        person.do("react", event=roll.id, feeling=feeling)
    merge_seats(gm=gm.seat, kept=alice.seat, gone=bob.seat, name="Alice")
    (card,) = cards(gm)
    assert (card.voice, card.wish, card.wish_for_gm) == ("One.\n\nTwo.", "Dragons\n\nTreason", True)
    assert card.favourite.id == roll.id
    assert heard(gm, roll) == ["Mine", "heart", "laugh"]
    assert comments_for(gm.seat).get().seat == alice.seat


def test_a_merger_of_sessions_keeps_their_cards(gm, alice, bob, roll):
    first = last_session(gm)
    fill(alice, voice="Before.")
    gm.do("close-session")
    gm.do("open-session")
    fill(alice, voice="After.")
    fill(bob, wish="Ships")
    gm.do("merge-session", session=last_session(gm), into=first)
    assert [(c.voice, c.wish) for c in cards(gm)] == [("Before.\n\nAfter.", ""), ("", "Ships")]


@pytest.fixture
def files(gm, alice, tess, roll):
    fill(alice, favourite=roll.id, voice="I flew.", wish="Treason", wish_for_gm=True)
    comment(alice, roll, "Phew")
    gm.do("react", event=roll.id, feeling="flame")
    return exported(gm.seat)


def test_cards_comments_and_reactions_travel_in_the_archive(files):
    moved = import_campaign(user=UserFactory(), file=pack(files))
    assert exported(moved) == files
    (card,) = cards_of(Board(moved), moved.campaign.game_sessions.get())
    assert (card.character.name, card.wish, card.wish_for_gm) == ("Tess", "Treason", True)
    assert comments_for(moved).get().text == "Phew"
    assert b"flame" in files["reactions.jsonl"]


@pytest.mark.parametrize("name", ["cards.jsonl", "comments.jsonl", "reactions.jsonl"])
def test_an_archive_may_lack_these_files_but_not_hold_a_damaged_one(files, roll, name):
    for damaged in (files[name].replace(roll.id.encode(), b"0" * 16), files[name] * 2):
        with pytest.raises(Refusal, match=name):
            import_campaign(user=UserFactory(), file=pack(files | {name: damaged}))
    del files[name]
    assert exported(import_campaign(user=UserFactory(), file=pack(files)))[name] == b""


def test_the_moments_in_view_are_the_telling_ones_without_their_sums(alice, asbel, note):  # noqa: F811
    for _ in range(5):
        check(alice, 4, 5)
    first, second, *_ = candidates(alice.board.seat, last_session(alice), None)
    assert first.words == "The bridge falls"
    assert (second.words.endswith(" · success"), "[4]" in second.words) == (True, False)
