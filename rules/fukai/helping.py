"""Help (entraide): the same check against 5, for +1."""

from collections.abc import Collection, Iterable

from rules.errors import RuleError
from rules.fukai.attempts import Attempt, with_fitting
from rules.fukai.checks import Check
from rules.fukai.sheet import Sheet

HELP_DIFFICULTY = 5


def require_helper(helper: str, *, helped: str, helpers: Collection[str] = ()) -> None:
    """Nobody helps their own check, or the same one twice. `helpers` have already tried."""
    if helper == helped:
        raise RuleError("helps_own_check")
    if helper in helpers:
        raise RuleError("already_helped")


def help_attempt(helper: Sheet, main: Attempt) -> Attempt:
    """The helper's own attempt, with their own talents and items."""
    same = Attempt(
        main.attributes, HELP_DIFFICULTY, main.check, landscape=main.landscape, helping=True
    )
    return with_fitting(helper, same)


def help_bonus(helps: Iterable[Check]) -> int:
    """The value for `Attempt.helped`."""
    return sum(result.succeeded for result in helps)
