from fractions import Fraction

import pytest

from rules import fukai
from rules.fukai import Leg, Track, Way

# Due east: a ford at x = 100, then a mill at x = 300.
WAY = Way(
    "map",
    (
        Track(Leg("plain", Fraction(10), name="Ford"), ((0, 0), (100, 0)), "one", "ford"),
        Track(Leg("woods", Fraction(20), True, "Mill"), ((100, 0), (300, 0)), "two", "mill"),
    ),
    start="home",
    origin="Home",
)


def east(way, distance):
    return pytest.approx(way.point_at(Fraction(distance))[0])


def legs(*rows):
    return [Leg(land, Fraction(length), name=name) for land, length, name in rows]


def test_longer_legs_keep_their_places_on_the_map():
    way = fukai.refit_way(WAY, legs(("marsh", 40, "Ford"), ("woods", 10, "")))
    assert [east(way, km) for km in (20, 40, 45, 50)] == [50, 100, 200, 300]
    assert (way.legs[0].landscape, way.pin_at(Fraction(40))) == ("marsh", "ford")


def test_legs_put_in_share_the_line_between_the_places_that_remain():
    way = fukai.refit_way(WAY, legs(("plain", 10, ""), ("hills", 10, ""), ("woods", 40, "Mill")))
    assert [east(way, km) for km in (10, 20, 60)] == [50, 100, 300]


def test_legs_that_lead_elsewhere_leave_the_map_at_the_last_place_found():
    assert fukai.refit_way(WAY, legs(("plain", 12, "Ford"), ("woods", 20, "Sea"))).length == 12
    assert not fukai.refit_way(WAY, legs(("plain", 12, "Sea"))).tracks


def test_the_way_back_passes_each_place_again():
    back = fukai.way_back(WAY, Fraction(15))
    assert [(leg.length, leg.name) for leg in back.legs] == [(5, "Ford"), (10, "Home")]


def test_the_way_back_never_goes_round_an_earlier_turn():
    there_and_back = WAY.between(Fraction(0), Fraction(15)).then(fukai.way_back(WAY, Fraction(15)))
    back = fukai.way_back(there_and_back, Fraction(23))
    assert [(leg.length, leg.name) for leg in back.legs] == [(3, "Ford"), (5, "")]
