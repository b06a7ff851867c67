import pytest
from django.utils.html import escape

from campaigns.refusals import Refusal
from sessions.features.archive.importing import import_campaign
from sessions.features.fights.game_rules import fight_of, fighters_of
from sessions.features.notebook.saving import save_page
from sessions.features.workshop.encounters import named_encounter
from sessions.features.workshop.sources import stock_of
from sessions.frame.journal.storage import playing
from sessions.frame.requests.state import Request
from tests.cast import Person
from tests.factories import UserFactory, make_character
from tests.sessions.features.archive.files import exported, pack
from tests.sessions.features.workshop.preparing import (
    encounter,
    entry,
    first_stock,
    lines,
    on_stage,
    reserve,
    waiting,
)

DOG = "stock-dust_dog"
every_game = pytest.mark.parametrize("game", ["fukai", "histoire_veritable", "reves"])


@pytest.fixture
def hero(gm, alice):
    return make_character(alice.board.seat, "Ann", [*stock_of(gm.board).values()][2].sheet)


@pytest.fixture
def ambush(gm):
    members = (entry(gm, "Wolf"), 2), (reserve(gm, "Chief"), 1)
    return encounter(gm, "Ambush", *members, together=True, loot="30 coins")


@every_game
def test_it_comes_on_in_one_click_and_goes_in_one_undo(gm, alice, hero, ambush):
    assert len(gm.log) == 1
    gm.do("start-encounter", encounter=ambush)
    assert sorted(on_stage(alice)) == ["Chief", "Wolf 1", "Wolf 2"]
    fight = fight_of(gm.board)
    asked = {key for request in gm.board.all(Request) for key in request.asked}
    assert {*fight.totals, *asked} == {one.public_id for one in gm.board.at_hand}
    assert len(fight.groups) == 2

    gm.do("undo", event=gm.log[0].id)
    assert (on_stage(gm), waiting(gm)) == ([], ["Chief"])
    assert (fight_of(gm.board), gm.board.all(Request)) == (None, [])
    assert "Wolf" not in alice.get("table").text


@every_game
def test_a_hidden_one_sends_players_nothing_until_it_is_sprung(gm, alice, hero, ambush):
    screen = alice.screen()
    screen.receive()
    gm.do("start-encounter", encounter=ambush, hidden=True)
    assert len(fighters_of(gm.board)) == 3
    assert screen.receive() == ""

    gm.do("spring-ambush", characters=gm.board.cast)
    assert len(on_stage(alice)) == 3
    assert alice.board.all(Request) or hero in fighters_of(alice.board)
    gm.do("undo", event=gm.log[0].id)
    assert (on_stage(alice), fight_of(alice.board), len(on_stage(gm))) == ([], None, 3)


def test_a_second_wave_joins_the_fight_and_asks_nobody_twice(gm, hero, ambush):
    gm.do("start-encounter", encounter=ambush)
    first = fight_of(gm.board)
    gm.do("start-encounter", encounter=ambush)
    assert sorted(on_stage(gm)) == ["Chief", "Wolf 1", "Wolf 2", "Wolf 3", "Wolf 4"]
    assert first.totals.items() < fight_of(gm.board).totals.items()
    assert len(gm.board.all(Request)) == 1


def test_it_can_come_on_without_a_fight(gm, hero, ambush):
    gm.do("start-encounter", encounter=ambush, peaceful=True)
    assert (len(on_stage(gm)), fight_of(gm.board)) == (3, None)


def test_members_that_are_gone_are_named_as_missing_and_left_out(gm):
    chief = reserve(gm, "Chief")
    alone, both = encounter(gm, "Duel", (chief, 1)), encounter(gm, "Hunt", (chief, 1), (DOG, 1))
    gm.do("delete-character", character=chief)
    assert "no longer available" in gm.get("page", both).text
    with pytest.raises(Refusal, match="nobody left"):
        gm.do("start-encounter", encounter=alone)
    gm.do("start-encounter", encounter=both)
    assert on_stage(gm) == ["Dust dog"]


