import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.refusals import Refusal
from rules import fukai, reves
from sessions.features.fights.game_rules import fight_of
from sessions.features.workshop import leaving
from sessions.frame.actions.undoing import Undo
from sessions.frame.requests.state import Request
from tests.factories import make_character
from tests.sessions.features.workshop.preparing import on_stage, reserve, waiting


def undo(gm, entry):
    also = Undo(gm.board, query={"event": entry.id}).fingerprint()
    gm.do("undo", event=entry.id, also=also)


def enter(gm, label, **fields):
    gm.do("npc", label=label, **{"shown": True} | fields)
    return gm.board.cast[-1]


def test_creating_editing_and_tagging_in_reserve_leave_no_trace(gm, alice):
    screen = alice.screen()
    screen.receive()
    spy = reserve(gm, "Spy", tags="Port, #port, night")
    gm.do("edit-sheet", character=spy, max_pv=30)
    gm.do("identity", character=spy, label="Mole", notes="Works for both sides.")
    gm.do("tag-character", character=spy, tags="court")

    stored = gm.board.find(spy.public_id)
    assert spy.tags == ["Port", "night"]
    assert (stored.name, stored.sheet.max_pv, stored.tags) == ("Mole", 30, ["court"])
    assert gm.log == on_stage(gm) == []
    assert screen.receive() == ""
    assert "Mole" not in gm.get("characters").text


def test_the_old_form_still_puts_a_character_on_stage(gm):
    enter(gm, "Guard")
    assert (on_stage(gm), waiting(gm), gm.log[0].kind) == (["Guard"], [], "created")


def test_someone_in_reserve_takes_no_part_in_play(gm, alice, ann):
    spy = reserve(gm, "Spy", weapon="knife")
    for action, fields in {
        "check": {"first": "AGI", "second": "AGI"},
        "hand-over": {"seat": alice.seat},
        "bring-back": {},
        "show-character": {},
    }.items():
        with pytest.raises(Refusal):
            gm.do(action, character=spy, **fields)
    with pytest.raises(Refusal):
        alice.do("edit-sheet", character=spy, pv=1)
    assert waiting(gm) == ["Spy"]
    assert gm.board.find(spy.public_id).is_npc


def test_one_click_brings_it_on_once_and_an_undo_sends_it_back(gm, alice):
    spy = reserve(gm, "Spy")
    gm.do("bring-on", source=spy)
    assert (on_stage(alice), waiting(gm)) == (["Spy"], [])
    with pytest.raises(Refusal, match="on stage already"):
        gm.do("bring-on", source=spy)
    undo(gm, gm.log[0])
    assert (on_stage(gm), waiting(gm), alice.log) == ([], ["Spy"], [])


def test_clearing_keeps_wounds_and_names_only_those_in_sight(gm, alice):
    guard, ally = enter(gm, "Guard"), enter(gm, "Ally")
    enter(gm, "Lurker", shown=False)
    gm.do("adjust", character=guard, what="lose_pv", amount=5)
    gm.do("clear-stage", staying=[ally])

    assert (on_stage(gm), waiting(gm)) == (["Ally"], ["Guard", "Lurker"])
    assert [who.name for who in alice.log[0].facts.targets] == ["Guard"]
    undo(gm, gm.log[0])
    assert (on_stage(alice), on_stage(gm)) == (["Guard", "Ally"], ["Guard", "Ally", "Lurker"])
    gm.do("clear-stage")
    gm.do("bring-on", source=guard)
    assert gm.sheet(guard).pv == 7


def test_nobody_retires_by_leaving_the_stage(gm):
    guard, rat = enter(gm, "Guard"), enter(gm, "Rat")
    gm.do("adjust", character=rat, what="lose_pv", amount=99)
    gm.do("clear-stage", drop_fallen=True)
    undo(gm, gm.log[0])
    gm.do("send-to-reserve", character=guard)
    gm.do("bring-on", source=guard)
    journal = gm.get("journal").text
    assert "sheet deleted" in journal
    assert ("retires" in journal, "comes back" in journal) == (False, False)
    gm.do("retire", character=guard)
    assert "retires" in gm.get("journal").text


