import random
from dataclasses import replace
from fractions import Fraction
from itertools import combinations
from math import ceil

import pytest

from rules import fukai
from rules.fukai import Aim, Atlas, Going, Link, Place, RouteFinder, Stretch
from tests.rules.fukai.travellers import journey_at, pair

# Powers of two, so that floats hold every sum exactly.
GOINGS = {
    "plain": Going(1 / 32, 1 / 256),
    "hills": Going(1 / 32, 1 / 16),
    "marsh": Going(1 / 8, 1 / 4),
    "steppe": Going(1 / 16, 1 / 1024),
}


def road(start, end, *legs, transports=()):
    ends = fukai.stretch_ends([None] * len(legs), [None] * len(legs))
    stretches = (
        Stretch(str(until), landscape, until, Fraction(length), transports)
        for until, (landscape, length) in zip(ends, legs, strict=True)
    )
    return Link(start, end, tuple(stretches))


def atlas_of(roads, towns=""):
    ends = sorted({end for one in roads.values() for end in (one.start, one.end)})
    places = {key: Place((n, n * n), key.upper(), key in towns) for n, key in enumerate(ends)}
    return Atlas("map", places, roads)


def finder(atlas, transport="on_foot", **options):
    return RouteFinder(atlas, [atlas.standing_at("a")], transport, GOINGS, **options)


def random_atlas(seed):
    draw, roads = random.Random(seed), {}
    for number in range(13):
        ends = ("a", "b") if number == 0 else ("f", "g")
        start, end = ends if number < 2 else draw.sample("abcdefg", 2)
        kinds = draw.choices([*GOINGS, *GOINGS, *GOINGS, "gone"], k=draw.choice((1, 1, 2, 4)))
        legs = [(kind, draw.randint(1, 60)) for kind in kinds]
        allowed = draw.choice([(), (), (), ("cart",), ("cart", "on_foot")])
        roads[f"r{number}"] = road(start, end, *legs, transports=allowed)
    return atlas_of(roads, towns=draw.sample("abcdefg", 3))


def every_path(atlas, most_legs, visited=("a",), legs=0):
    """Each as its roads, with the place that each leads to."""
    if visited[-1] == "g":
        yield ()
        return
    for key, one in atlas.roads.items():
        there = {one.start: one.end, one.end: one.start}.get(visited[-1])
        barred = any(s.transports == ("cart",) or s.landscape == "gone" for s in one.stretches)
        walked = legs + len(one.stretches)
        if there and there not in visited and not barred and walked <= most_legs:
            for rest in every_path(atlas, most_legs, (*visited, there), walked):
                yield ((key, there), *rest)


def costs(atlas, path):
    total = dict.fromkeys(Aim, 0)
    for key, there in path:
        for stretch in atlas.roads[key].stretches:
            total[Aim.QUICKEST] += stretch.length * Fraction(GOINGS[stretch.landscape].days)
            total[Aim.SAFEST] += stretch.length * Fraction(GOINGS[stretch.landscape].harm)
            total[Aim.SHORTEST] += stretch.length
        if atlas.places[there].town:
            total[Aim.QUICKEST] = ceil(total[Aim.QUICKEST])
            total[Aim.CHEAPEST] += 1
    return total


@pytest.mark.parametrize("most_legs", [100, 5, 3])
def test_the_best_way_for_each_aim_is_the_best_of_all_paths(most_legs):
    choices = 0
    for seed in range(150):
        atlas = random_atlas(seed)
        paths = {
            tuple(key for key, _ in path): costs(atlas, path)
            for path in every_path(atlas, most_legs)
        }
        choices += len(paths) > 1
        for aim in Aim:
            found = finder(atlas, most_legs=most_legs).best("g", aim)
            least = min((cost[aim] for cost in paths.values()), default=None)
            assert (found and paths[found.roads][aim]) == least, (seed, aim)
    assert choices > 20


