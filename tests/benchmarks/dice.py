"""`rules` against d20 and icepool. Each run is a new process, so that a first call is one."""

import json
import subprocess
import sys
import time
from fractions import Fraction

from tests.benchmarks.figures import Figure, Result, side_by_side

NOTATIONS = ("2d6+1", "1d20+5", "4d6kh3", "1d8+1d6+2", "3d10-1")
CHECKS = [((a, b), 9, 1) for a in (8, 4, 6, 10, 12) for b in (6, 4, 8, 10, 12)]
REPEATS = 100
PROCESSES = 7
"""For each run of the other rows: the first calls last less than a millisecond in all."""


def our_notation():
    from rules.dice import Secure, roll

    roller = Secure()
    return lambda text: roll(text, roller=roller).total


def d20_notation():
    import d20

    return lambda text: d20.roll(text).total


def our_odds():
    from rules import fukai

    return lambda check: fukai.odds(check[0], difficulty=check[1], bonus=check[2])


def icepool_odds():
    import icepool

    def odds(check):
        (left, right), difficulty, bonus = check

        def outcome(a, b):
            if a == b == 1:
                return "fumble"
            if (a, b) == (left, right):
                return "critical"
            total = a + b + bonus
            return (
                "narrow" if total == difficulty else "success" if total > difficulty else "failure"
            )

        die = icepool.map(outcome, icepool.d(left), icepool.d(right))
        return {name: Fraction(count, die.denominator()) for name, count in die.items()}

    return odds


RACES = {
    "dice notation": (NOTATIONS, {"rules": our_notation, "d20": d20_notation}),
    "a check's odds": (CHECKS, {"rules": our_odds, "icepool": icepool_odds}),
}


def clock(race, runner):
    """Microseconds for a call, imports apart: each input for the first time, then again."""
    inputs, runners = RACES[race]
    call = runners[runner]()

    def lap(times):
        start = time.perf_counter()
        for one in list(inputs) * times:
            call(one)
        return 1e6 * (time.perf_counter() - start) / len(inputs) / times

    return {"first call": lap(1), "repeated": lap(REPEATS)}


def _in_a_new_process(race, runner):
    return json.loads(subprocess.check_output([sys.executable, "-m", __name__, race, runner]))


def _same_odds():
    ours, theirs = our_odds(), icepool_odds()
    return all({k: v for k, v in ours(check).items() if v} == theirs(check) for check in CHECKS)


def rules(plan):
    assert _same_odds(), "icepool and `rules` were not asked the same question"
    for race, (_, runners) in RACES.items():
        turns = range(PROCESSES * plan.runs)
        runs = [{r: _in_a_new_process(race, r) for r in runners} for _ in turns]
        for lap in ("first call", "repeated"):
            times = {r: Figure([run[r][lap] for run in runs], "µs") for r in runners}
            (_, ours), (rival, theirs) = times.items()
            met = ours.median < theirs.median
            yield Result(f"{race}, {lap}", side_by_side(times), f"faster than {rival}", met)


if __name__ == "__main__":
    print(json.dumps(clock(*sys.argv[1:])))
