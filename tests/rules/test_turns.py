import random
from itertools import product

import pytest

from rules import RuleError, reves, turns
from rules.dice import Scripted
from rules.reves.duels import judge_duel
from rules.turns import Clock, Fighter


def test_with_nobody_standing_there_is_no_turn():
    order = [Fighter("a", down=True)]
    assert turns.upcoming(order, Clock()) is None
    with pytest.raises(RuleError, match="nobody_standing"):
        turns.next_turn(order, Clock())


def shown(order, clock):
    """All that a player's screen is drawn from."""
    seen = turns.as_players_see(order, clock)
    visible = [fighter for fighter in order if not fighter.hidden]
    return seen.now, turns.upcoming(visible, seen), turns.can_delay(visible, seen)


@pytest.mark.parametrize("seed", range(40))
def test_players_see_a_fight_without_the_hidden_who_yet_lose_no_turn(seed):
    chance = random.Random(seed)
    visible = [Fighter("a"), Fighter("b"), Fighter("c"), Fighter("d", down=True)]
    order = [*visible, Fighter("x", hidden=True), Fighter("y", hidden=True)]
    chance.shuffle(order)
    visible = [fighter for fighter in order if not fighter.hidden]
    clock = alone = Clock()
    met = set()
    for _ in range(80):
        now, _next, may_delay = shown(order, clock)
        if now.round and chance.random() < 0.5:
            if may_delay and chance.random() < 0.4:
                clock, alone = (
                    turns.delay(order, clock, now.who),
                    turns.delay(visible, alone, now.who),
                )
            clock, alone = turns.end_turn(order, clock), turns.next_turn(visible, alone)
        else:
            clock = turns.next_turn(order, clock)
            if shown(order, clock)[0] != now:
                alone = turns.next_turn(visible, alone)
        assert shown(order, clock) == shown(visible, alone)
        met.add((clock.now.who, clock.now.round))
    assert met >= set(product("xy", range(1, clock.now.round)))
    assert clock.now.round > 3


def test_a_rank_of_initiative_in_reves_agrees_with_the_duel():
    checks = [
        reves.initiative_check(reves.quick_sheet(rating, creature=True), roller=Scripted(faces))
        for rating in reves.Rating
        for faces in ([1, 1], [1, 2], [2, 2], [3, 2], [6, 6])
    ]
    for first, second in product(checks, repeat=2):
        ours, theirs = map(reves.initiative_rank, (first, second))
        assert judge_duel(first, second).winner == (None if ours == theirs else int(theirs > ours))
