from dataclasses import replace
from fractions import Fraction

import pytest

from rules import RuleError, fukai
from rules.fukai import Atlas, Leg, Link, Overflown, Place, Stretch

PLACES = {
    "a": Place((0, 0), "Ash", town=True),
    "b": Place((30, 10), "Birch"),
    "c": Place((30, 40), "Cedar", town=True),
}
ROADS = {
    "ab": Link(
        "a",
        "b",
        (Stretch("flat", "plain", 500), Stretch("steep", "mountain", length=Fraction(100))),
        bends=((30, 0),),
    ),
    "cb": Link("c", "b", (Stretch("path", "woods", transports=("on_foot",)),)),
}
ATLAS = Atlas("map", PLACES, ROADS, scale=2)
WAY = ATLAS.follow(ATLAS.standing_at("a"), ["ab", "cb"], "on_foot")


def test_the_scale_comes_from_two_points_and_a_distance():
    assert fukai.map_scale((1, 1), (4, 5), 20) == 4
    with pytest.raises(RuleError):
        fukai.map_scale((1, 1), (1, 1), 20)


def test_stretches_are_measured_along_their_bends_unless_overridden():
    assert ATLAS.measured(ROADS["ab"]) == [40, 40]
    assert WAY.legs == (
        Leg("plain", 40),
        Leg("mountain", 100, name="Birch"),
        Leg("woods", 60, town=True, name="Cedar"),
    )
    assert WAY.line == ((0, 0), (20, 0), (30, 0), (30, 10), (30, 40))


@pytest.mark.parametrize(
    ("distance", "point"),
    [(0, (0, 0)), (20, (10, 0)), (90, (30, 0)), (115, (30, 5)), (170, (30, 25)), (999, (30, 40))],
)
def test_a_distance_is_a_point_whatever_length_its_stretch_was_given(distance, point):
    assert WAY.point_at(Fraction(distance)) == pytest.approx(point)


def test_a_way_backwards_is_the_way_from_its_other_end():
    assert WAY.backwards() == ATLAS.follow(ATLAS.standing_at("c"), ["cb", "ab"], "on_foot")
    assert [leg.name for leg in WAY.backwards().legs] == ["Birch", "", "Ash"]


def test_a_way_that_turns_back_passes_a_point_twice():
    out = WAY.between(Fraction(0), Fraction(185))
    assert out.legs[-1] == Leg("woods", 45)
    assert out.then(out.backwards()).passes("cb", Fraction(1, 2)) == (170, 200)
    assert out.passes("cb", Fraction(1, 10)) == ()


@pytest.mark.parametrize(
    ("roads", "transport"), [(["cb"], "on_foot"), (["ab", "cb"], "cart"), (["none"], "on_foot")]
)
def test_roads_that_do_not_join_or_do_not_take_the_transport_make_no_way(roads, transport):
    assert ATLAS.follow(ATLAS.standing_at("a"), roads, transport) is None


def test_a_road_to_an_unknown_place_is_not_in_the_atlas():
    assert list(Atlas("map", {key: PLACES[key] for key in "ab"}, ROADS).roads) == ["ab"]


@pytest.mark.parametrize("roads", [ROADS, {}], ids=["on its road", "once the road is gone"])
def test_from_mid_road_one_leaves_by_either_end(roads):
    on, back = Atlas("map", PLACES, roads, 2).exits(WAY, Fraction(65), "on_foot")
    assert (on.end, on.legs) == ("b", (Leg("mountain", 75, name="Birch"),))
    assert (back.end, back.legs) == ("a", (Leg("mountain", 25), Leg("plain", 40, True, "Ash")))
    assert on.line[0] == back.line[0] == (25, 0)


def test_a_party_that_has_turned_back_may_turn_again():
    out = WAY.between(Fraction(0), Fraction(30))
    exits = ATLAS.exits(out.then(out.backwards()), Fraction(40), "on_foot")
    assert [(way.end, way.length) for way in exits] == [("b", 120), ("a", 20)]


def test_a_stretch_closed_to_the_transport_bars_that_exit():
    flat, steep = ROADS["ab"].stretches
    narrow = replace(ROADS["ab"], stretches=(flat, replace(steep, transports=("on_foot",))))
    exits = Atlas("map", PLACES, {"ab": narrow}, 2).exits(WAY, Fraction(10), "cart")
    assert [way.end for way in exits] == ["a"]


def test_a_flight_goes_straight_and_shares_what_is_left_between_its_landscapes():
    over = [Overflown("open_sky"), Overflown("miasma_sky", Fraction(20)), Overflown("acid_sea")]
    flight = ATLAS.straight("a", "c", over)
    assert [leg.length for leg in flight.legs] == [40, 20, 40]
    assert flight.point_at(Fraction(50)) == pytest.approx((15, 20))
    assert ATLAS.straight("a", "c", [Overflown("open_sky", Fraction(100)), over[0]]) is None
    assert Atlas("map", PLACES, ROADS).straight("a", "c", over) is None


@pytest.mark.parametrize(
    ("ends", "lengths", "placed"),
    [
        ([None, None], [None, 10], (500, 1000)),
        ([None, None], [60, 20], (749, 1000)),
        ([None, 400, None, 20], [None] * 4, (200, 400, 700, 1000)),
        ([None, None], [Fraction(1, 10), 10_000], (1, 1000)),
    ],
)
def test_stretches_that_are_not_placed_share_the_road(ends, lengths, placed):
    assert fukai.stretch_ends(ends, lengths) == placed


def test_a_point_is_brought_onto_the_line():
    assert fukai.nearest_share(((0, 0), (30, 0), (30, 10)), (50, 6)) == pytest.approx(0.9)


def test_on_a_tall_map_a_unit_is_longer_down_than_across():
    road = Link("a", "b", (Stretch("all", "plain"),), bends=((30, 0),))
    way = Atlas("map", PLACES, {"ab": road}, scale=1, aspect=3).along("ab")
    assert way.length == 60
    assert way.point_at(Fraction(45)) == pytest.approx((30, 5))
    assert fukai.nearest_share(way.line, (40, 5), 3) == pytest.approx(0.75)
    assert fukai.map_scale((0, 0), (4, 1), 10, aspect=3) == 2


def test_cutting_a_stretch_in_two_keeps_the_length_that_it_was_given():
    cut = ATLAS.cut(ROADS["ab"], (25, -3), "new")
    assert [(one.id, one.until, one.length) for one in cut.stretches] == [
        ("flat", 500, None),
        ("steep", 625, 25),
        ("new", 1000, 75),
    ]
