from dataclasses import replace
from fractions import Fraction

import pytest

from rules import RuleError, fukai
from rules.fukai import STOCK, Bag, Leg, Outcome, Step

SHIP = fukai.new_ship("airship")
TENT = fukai.new_item(STOCK.equipment["tent"])
PARTY = {who: fukai.Sheet(pv=12, max_pv=12) for who in "ab"}


def flight(step=Step.DAWN, length=1500):
    legs = [Leg("open_sky", Fraction(length))]
    return replace(fukai.start_journey(legs, "airship", fukai.Roles(*"aba")), step=step)


def modifier(step, ship):
    attempt = fukai.step_attempt(flight(step), PARTY, "a", ship=ship)
    return sum(one.value for one in attempt.modifiers)


@pytest.mark.parametrize(("left", "march"), [(10, 0), (6, 0), (5, -1), (0, -1)])
def test_at_half_its_resistance_a_ship_hampers_the_march_alone(left, march):
    ship = replace(SHIP, resistance=left)
    assert (modifier(Step.MARCH, ship), modifier(Step.ORIENTATION, ship)) == (march, 0)


def test_berths_and_the_bedding_in_the_hold_count_but_a_wreck_has_no_berths():
    wreck = fukai.damage_ship(SHIP, 99)
    with_tent = fukai.load_ship(wreck, Bag({"tent": TENT}))
    ships = (None, SHIP, replace(SHIP, berths=1), wreck, with_tent)
    assert [modifier(Step.CAMP, ship) for ship in ships] == [-1, 0, -1, -1, 0]


def test_a_repair_gives_two_points_or_four_and_stops_at_new():
    points = {outcome: fukai.repair_points(outcome) for outcome in Outcome}
    assert points == {"critical": 4, "success": 2, "narrow": 2, "failure": 0, "fumble": 0}
    assert fukai.repair_ship(replace(SHIP, resistance=9), 4) == SHIP


def test_a_hold_over_its_capacity_takes_nothing_more_but_can_be_unloaded():
    def tents(count):
        return Bag({"tent": replace(TENT, quantity=count)})

    ship = replace(SHIP, capacity=2, hold=tents(5))
    assert fukai.load_ship(ship, tents(4)).load == 4
    with pytest.raises(RuleError, match="hold_full"):
        fukai.load_ship(ship, tents(6))


def test_a_forecast_counts_berths_and_damage():
    def mean_lowest_pv(ship):
        chances = fukai.forecast(flight(), PARTY, ship=ship).lowest_pv.chances
        return sum(pv * chance for pv, chance in chances)

    assert mean_lowest_pv(replace(SHIP, resistance=5)) < mean_lowest_pv(SHIP)
    with_beds = replace(flight(), bedding=True)
    assert fukai.forecast(flight(), PARTY, ship=SHIP) == fukai.forecast(with_beds, PARTY)
    assert fukai.forecast(flight(), PARTY, ship=SHIP) != fukai.forecast(flight(), PARTY)


@pytest.mark.parametrize(("coins", "spent"), [(0, 0), (15, 20), (500, 40)])
def test_a_forecast_pays_each_inn_that_the_party_can_afford(coins, spent):
    """Two towns, at 10 coins a head. A fumble may add a night in the first."""
    legs = [Leg("plain", Fraction(1), town=True)] * 2
    party = {who: replace(sheet, coins=coins) for who, sheet in PARTY.items()}
    journey = fukai.start_journey(legs, "on_foot", fukai.Roles(*"aba"))
    assert fukai.forecast(journey, party).inn_coins.median == spent