def test_the_form_edits_and_refuses_what_makes_no_sense(gm, ambush):
    with pytest.raises(Refusal, match="at least one"):
        encounter(gm, "Nobody")
    with pytest.raises(Refusal, match="only one Spy"):
        encounter(gm, "Twins", (reserve(gm, "Spy"), 2))
    gm.do("write-encounter", encounter=ambush, label="Pack", **lines((DOG, 4)))
    edited = named_encounter(gm.board, ambush)
    assert edited.page.title == "Pack"
    assert [(source.name, count) for source, count in edited.groups] == [("Dust dog", 4)]
    assert gm.log == []


@every_game
def test_the_forecast_names_the_party_and_its_tactics_and_changes_nothing(gm, hero):
    pack = encounter(gm, "Pack", (first_stock(gm), 2))
    revision = gm.board.campaign.revision
    page = gm.get("encounter-forecast", pack)
    assert [name for name, _chance in page.context["falls"]] == ["Ann"]
    assert page.context["prospects"].runs >= 200
    assert "Nobody flees" in page.text
    assert gm.board.campaign.revision == revision


def test_the_forecast_takes_the_party_as_it_stands(gm, ann):
    pack = encounter(gm, "Pack", (DOG, 1))
    fresh = gm.get("encounter-forecast", pack).context["prospects"].won
    gm.do("adjust", character=ann, what="lose_pv", amount=11)
    assert gm.get("encounter-forecast", pack).context["prospects"].won < fresh - 0.2
    gm.do("adjust", character=ann, what="lose_pv", amount=1)
    assert "present and standing" in gm.get("encounter-forecast", pack).text


def test_links_are_buttons_for_the_gm_alone(gm, alice, ambush):
    with playing(gm.board.seat) as play:
        save_page(play, ambush, everyone=True)
        plan = save_page(play, title="Plan", text="[[Ambush]] [[Wolf]] [[dust dog]]", everyone=True)
    read = gm.get("page", plan.id).text
    assert (read.count("In hiding"), read.count("do/bring-on/?source=")) == (1, 4)
    for page in (plan.id, ambush):
        read = alice.get("page", page).text
        assert not any(secret in read for secret in ("Bring on", "30 coins", "Chief"))


@every_game
def test_all_of_it_travels_in_the_archive(gm, ambush):
    reserve(gm, "Spy", tags="court")
    moved = Person(import_campaign(user=UserFactory(), file=pack(exported(gm.seat))))
    assert "#court" in moved.get("reserve").text
    moved.do("start-encounter", encounter=ambush)
    assert (sorted(on_stage(moved)), waiting(moved)) == (["Chief", "Wolf 1", "Wolf 2"], ["Spy"])


@every_game
@pytest.mark.parametrize("peaceful", [False, True])
def test_bringing_on_one_that_lies_in_wait_shows_it_and_doubles_nobody(
    gm, alice, hero, ambush, peaceful
):
    gm.do("start-encounter", encounter=ambush, hidden=True, peaceful=peaceful)
    gm.do("start-encounter", encounter=ambush)
    assert sorted(on_stage(alice)) == sorted(on_stage(gm)) == ["Chief", "Wolf 1", "Wolf 2"]
    assert len([one for one in fighters_of(alice.board) if one.is_npc]) == 3
    gm.do("undo", event=gm.log[0].id)
    assert (on_stage(alice), fight_of(alice.board), len(on_stage(gm))) == ([], None, 3)


@every_game
def test_the_form_says_who_was_picked_and_how_it_would_go(gm, hero):
    key, source = next(iter(stock_of(gm.board).items()))
    assert "The party wins" not in gm.get("act", "write-encounter").text
    form = gm.post("act", "write-encounter", preview="1", **lines((key, 1), (key, 2))).text
    assert "The party wins" in form
    assert escape(source.text) in form
    assert form.index('name="source-3"') < form.index("More members")
    assert gm.pages == []


def test_a_new_wave_does_not_give_away_one_who_slipped_out_of_sight(gm, alice, hero):
    pack = encounter(gm, "Pack", (DOG, 2))
    gm.do("start-encounter", encounter=pack)
    runaway = gm.board.cast[0]
    gm.do("hide-character", character=runaway)
    gm.do("start-encounter", encounter=pack)
    assert len(on_stage(alice)) == 3
    assert runaway not in alice.board.cast
