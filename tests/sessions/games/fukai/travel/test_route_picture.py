from dataclasses import replace
from fractions import Fraction

import pytest
from django.utils import translation

from rules import fukai
from sessions.games.fukai.travel.route_picture import Picture
from sessions.games.fukai.travel.state import Trip


def picture(legs, position=0):
    journey = fukai.start_journey(legs, "on_foot", fukai.Roles("a", "a", "a"))
    return Picture(Trip(journey=replace(journey, position=Fraction(position))), fukai.STOCK, "p")


@pytest.mark.parametrize(("position", "x"), [(0, "7.00%"), (30, "50.00%"), (60, "93.00%")])
def test_the_party_stands_as_far_along_as_it_has_come(position, x):
    assert picture([fukai.Leg("plain", 60)], position).strips[0].party == x


def test_a_long_route_wraps_and_the_party_is_on_one_strip():
    drawn = picture([fukai.Leg("plain", 10)] * 9, 30)
    assert [len(strip.grounds) for strip in drawn.strips] == [3, 3, 3]
    assert drawn.near == [drawn.strips[1]]
    with translation.override("en"):
        assert "covered 30\u00a0km of 90\u00a0km. Leg 4 of 9" in drawn.summary


def test_a_short_leg_stays_visible_beside_a_long_one():
    short, _ = picture([fukai.Leg("plain", 1), fukai.Leg("marsh", 9000)]).strips[0].grounds
    assert float(short.width.rstrip("%")) > 25


def test_names_that_would_overlap_go_on_different_lines():
    legs = [fukai.Leg("plain", 10, name="The old windmill")] * 4
    first, second, *_ = picture(legs).strips[0].labels
    assert first.y != second.y
