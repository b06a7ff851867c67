import pytest

from rules import RuleError, reves
from rules import histoire_veritable as hv
from rules.dice import Seeded
from tests.rules.histoire_veritable.cast import JOURNALIST
from tests.rules.reves.cast import RATINGS

NONSENSE = [1.5, b"x", ["x"], {"x": "y"}, {1: 2}, object(), "nonsense", -(10**30)]
ROLL = {"roller": Seeded(1)}
CALLS = [
    (
        hv.skills,
        {"characteristics": JOURNALIST, "profession": "police", "hobbies": {}, "tables": hv.STOCK},
    ),
    (
        hv.create,
        {"characteristics": JOURNALIST, "profession": "police", "hobbies": {}, "beauty": 1},
    ),
    (hv.check, {"score": 4, "modifier": 0, **ROLL}),
    (hv.odds, {"score": 4, "modifier": 0}),
    (hv.damage, {"margin": 4, "weapon": "blade", "armour": 0, "tables": hv.STOCK}),
    (reves.create, {"ratings": RATINGS, "advantages": {}, "anecdotes": {}}),
    (reves.check, {"rating": "good", "difficulty": "hard", "tables": reves.STOCK, **ROLL}),
    (reves.duel, {"first": "good", "second": "good", "difficulty": "hard", **ROLL}),
    (
        reves.evade,
        {
            "evader": "good",
            "attacker": "good",
            "distance": "far",
            "damage": 2,
            "scene": None,
            **ROLL,
        },
    ),
]


@pytest.mark.parametrize(("call", "arguments"), CALLS)
def test_nonsense_in_any_argument_is_a_rule_error(call, arguments):
    call(**arguments)
    for name in arguments:
        for value in NONSENSE:
            with pytest.raises(RuleError):
                call(**arguments | {name: value})
