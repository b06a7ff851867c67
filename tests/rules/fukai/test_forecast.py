from dataclasses import replace
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules import fukai
from rules.dice import Seeded
from rules.fukai import STOCK, Leg, Sheet, Status
from tests.rules.fukai.travellers import ROUNDING_UP, item, journey_at, pair


def test_the_forecast_agrees_with_a_case_worked_out_by_hand():
    # On d4s with no statuses in the game, no morning changes a die. Against 6, the 16 throws
    # give 6 successes, 9 failures and a fumble; at +1 they give 10, 5 and 1. Thirty kilometres
    # take one success or two failures.
    tables = replace(STOCK, statuses={})
    party = pair(attributes=dict.fromkeys(fukai.Attribute, 4))
    found = fukai.forecast(journey_at("dawn", Leg("plain", 30)), party, tables, runs=6000)
    by_day_two = Fraction(6, 16) + Fraction(9, 16) * Fraction(15, 16) + Fraction(6, 256)
    assert found.arrival_by_day[:2] == pytest.approx((6 / 16, float(by_day_two)), abs=0.02)
    assert (found.arrival_by_day[-1], found.days.median) == (1, 2)
    # Nobody is hurt only if each day's march succeeds, at 6 in 16.
    unhurt = 6 / 16 * 6 / 16 + float(by_day_two - Fraction(6, 16)) * (6 / 16) ** 2
    assert dict(found.lowest_pv.chances)[12] == pytest.approx(unhurt, abs=0.025)


def played_step_by_step(journey, party, tables, roller):
    lowest = {who: sheet.pv for who, sheet in party.items()}
    while journey.remaining or journey.step == "march":
        if journey.step == "dawn":
            progress = fukai.begin_day(journey, party)
        elif journey.step == "camp" and fukai.inn_is_open(journey, party):
            progress = fukai.sleep_at_inn(journey, party)
        else:
            who = fukai.waiting_for(journey, party)[0]
            attempt = fukai.step_attempt(journey, party, who, tables)
            _, made = fukai.perform(party[who], attempt, tables, roller=roller)
            progress = fukai.apply_step(journey, party, who, made.result, tables)
        assert journey.position <= progress.journey.position <= journey.length
        journey, party = progress.journey, progress.party
        for who, sheet in party.items():
            party[who] = fukai.choose_for(sheet, fukai.role_needs(journey, who))
            fukai.validate_sheet(party[who])
            lowest[who] = min(lowest[who], sheet.pv)
    return journey.day, lowest


LEGS = st.builds(Leg, st.sampled_from(sorted(STOCK.landscapes)), st.integers(1, 50), st.booleans())


@settings(derandomize=True, deadline=None, max_examples=50)
@given(
    st.lists(LEGS, min_size=1, max_size=3),
    st.integers(0, 999),
    st.sampled_from([STOCK, ROUNDING_UP]),
)
def test_a_forecast_run_is_the_journey_that_the_same_dice_give_at_the_table(legs, seed, tables):
    journey = journey_at("dawn", *legs, weather="rain", difficulty=4)
    party = {
        "ana": fukai.create_from(fukai.suggested_build("magic")),
        "bo": Sheet(pv=7, statuses={"sick": Status(9)}, items={"b": item("bedroll")}),
    }
    found = fukai.forecast(journey, party, tables, runs=1, seed=seed)
    lowest = {who: spread.median for who, spread in found.lowest_pv_of.items()}
    assert (found.days.median, lowest) == played_step_by_step(journey, party, tables, Seeded(seed))


def spellbound(until):
    return pair(effects={"ear": fukai.Effect(fukai.Attribute.INS, 3, until=until)})


@pytest.mark.parametrize("until", fukai.Until)
def test_a_spell_lasts_as_long_in_a_forecast_as_at_the_table(until):
    journey, party = journey_at("dawn", Leg("woods", 300)), spellbound(until)
    for seed in range(5):
        found = fukai.forecast(journey, party, runs=1, seed=seed)
        days, _lowest = played_step_by_step(journey, party, STOCK, Seeded(seed))
        assert found.days.median == days


@pytest.mark.parametrize("step", ["march", "camp"])
def test_a_forecast_from_tomorrow_leaves_out_a_spell_that_ends_tonight(step):
    journey = journey_at(step, Leg("woods", 30))
    found = fukai.forecast(journey, spellbound(fukai.Until.MORNING), runs=50)
    assert found == fukai.forecast(journey, pair(), runs=50)


def test_a_journey_of_more_than_a_year_gets_few_runs_and_no_date():
    found = fukai.forecast(journey_at("dawn", Leg("plain", 99_999)), pair(), runs=100)
    assert (found.runs, found.arrival_by_day, found.days.median) == (20, (), None)
