from dataclasses import replace
from fractions import Fraction

import pytest

from rules import RuleError, fukai
from rules.fukai import Bag, Leg, Recovery, Sheet, Status
from tests.rules.fukai.travellers import ROUNDING_UP, item, journey_at, pair


@pytest.mark.parametrize(
    ("outcome", "distance", "tomorrow"),
    [
        ("critical", 30, 0),
        ("success", 15, 0),
        ("narrow", 15, 0),
        ("failure", 7.5, 1),
        ("fumble", 0, 0),
    ],
)
def test_orientation_sets_the_distance_and_tomorrows_bonus(outcome, distance, tomorrow):
    assert fukai.distance_covered(pace=30, multiplier=Fraction(1, 2), outcome=outcome) == distance
    start = journey_at("orientation", Leg("marsh", 99), position=Fraction(10), orientation_bonus=1)
    journey = fukai.apply_orientation(start, pair(), outcome).journey
    journey = fukai.apply_march(journey, pair(), "success").journey
    journey = fukai.apply_camp(journey, pair(), "success").journey
    assert (journey.position, journey.orientation_bonus, journey.day) == (
        10 + distance,
        tomorrow,
        2,
    )


def test_a_critical_never_shortens_the_day():
    assert fukai.distance_covered(30, 2, "critical") == 60


@pytest.mark.parametrize(
    ("outcome", "down", "up"),
    [
        ("critical", [0, 0], [0, 0]),
        ("success", [0, 0], [0, 0]),
        ("narrow", [0, 0], [0, 0]),
        ("failure", [2, 0], [3, 1]),
        ("fumble", [5, 1], [5, 2]),
    ],
)
def test_the_march_costs_everyone_a_share_of_current_life(outcome, down, up):
    party = {"ana": Sheet(pv=10), "bo": Sheet(pv=3)}
    for tables, losses in ((fukai.STOCK, down), (ROUNDING_UP, up)):
        after = fukai.apply_march(journey_at("march"), party, outcome, tables).party
        assert [party[who].pv - after[who].pv for who in party] == losses


def test_a_critical_march_lifts_everyones_condition_at_once():
    party = {"ana": Sheet(condition=10), "bo": Sheet(condition=5, statuses={"sick": Status(6)})}
    after = fukai.apply_march(journey_at("march"), party, "critical").party
    assert (after["ana"].may_raise, after["bo"].condition, after["bo"].statuses) == (True, 6, {})


@pytest.mark.parametrize(
    ("outcome", "pv", "expected"),
    [
        ("critical", 3, Recovery(12, 8, 1)),
        ("success", 3, Recovery(6, 8)),
        ("narrow", 1, Recovery(2, 8)),
        ("success", 0, Recovery(0, 8)),
        ("success", 7, Recovery(12, 8)),
        ("failure", 3, Recovery(5, 3)),
        ("failure", 11, Recovery(12, 3)),
        ("fumble", 3, Recovery(3, 1, -1)),
    ],
)
def test_the_camp_restores_as_the_table_says_and_modifiers_never_pile_up(outcome, pv, expected):
    assert fukai.camp_recovery(pv=pv, max_pv=12, pe=1, max_pe=8, outcome=outcome) == expected
    party = pair(pv=pv, pe=1, max_pe=8, next_condition=1)
    sheet = fukai.apply_camp(journey_at("camp"), party, outcome).party["bo"]
    assert Recovery(sheet.pv, sheet.pe, sheet.next_condition) == expected


@pytest.mark.parametrize(
    ("town", "outcome", "reached"),
    [
        (False, "success", Fraction(50, 3)),
        (False, "failure", Fraction(35, 3)),
        (False, "critical", 30),
        (True, "critical", 10),
    ],
)
def test_the_day_goes_on_at_the_next_legs_pace_unless_a_town_is_there(town, outcome, reached):
    start = journey_at("orientation", Leg("plain", 10, town), Leg("desert", 99))
    journey = fukai.apply_orientation(start, pair(), outcome).journey
    assert (journey.position, journey.in_town) == (reached, town)
    assert fukai.day_difficulty(journey) == 6
    night = fukai.apply_camp(replace(journey, step="camp"), pair(), "success")
    assert fukai.day_difficulty(night.journey) == 12


