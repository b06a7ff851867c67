from dataclasses import replace
from fractions import Fraction

import pytest

from campaigns.refusals import Refusal
from rules import fukai
from sessions.features.characters.roster import Edited
from sessions.frame.journal.storage import playing
from tests.sessions.games.fukai.travel.conftest import legs

CRITICAL, SUCCESS, FAILURE, FUMBLE = [8, 8], [4, 5], [2, 2], [1, 1]


def edit(gm, character, **fields):
    with playing(gm.board.seat) as play:
        found = play.find(character.public_id)
        found.sheet = replace(found.sheet, **fields)
        play.record(Edited())


def test_each_step_prompts_the_right_player(road):
    road.set_out()
    assert road.request is None
    road.gm.do("begin-day")
    assert road.request.asked == (road.asbel.public_id, road.kushana.public_id)
    road.roll(road.asbel, [4, 3])
    road.roll(road.kushana, [2, 3])
    assert [sheet.condition for sheet in road.sheets] == [7, 5]
    for character, check in [
        (road.kushana, "orientation"),
        (road.asbel, "march"),
        (road.kushana, "camp"),
    ]:
        assert (road.request.asked, road.request.terms["common"]) == ((character.public_id,), check)
        road.roll(character, SUCCESS)
    assert (road.request, road.journey.day, road.journey.step) == (None, 2, "dawn")


def test_a_player_cannot_roll_another_s_step(road):
    road.set_out()
    road.morning()
    for character in (road.asbel, road.kushana):
        with pytest.raises(Refusal):
            road.alice.do("travel-step", request=road.request.id, character=character)
    assert road.journey.step == "orientation"


@pytest.mark.parametrize(
    ("dice", "distance", "bonus"),
    [
        ([6, 8], 30, 0),
        ([5, 6], 15, 0),
        ([5, 5], 15, 0),
        ([4, 5], Fraction(15, 2), 1),
        (FUMBLE, 0, 0),
    ],
)
def test_orientation_in_a_marsh_moves_the_party(road, dice, distance, bonus):
    road.set_out(("marsh", 90))
    road.day(orientation=dice)
    assert (road.journey.position, road.journey.orientation_bonus) == (distance, bonus)
    assert sum(getattr(entry.facts, "distance", 0) for entry in road.alice.log) == distance


def test_getting_lost_gives_tomorrow_s_orientation_one_more(road):
    road.set_out()
    road.day(orientation=FAILURE)
    road.day(orientation=[2, 3])
    assert (road.journey.position, road.journey.orientation_bonus) == (45, 0)


@pytest.mark.parametrize(
    ("dice", "pv", "conditions"),
    [
        (CRITICAL, [20, 8], [8, 6]),
        (SUCCESS, [20, 8], [7, 5]),
        (FAILURE, [15, 6], [7, 5]),
        (FUMBLE, [10, 4], [7, 5]),
    ],
)
def test_the_march_lands_on_everyone(road, dice, pv, conditions):
    road.set_out()
    road.day(march=dice, camp=None)
    assert [sheet.pv for sheet in road.sheets] == pv
    assert [sheet.condition for sheet in road.sheets] == conditions
    assert [sheet.fumble_points for sheet in road.sheets] == [int(dice == FUMBLE)] * 2


@pytest.mark.parametrize(
    ("dice", "after"),
    [(CRITICAL, (20, 8, 1)), (SUCCESS, (6, 8, 0)), (FAILURE, (5, 3, 0)), (FUMBLE, (3, 1, -1))],
)
def test_the_camp_restores_everyone(road, dice, after):
    edit(road.gm, road.asbel, pv=3, pe=1)
    road.set_out()
    road.day(camp=dice)
    sheet = road.sheets[0]
    assert (sheet.pv, sheet.pe, sheet.next_condition) == after
    road.morning()
    assert road.sheets[0].condition == 7 + after[2]


@pytest.mark.parametrize(
    ("tent", "bedding", "pv"), [(False, "", 5), (True, "", 6), (False, "yes", 6), (True, "no", 5)]
)
def test_bedding_comes_from_the_gear_unless_the_gm_says_otherwise(road, tent, bedding, pv):
    items = {"tent": fukai.new_item(fukai.STOCK.equipment["tent"])} if tent else {}
    edit(road.gm, road.asbel, pv=3, items=items)
    road.set_out()
    road.gm.do("adjust-day", bedding=bedding)
    road.day(camp=[3, 3])
    assert road.sheets[0].pv == pv