def test_the_fallen_can_be_deleted_on_the_way_and_a_crowd_goes_in_parts(gm, monkeypatch):
    monkeypatch.setattr(leaving, "AT_ONCE", 2)
    gm.do("adjust", character=enter(gm, "Rat", count=4), what="lose_pv", amount=99)
    gm.do("clear-stage", drop_fallen=True)
    assert (on_stage(gm), waiting(gm)) == ([], ["Rat 1", "Rat 2", "Rat 3"])
    with pytest.raises(Refusal, match="nobody"):
        gm.do("clear-stage")


def test_clearing_ends_the_fight_and_its_requests_and_an_undo_brings_them_back(gm, ann):
    guard = enter(gm, "Guard")
    gm.do("ask-initiative", characters=[ann], others=[guard])
    gm.do("ask-attack", characters=[ann], target=guard)
    before = fight_of(gm.board), gm.board.all(Request)
    gm.do("clear-stage")
    assert (fight_of(gm.board), gm.board.all(Request)) == (None, [])
    undo(gm, gm.log[0])
    assert (fight_of(gm.board), gm.board.all(Request)) == before
    assert len(before[1]) == 2


def test_the_fight_and_the_party_s_own_rolls_can_go_on(gm, ann):
    guard, ally = enter(gm, "Guard"), enter(gm, "Ally")
    gm.do("ask-initiative", characters=[ann], others=[guard, ally])
    gm.do("clear-stage", staying=[ally], fight_goes_on=True)
    assert [*fight_of(gm.board).totals] == [ally.public_id]
    assert gm.board.one(Request).awaits(ann.public_id)


@pytest.mark.parametrize("game", ["reves"])
def test_a_blow_that_waits_for_its_answer_goes_with_whoever_struck(gm, alice):
    hero = make_character(alice.board.seat, "Ann", reves.quick_sheet())
    gm.do("strike", character=enter(gm, "Guard", rating="good"), opponent=hero)
    assert alice.board.one(Request).awaits(hero.public_id)
    gm.do("clear-stage")
    assert gm.board.all(Request) == []


def test_a_fighter_who_is_sent_back_gives_up_its_turn_and_its_effects(gm):
    first, second = enter(gm, "First"), enter(gm, "Second")
    gm.do("ask-initiative", others=[first, second], dice=[6, 5, 2, 3])
    gm.do("next-turn")
    gm.do("add-timed-effect", character=first, label="Dazzled", rounds=3)
    gm.do("send-to-reserve", character=first)
    fight = fight_of(gm.board)
    assert (fight.turn, [*fight.totals], fight.effects) == (
        second.public_id,
        [second.public_id],
        {},
    )


def test_a_wound_is_not_undone_past_a_maximum_lowered_in_reserve(gm):
    guard = enter(gm, "Guard")
    gm.do("adjust", character=guard, what="lose_pv", amount=8)
    wound = gm.log[0]
    gm.do("clear-stage")
    gm.do("edit-sheet", character=guard, max_pv=5)
    with pytest.raises(Refusal, match="reworked"):
        undo(gm, wound)
    assert gm.sheet(guard).pv == 4


def test_the_list_is_searched_by_name_and_tag_and_paged(gm):
    reserve(gm, "Éclaireur", tags="forêt")
    reserve(gm, "Docker", count=20, tags="port")
    reserve(gm, "Docker", count=10, tags="port")

    def listed(**query):
        return gm.get("reserve", **query).text.count('class="card prepared"')

    assert (listed(), listed(page=2), listed(tag="PORT", page=2)) == (24, 7, 6)
    assert (listed(q="eclair"), listed(q="foret"), listed(q="docker 30")) == (1, 1, 1)
    assert (listed(q="nobody"), listed(page="x")) == (0, 24)


def test_a_reserve_costs_an_action_nothing(gm, ann):
    def cost():
        with CaptureQueriesContext(connection) as queries:
            gm.do("adjust", character=ann, what="lose_pv", amount=1)
        board = gm.board
        return len(queries), len(board.at_hand), len(board.rows.characters)

    cost()
    before = cost()
    reserve(gm, "Extra", count=20)
    assert cost() == before
    assert gm.sheet(ann).pv == fukai.Sheet().pv - 3