def test_planned_days_count_a_night_at_each_town():
    assert fukai.planned_days([Leg("plain", 40, True), Leg("marsh", 20)], 30) == 4


def test_weather_holds_but_an_override_lasts_a_day():
    journey = fukai.override_difficulty(fukai.change_weather(journey_at("camp"), "storm"), 4)
    assert fukai.day_difficulty(journey) == 4
    assert fukai.day_difficulty(fukai.apply_camp(journey, pair(), "success").journey) == 9


@pytest.mark.parametrize(
    ("journey", "who", "attributes", "bonus"),
    [
        (journey_at("orientation", orientation_bonus=1), "ana", ("INS", "INT"), 1),
        (journey_at("march", transport="mount"), "bo", ("VIG", "AGI"), 0),
        (journey_at("march", transport="glider"), "bo", ("VIG", "DEX"), 0),
        (journey_at("camp"), "ana", ("DEX", "INT"), -1),
        (journey_at("camp", bedding=True), "ana", ("DEX", "INT"), 0),
    ],
)
def test_each_step_has_its_roller_dice_and_modifiers(journey, who, attributes, bonus):
    attempt = fukai.step_attempt(journey, pair(), who)
    assert fukai.waiting_for(journey, pair()) == (who,)
    assert (attempt.attributes, fukai.plan(Sheet(), attempt).bonus) == (attributes, bonus)


def test_bedding_counts_unbroken_gear_on_sheets_and_in_the_bag():
    assert fukai.has_bedding(pair(), Bag({"b": item("bedroll", 2)}))
    assert fukai.has_bedding(pair(items={"b": item("bedroll")}))
    assert not fukai.has_bedding(
        pair(), Bag({"b": item("bedroll"), "t": item("tent", resistance=0)})
    )


def test_each_characters_odds_in_a_role_are_known_beforehand():
    odds = fukai.role_odds(journey_at("dawn"), pair(), "guide")
    assert fukai.success_chance(odds["ana"]) == Fraction(26, 36)


def test_everyone_rolls_condition_once_before_orientation():
    woken = fukai.begin_day(journey_at("dawn"), pair(condition=11, raised="VIG"))
    assert woken.party == pair()
    half = fukai.apply_condition(woken.journey, woken.party, "bo", 7)
    with pytest.raises(RuleError, match="not_their_step"):
        fukai.apply_condition(half.journey, half.party, "bo", 9)
    with pytest.raises(RuleError, match="wrong_step"):
        fukai.apply_orientation(half.journey, half.party, "success")
    assert fukai.apply_condition(half.journey, half.party, "ana", 7).journey.step == "orientation"


def test_a_day_in_town_has_no_checks_and_the_inn_restores_like_a_good_camp():
    party = {"ana": Sheet(pv=3, pe=0, coins=2, next_condition=-1), "bo": Sheet(coins=50)}
    day = fukai.stay_in_town(journey_at("dawn", from_town=True, orientation_bonus=1), party)
    night = fukai.sleep_at_inn(day.journey, day.party, bag=Bag(coins=3))
    assert night.party == {"ana": Sheet(pv=6), "bo": Sheet(coins=35)}
    assert (night.bag, night.journey.day, night.journey.orientation_bonus) == (Bag(), 2, 0)


@pytest.mark.parametrize(
    ("town", "coins", "reason"), [(False, 10, "not_in_town"), (True, 9, "not_enough_coins")]
)
def test_a_party_out_of_town_or_out_of_money_camps(town, coins, reason):
    journey = journey_at("camp", from_town=town)
    assert not fukai.inn_is_open(journey, pair(coins=coins))
    with pytest.raises(RuleError, match=reason):
        fukai.sleep_at_inn(journey, pair(coins=coins))


