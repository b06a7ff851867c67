"""The six attributes, and the ladder of dice that they move along."""

from enum import StrEnum

from rules.arguments import whole
from rules.errors import RuleError

DICE = (4, 6, 8, 10, 12)


class Attribute(StrEnum):
    AGI = "AGI"
    DEX = "DEX"
    ESP = "ESP"
    INS = "INS"
    INT = "INT"
    VIG = "VIG"


class CharacterType(StrEnum):
    ATTACK = "attack"
    TECHNIQUE = "technique"
    MAGIC = "magic"


def require_die(sides: object) -> int:
    if type(sides) is not int or sides not in DICE:
        raise RuleError("bad_die", sides=sides)
    return sides


def step(sides: int, steps: int) -> int:
    """Move a die along 4, 6, 8, 10, 12, never past either end. Sum the steps before calling."""
    return max(DICE[0], min(DICE[-1], require_die(sides) + 2 * whole(steps, "steps")))