def test_weather_adds_to_the_difficulty_and_holds(road):
    road.set_out()
    road.morning(weather="storm")
    road.roll(road.kushana, [4, 4])
    assert (road.journey.position, road.journey.weather) == (15, "storm")


def test_an_overridden_difficulty_lasts_for_the_day(road):
    road.set_out()
    road.gm.do("adjust-day", difficulty=10)
    road.day()
    road.day()
    assert road.journey.position == 15 + 30


def test_help_and_concentration_count_and_help_outlasts_a_change_of_weather(road):
    road.set_out()
    road.morning()
    road.alice.do("help", dice=[3, 3], call=road.request.id, helped=road.kushana)
    road.gm.do("adjust-day", weather="rain")
    road.roll(road.kushana, [2, 3], concentration="energy")
    assert (road.journey.position, road.sheets[1].pe) == (30, 6)


def test_real_dice_can_be_typed(road, campaign):
    campaign.typed_dice = True
    campaign.save()
    road.set_out()
    road.morning()
    road.roll(road.kushana, [], faces="1 2")
    assert road.journey.position == 15


def test_a_step_cannot_be_rolled_in_secret(road):
    road.set_out()
    road.morning()
    road.roll(road.kushana, SUCCESS, visibility="private")
    assert [entry.kind for entry in road.alice.log[:2]] == ["fukai.travel", "fukai.check"]


def test_a_role_s_holder_makes_the_morning_s_choice_before_rolling(road):
    road.set_out()
    road.gm.do("begin-day")
    road.roll(road.asbel, [8, 3])
    road.roll(road.kushana, [2, 3])
    road.roll(road.kushana, SUCCESS)
    with pytest.raises(Refusal, match="Asbel has this morning’s choice"):
        road.roll(road.asbel, SUCCESS)
    road.gm.do("choose-for-players")
    road.roll(road.asbel, [10, 5])
    assert (road.sheets[0].raised, road.journey.step) == ("VIG", "camp")


def test_a_night_in_town_waits_for_the_gm_and_the_inn_is_paid(road):
    road.set_out(("plain", 20, "Pejite", "on"), ("plain", 60))
    road.day(march=FUMBLE, camp=None)
    assert (road.journey.position, road.request) == (20, None)
    assert "Sleep at the inn (20 coins)" in road.page(road.gm)
    road.gm.do("inn")
    assert [(sheet.pv, sheet.coins) for sheet in road.sheets] == [(20, 90), (8, 90)]
    assert road.journey.day == 2


def test_the_party_may_camp_outside_a_town(road):
    road.set_out(("plain", 20, "Pejite", "on"), ("plain", 60))
    road.day(camp=None)
    road.gm.do("resume-day")
    road.roll(road.kushana, SUCCESS)
    assert (road.journey.day, road.sheets[0].coins) == (2, 100)


def test_a_penniless_party_camps_unless_the_gm_offers_a_roof(road):
    for character in (road.asbel, road.kushana):
        edit(road.gm, character, coins=3)
    road.set_out(("plain", 20, "Pejite", "on"), ("plain", 60))
    road.day(camp=None)
    assert road.request.terms["common"] == "camp"
    with pytest.raises(Refusal):
        road.gm.do("inn")
    road.gm.do("inn", price=0)
    assert (road.request, road.journey.day, road.sheets[0].coins) == (None, 2, 3)


def test_a_day_in_town_has_no_check_and_the_wild_has_no_town(road):
    road.set_out(origin="The valley", from_town="on")
    road.gm.do("stay-in-town")
    road.gm.do("inn", price=7)
    assert (road.journey.day, road.journey.position, road.sheets[0].coins) == (2, 0, 93)
    road.day()
    with pytest.raises(Refusal):
        road.gm.do("stay-in-town")


def test_a_button_left_on_an_old_page_does_not_begin_a_later_day(road):
    road.set_out()
    moment = road.trip.moment
    road.day()
    with pytest.raises(Refusal, match="moved on"):
        road.gm.do("begin-day", moment=moment)


def test_a_new_cartographer_takes_over_the_request(road):
    road.set_out()
    road.morning()
    road.gm.do("change-roles", cartographer=road.asbel)
    assert road.request.asked == (road.asbel.public_id,)
    assert road.journey.roles.quartermaster == road.kushana.public_id


