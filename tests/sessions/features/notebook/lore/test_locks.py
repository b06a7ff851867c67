import re

import pytest

from campaigns.refusals import Refusal
from sessions.features.notebook.lore.checks import sample_check, vocabulary_of
from sessions.features.notebook.lore.locks import Locks
from sessions.features.notebook.pages import find_page
from sessions.frame.requests.state import Request
from tests.sessions.features.notebook.lore.conftest import (
    GAMES,
    TIERS,
    knows,
    passages,
    undo,
    write,
)

every_game = pytest.mark.parametrize("game", GAMES)


def roll_in(gm):
    return next(entry for entry in gm.log if entry.kind.endswith("check"))


@every_game
@pytest.mark.parametrize(("margin", "tiers"), [(None, 0), (0, 1), (3, 2), (4, 3)])
def test_a_roller_alone_reads_as_far_as_the_margin_reaches(alice, bob, ada, seal, margin, tiers):
    seal.ask()
    seal.roll(alice, ada, margin)
    assert (knows(alice, seal.id), knows(bob, seal.id)) == (list(TIERS[:tiers]), [])
    told = [[e.kind for e in person.log].count("passages-learnt") for person in (alice, bob)]
    assert told == [min(tiers, 1), 0]
    assert not re.search(r"(?i)(marge|margin) \d", alice.get("page", seal.id).text)


def test_a_critical_opens_everything_and_nothing_less_opens_its_tier(
    gm, alice, bob, ada, ben, seal
):
    write(gm, seal.id, text=seal.text.replace("marge 4", "Réussite critique"))
    seal.ask()
    request = gm.board.one(Request).id
    alice.do("check", [8, 7], request=request, character=ada)
    bob.do("check", [8, 8], request=request, character=ben)
    assert (knows(alice, seal.id), knows(bob, seal.id)) == (list(TIERS[:2]), list(TIERS))


@every_game
@pytest.mark.parametrize("visibility", ["blind", "private"])
@pytest.mark.parametrize("how", ["show", "apply"])
def test_what_a_hidden_roll_finds_waits_for_the_gm(gm, alice, bob, ada, seal, visibility, how):
    seal.ask(ada, visibility=visibility)
    seal.roll(alice, ada, 3)
    assert knows(alice, seal.id) == []
    gm.do("reveal", event=roll_in(gm).id, how=how)
    assert (knows(alice, seal.id), knows(bob, seal.id)) == (list(TIERS[:2]), [])
    undo(gm, gm.log[0])
    assert knows(alice, seal.id) == []
    assert roll_in(gm).held


@every_game
def test_an_undone_check_takes_its_knowledge_back_and_can_be_rolled_again(gm, alice, ada, seal):
    seal.ask(ada)
    seal.roll(alice, ada, 4)
    write(gm, seal.id, text="A new first line.\n\n" + seal.text)
    undo(gm, roll_in(gm))
    assert knows(alice, seal.id) == []
    assert "passages-learnt" not in [entry.kind for entry in alice.log]
    seal.roll(alice, ada, 0)
    assert knows(alice, seal.id) == ["ALPHA"]


def test_a_second_try_only_adds_and_outlasts_the_first(gm, alice, ada, seal):
    seal.ask(ada)
    seal.roll(alice, ada, 4)
    first = roll_in(gm)
    seal.ask(ada)
    seal.roll(alice, ada, 0)
    assert knows(alice, seal.id) == list(TIERS)
    undo(gm, first)
    assert knows(alice, seal.id) == ["ALPHA"]


def test_one_click_skips_those_who_wait_or_know_it_all(gm, alice, bob, ada, ben, seal):
    seal.ask()
    with pytest.raises(Refusal, match="have been asked"):
        seal.ask()
    assert "Yet to roll: Ada, Ben" in gm.get("page", seal.id).text
    seal.roll(alice, ada, 4)
    seal.roll(bob, ben, None)
    seal.ask()
    assert gm.board.one(Request).asked == (ben.public_id,)


def test_the_gm_rolls_for_a_player_who_then_knows(gm, alice, ada, seal):
    seal.ask(ada)
    seal.roll(gm, ada, 0)
    assert (knows(alice, seal.id), alice.log[0].kind) == (["ALPHA"], "passages-learnt")
    assert alice.url("page", seal.id) + "#passage-" in alice.get("table").text


@every_game
def test_one_blind_roll_for_all_and_one_reveal_teach_each_their_own(gm, alice, bob, seal):
    write(gm, seal.id, everyone=False)
    seal.ask(visibility="blind", secret=True)
    request = gm.board.one(Request).id
    gm.do("roll-for-all", seal.game.dice[0] + seal.game.dice[4], request=request)
    assert (knows(alice, seal.id), knows(bob, seal.id)) == ([], [])
    gm.do("reveal-request", request=request)
    assert (knows(alice, seal.id), knows(bob, seal.id)) == (["ALPHA"], list(TIERS))
    assert [entry.kind for entry in alice.log].count("passages-learnt") == 1
    undo(gm, gm.log[0])
    assert (alice.pages, bob.pages) == ([], [])


def test_a_free_roll_of_the_same_check_answers(alice, ada, seal):
    seal.ask(ada)
    alice.do("check", [4, 5], character=ada, common="notice")
    assert knows(alice, seal.id) == ["ALPHA"]


