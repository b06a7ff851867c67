"""What checks, help and new days bring to Fukai."""

from sessions.frame.games import Feature
from sessions.games.fukai import check, condition, helping, new_day
from sessions.games.fukai.opposed import challenge, declining, rolling

ROLLS = Feature(
    actions=(
        check.CheckRoll,
        check.AskForCheck,
        condition.ConditionRoll,
        helping.Help,
        new_day.StartNewDay,
        new_day.AskForCondition,
        challenge.Challenge,
        declining.Decline,
        rolling.OpposedRoll,
        rolling.OpposedReroll,
    ),
    stylesheets=("css/fukai-rolls.css",),
)