def test_boarding_a_cart_changes_the_dice_of_the_pending_march(road):
    road.set_out()
    road.morning()
    road.roll(road.kushana, SUCCESS)
    road.gm.do("change-route", transport="cart", **legs(("plain", 60)))
    assert (road.request.terms["first"], road.request.terms["second"]) == ("VIG", "DEX")


def test_the_day_goes_on_without_someone_who_retires(road):
    road.set_out()
    road.gm.do("begin-day")
    road.roll(road.asbel, [4, 3])
    road.bob.do("retire", character=road.kushana)
    assert "The role needs a new holder" in road.page(road.gm)
    road.gm.do("change-roles")
    assert "Go on with the day" in road.page(road.gm)
    road.gm.do("resume-day")
    assert (road.journey.step, road.request.asked) == ("orientation", (road.asbel.public_id,))


def test_someone_absent_neither_rolls_nor_suffers(road):
    road.set_out(cartographer=road.asbel, quartermaster=road.asbel)
    road.gm.do("begin-day")
    road.gm.do("presence", present=[road.asbel])
    with pytest.raises(Refusal, match="Kushana is not with the party"):
        road.roll(road.kushana, [2, 3])
    for dice in ([4, 3], [4, 3], FAILURE):
        road.roll(road.asbel, dice)
    assert [sheet.pv for sheet in road.sheets] == [15, 8]


def test_someone_who_joins_in_the_morning_is_asked_too(road, hero):
    road.set_out()
    road.gm.do("begin-day")
    road.roll(road.asbel, [4, 3])
    yupa = hero(road.bob, "Yupa")
    road.roll(road.kushana, [2, 3])
    assert road.request.asked == (yupa.public_id,)
    road.roll(yupa, [3, 3])
    assert road.journey.step == "orientation"


def test_ending_the_journey_withdraws_its_request(road):
    road.set_out()
    road.morning()
    road.gm.do("end-journey")
    assert (road.trip, road.request) == (None, None)
    assert "given up, after 0" in road.alice.log[0].facts.story


@pytest.mark.parametrize("action", ["begin-day", "play-days", "problem", "undo-travel-day", "inn"])
def test_only_the_gm_leads(road, action):
    road.set_out()
    assert road.alice.post("act", action).status_code == 404


def test_a_day_in_town_takes_the_weather_picked(road):
    road.set_out(from_town="on")
    road.gm.do("stay-in-town", weather="rain")
    assert road.journey.weather == "rain"
    assert road.alice.log[0].facts.story == "Rain. The party spends the day in town."


def test_the_log_tells_no_loss_and_no_recovery_that_did_not_happen(road):
    for character in (road.asbel, road.kushana):
        edit(road.gm, character, pv=3, max_pv=3)
    road.set_out()
    road.day(march=FAILURE)
    assert [e.facts.story for e in road.alice.log if e.kind == "fukai.travel"][:2] == [
        "Kushana makes a good camp. PV and PE stay as they were.",
        "Behind Asbel the going is hard, but nobody loses a PV.",
    ]


def test_the_request_of_someone_absent_names_the_cause_and_comes_back_with_them(road):
    road.set_out()
    road.morning()
    road.gm.do("presence", present=[road.asbel])
    assert "Kushana is not with the party." in road.page(road.gm)
    assert "data-calls=" not in road.page(road.bob)
    road.gm.do("presence", present=[road.asbel, road.kushana])
    road.roll(road.kushana, SUCCESS)
    assert road.journey.position == 30


@pytest.mark.parametrize("leaving", ["retire", "delete-character"])
def test_a_role_and_its_request_pass_on_from_someone_who_is_gone(road, leaving):
    road.set_out()
    road.morning()
    road.gm.do("problem", problem="rockfall", characters=[road.kushana])
    road.gm.do(leaving, character=road.kushana)
    assert "The role needs a new holder" in road.page(road.gm)
    assert "data-calls=" not in road.page(road.bob)
    road.gm.do("change-roles")
    assert road.request.asked == (road.asbel.public_id,)
    road.gm.do("play-days", dice=[3, 3, 3, 3, 3, 3])
    assert road.journey.day == 2


def test_an_orientation_rolled_from_the_sheet_is_the_journeys(road):
    road.set_out(("marsh", 90))
    road.morning()
    road.bob.do("check", dice=[4, 5], common="orientation", level="medium")
    assert (road.journey.step, road.journey.position) == ("march", Fraction(15, 2))