@every_game
def test_a_request_betrays_no_page_and_a_success_opens_it(gm, alice, bob, ada, ben, seal):
    write(gm, seal.id, everyone=False)
    screen = bob.screen()
    seal.ask()
    seal.roll(bob, ben, None)
    seal.roll(alice, ada, 0)
    got = screen.receive() + bob.get("table").text + bob.get("export-json").getvalue().decode()
    assert not [secret for secret in (seal.id, "The seal") if secret in got]
    assert (bob.get("page", seal.id).status_code, knows(alice, seal.id)) == (404, ["ALPHA"])
    undo(gm, roll_in(gm))
    assert alice.get("page", seal.id).status_code == 404


def test_a_discovery_can_be_revealed_to_all(gm, alice, bob, ada, seal):
    seal.ask(ada)
    seal.roll(alice, ada, 3)
    gm.do("reveal", event=gm.log[0].id)
    assert knows(bob, seal.id) == list(TIERS[:2])


def test_a_check_finds_the_passages_as_they_then_stand(gm, alice, ada, seal):
    seal.ask(ada)
    write(gm, seal.id, text=seal.text.replace("margin 2", "margin 9").replace("marge 4", "marge 1"))
    seal.roll(alice, ada, 3)
    assert knows(alice, seal.id) == ["ALPHA", "CHARLIE"]


@pytest.mark.parametrize("change", ["unlocked", "another check", "deleted"])
def test_a_lock_that_is_gone_opens_nothing_and_the_gm_is_told(gm, alice, ada, seal, change):
    seal.ask(ada)
    if change == "deleted":
        gm.do("delete-page", page=seal.id)
    else:
        terms = "" if change == "unlocked" else "{Recall 15}"
        write(gm, seal.id, text=seal.text.replace("{Notice hard}", terms))
    seal.roll(alice, ada, 4)
    assert (gm.log[0].kind, alice.log[0].kind) == ("lock-gone", "fukai.check")
    assert knows(alice, seal.id) == []


@pytest.mark.parametrize(
    ("game", "typed", "fields"),
    [
        ("fukai", "Remarquer, TRÈS difficile", {"common": "notice", "level": "very_hard"}),
        ("fukai", "test de se souvenir", {"common": "recall", "level": "medium"}),
        ("fukai", "Climb 11", {"common": "climb", "difficulty": "11"}),
        ("fukai", "INS+INT difficulté 9", {"first": "INS", "second": "INT", "difficulty": "9"}),
        ("fukai", "Vigueur facile", {"first": "VIG", "second": "", "level": "easy"}),
        ("histoire_veritable", "check: hard Law", {"basis": "law", "difficulty": "hard"}),
        ("histoire_veritable", "Histoire (aisée)", {"basis": "history", "difficulty": "very_easy"}),
        ("histoire_veritable", "volonte", {"basis": "VOL", "difficulty": "normal"}),
        ("reves", "Éducation moyen", {"characteristic": "education", "difficulty": "medium"}),
        ("reves", "Power, very hard", {"characteristic": "power", "difficulty": "very_hard"}),
    ],
)
def test_a_check_is_read_in_either_language(gm, typed, fields):
    assert fields.items() <= vocabulary_of(gm.board).read(typed).fields.items()


@every_game
def test_the_sample_check_can_be_read(gm):
    assert vocabulary_of(gm.board).read(sample_check(gm.board)).fields


@pytest.mark.parametrize(
    ("game", "text", "why"),
    [
        ("fukai", "> [!secret] {Telepathy}\n> ALPHA", "no check of this game"),
        ("fukai", "> [!secret] {Notice awful}\n> ALPHA", "no difficulty of this game"),
        ("fukai", "> [!secret] {margin 2}\n> ALPHA", "right after its check"),
        ("fukai", "> [!gm] {Notice}\n> A\n\nText\n\n> [!gm] {margin 2}\n> ALPHA", "right after"),
        ("fukai", "> [!secret]\n> Outer\n> > [!secret] {Notice}\n> > ALPHA", "another secret"),
        ("reves", "> [!secret] {Power critical}\n> ALPHA", "no critical success"),
    ],
)
def test_a_lock_that_cannot_be_read_is_a_plain_secret(gm, alice, ada, text, why):
    page = write(gm, title="Odd", text=text, everyone=True)
    assert why in gm.get("page", page).text
    assert why not in alice.get("page", page).text
    assert knows(alice, page) == []
    with pytest.raises(Refusal, match=why):
        gm.do("ask-lock", page=page, passage=passages(gm, page)[-1], everyone=1)


def test_tiers_join_the_lock_that_they_follow_nest_in_or_name(gm):
    text = (
        "> [!gm] {Notice}\n> A\n> > [!gm] {margin 2}\n> > B\n\nCellar\n\n"
        "> [!gm] {Recall}\n> C\n\nAttic\n\n> [!gm] {Notice, margin 5}\n> D\n\nRoof\n\n"
        "> [!gm] {Notice}\n> E"
    )
    locks = Locks(gm.board, find_page(gm.board, write(gm, title="House", text=text))).of.values()
    assert [list(lock.tiers.values()) for lock in locks] == [[0, 2, 5]] * 2 + [[0], [0, 2, 5], [0]]


def test_undoing_one_success_on_an_unshown_page_leaves_the_others(gm, alice, bob, ada, ben, seal):
    write(gm, seal.id, everyone=False)
    seal.ask()
    seal.roll(alice, ada, 0)
    first = roll_in(gm)
    seal.roll(bob, ben, 3)
    undo(gm, first)
    assert (alice.pages, knows(bob, seal.id)) == ([], list(TIERS[:2]))