def test_turning_off_keeps_the_road_travelled():
    journey = fukai.turn_off(journey_at("dawn", position=Fraction(45)), [Leg("marsh", 20)])
    assert (journey.legs, journey.landscape) == ((Leg("plain", 45), Leg("marsh", 20)), "marsh")
    with pytest.raises(RuleError, match="route_too_short"):
        fukai.change_route(journey, [Leg("plain", 44)])


def test_a_journey_ends_after_its_last_night_and_a_longer_route_reopens_it():
    last = journey_at("camp", position=Fraction(300), day=10)
    ended = fukai.apply_camp(last, pair(), "success").journey
    reopened = fukai.turn_off(ended, [Leg("woods", 5)])
    assert (ended.step, ended.day, reopened.step, reopened.day) == ("arrived", 10, "dawn", 11)


@pytest.mark.parametrize("legs", [[], [Leg("moon", 1)], [Leg("plain", 0)], [Leg("plain", 0.1)]])
def test_a_senseless_route_is_refused(legs):
    with pytest.raises(RuleError):
        fukai.change_route(journey_at("dawn"), legs)


def test_turning_off_into_the_same_landscape_prolongs_the_leg_under_way():
    journey = journey_at("dawn", position=Fraction(45))
    assert fukai.legs_ahead(journey) == (Leg("plain", 255),)
    assert fukai.turn_off(journey, [Leg("plain", 5, True)]).legs == (Leg("plain", 50, True),)


def test_among_equals_the_roles_are_shared_out():
    party = dict.fromkeys("abc", fukai.Sheet())
    assert fukai.best_roles(journey_at("dawn"), party) == fukai.Roles("a", "b", "c")


def test_the_night_ends_the_days_condition_and_raised_attribute():
    party = pair(condition=11, raised="VIG")
    sheet = fukai.apply_camp(journey_at("camp"), party, "critical").party["ana"]
    assert (sheet.condition, sheet.raised, sheet.next_condition) == (None, None, 1)
    assert fukai.inflict(sheet, "poisoned", 8)[1].hold == "inflicted"


def test_a_days_end_leaves_statuses_and_a_status_still_owed():
    lasting = {"pv": 3, "statuses": {"weary": Status(4)}, "must_suffer": True}
    sheet = Sheet(condition=11, may_raise=True, next_condition=-1, **lasting)
    assert fukai.end_day(sheet) == Sheet(**lasting)


def test_a_condition_counted_at_dawn_is_not_rolled_again():
    party = {"ana": Sheet(condition=9), "bo": Sheet()}
    begun = fukai.begin_day(fukai.count_conditions(journey_at("dawn"), party), party)
    assert begun.party["ana"].condition == 9
    assert fukai.waiting_for(begun.journey, party) == ("bo",)


@pytest.mark.parametrize(
    ("start", "ahead"),
    [
        (100, (Leg("hills", 30, True), Leg("marsh", 40))),
        (80, (Leg("hills", 10, True), Leg("marsh", 40))),
        (50, (Leg("marsh", 20),)),
        (0, ()),
        (125, (Leg("plain", 25), Leg("hills", 30, True), Leg("marsh", 40))),
    ],
)
def test_a_road_drawn_from_elsewhere_is_measured_from_where_the_party_stands(start, ahead):
    journey = journey_at("dawn", Leg("plain", 300, True), position=Fraction(100))
    drawn = (Leg("hills", 30, True), Leg("marsh", 40))
    assert fukai.legs_from_here(journey, drawn, Fraction(start)) == ahead


def test_a_problem_wears_one_piece_of_a_stack_and_then_that_same_piece():
    sheet = Sheet(items={"tent": item("tent", 3, resistance=3, name="Tent")})
    problem = replace(fukai.STOCK.problems["sleepless_night"], resistance=2)
    sheet, first = fukai.suffer_problem(sheet, problem)
    sheet, second = fukai.suffer_problem(sheet, problem)
    assert [(c.resistance, c.broke) for c in (first, second)] == [(2, False), (1, True)]
    assert sorted((one.resistance, one.quantity) for one in sheet.items.values()) == [
        (0, 1),
        (3, 2),
    ]