@pytest.mark.parametrize("most_legs", [100, 5])
def test_the_ways_offered_are_real_paths_that_differ_and_miss_nothing_much_safer(most_legs):
    sizes = set()
    for seed in range(150):
        atlas = random_atlas(seed)
        paths = {
            tuple(key for key, _ in path): costs(atlas, path)
            for path in every_path(atlas, most_legs)
        }
        offered = [found.roads for found in finder(atlas, most_legs=most_legs).ways("g")]
        sizes.add(len(offered))
        assert bool(offered) == bool(paths)
        if not offered:
            continue
        assert paths[offered[0]][Aim.QUICKEST] == min(c[Aim.QUICKEST] for c in paths.values())
        safest = min(paths[roads][Aim.SAFEST] for roads in offered)
        assert safest * 0.9 <= min(cost[Aim.SAFEST] for cost in paths.values())
        for earlier, later in combinations(offered, 2):
            both = set(earlier) & set(later)
            shared = sum(s.length for key in both for s in atlas.roads[key].stretches)
            shorter = min(paths[one][Aim.SHORTEST] for one in (earlier, later))
            better = any(paths[later][aim] < paths[earlier][aim] * 0.9 for aim in Aim)
            assert better or shared <= shorter * 0.7, seed
    assert sizes == {0, 1, 2, 3}


def test_the_quickest_the_safest_and_the_cheapest_come_in_that_order():
    roads = {
        "pass": road("a", "t", ("hills", 32)),
        "down": road("t", "g", ("hills", 32)),
        "round": road("a", "u", ("steppe", 48)),
        "back": road("u", "g", ("steppe", 48)),
        "wild": road("g", "a", ("marsh", 60)),
    }
    ways = finder(atlas_of(roads, towns="tu")).ways("g")
    assert [found.roads for found in ways] == [("pass", "down"), ("round", "back"), ("wild",)]
    assert [(leg.name, leg.town) for leg in ways[0].way.legs] == [("T", True), ("G", False)]


def test_a_small_variant_or_an_endless_detour_is_no_other_way():
    roads = {
        "trunk": road("a", "b", ("plain", 300)),
        "left": road("b", "g", ("plain", 10)),
        "right": road("b", "g", ("plain", 11)),
        "world": road("a", "g", ("plain", 3000)),
    }
    assert [found.roads for found in finder(atlas_of(roads)).ways("g")] == [("trunk", "left")]


def test_a_way_that_is_best_at_nothing_is_offered_if_it_runs_elsewhere():
    roads = {"north": road("a", "g", ("plain", 100)), "south": road("a", "g", ("plain", 130))}
    assert [found.roads for found in finder(atlas_of(roads)).ways("g")] == [("north",), ("south",)]


def test_there_is_no_way_to_where_the_party_stands():
    assert finder(atlas_of({"r": road("a", "g", ("plain", 10))})).ways("a") == []


def test_from_mid_road_the_party_may_go_on_or_turn_back_but_not_both():
    roads = {
        "under": road("a", "b", ("plain", 100)),
        "home": road("a", "g", ("plain", 50)),
        "far": road("b", "g", ("plain", 50)),
    }
    atlas = atlas_of(roads)
    exits = atlas.exits(atlas.along("under"), Fraction(20), "on_foot")
    ways = RouteFinder(atlas, exits, "on_foot", GOINGS).ways("g")
    assert [(one.first, one.roads, one.way.length) for one in ways] == [
        ("a", ("home",), 70),
        ("b", ("far",), 130),
    ]


def test_the_going_follows_the_travel_table_for_two_d6():
    """Against 6, 2d6 give 1 fumble, 9 failures, 25 successes and 1 critical in 36."""
    plain = fukai.goings(journey_at("dawn"), pair())["plain"]
    a_day = 30 * (26 + 9 / 2) / 36
    assert plain.days == pytest.approx(1 / a_day)
    assert plain.harm == pytest.approx((1 / 2 + 9 / 4) / 36 / a_day)


def outcome(days, pv, coins):
    def certain(value):
        return fukai.Spread(() if value is None else ((value, Fraction(1)),), value, value, value)

    return fukai.Forecast(1, (), certain(days), certain(pv), {}, inn_coins=certain(coins))


def test_a_way_is_best_at_something_only_if_another_is_worse():
    forecasts = [outcome(4, 2, 30), outcome(6, 9, 30), outcome(None, 9, 30)]
    assert fukai.merits([90, 100, 80], forecasts) == [
        [Aim.QUICKEST],
        [Aim.SAFEST],
        [Aim.SAFEST, Aim.SHORTEST],
    ]
    assert fukai.merits([90], forecasts[:1]) == [[]]
    assert fukai.merits([90, 80], []) == [[], [Aim.SHORTEST]]


def test_the_safest_way_is_the_one_whose_bad_days_are_least_bad():
    steady = outcome(5, 9, 0)
    chances = ((1, Fraction(1, 5)), (12, Fraction(4, 5)))
    risky = replace(steady, lowest_pv=fukai.Spread(chances, 1, 12, 12))
    assert fukai.merits([90, 90], [risky, steady]) == [[], [Aim.SAFEST]]
