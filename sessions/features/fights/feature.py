"""What this brings to every game."""

from sessions.features.fights import (
    effect_actions,
    group_attack,
    initiative,
    lineup,
    tracker,
    turn_taking,
)
from sessions.frame.games import Feature

FIGHTS = Feature(
    actions=(
        initiative.StartFight,
        turn_taking.NextTurn,
        turn_taking.EndTurn,
        turn_taking.DelayTurn,
        turn_taking.StepBack,
        turn_taking.EndFight,
        lineup.Move,
        lineup.TakeOut,
        lineup.Disclose,
        group_attack.GroupAttack,
        effect_actions.AddEffect,
        effect_actions.EndEffect,
    ),
    panels=(
        tracker.strip,
        tracker.tracker,
        tracker.heading,
        tracker.order,
        tracker.fighter,
        tracker.fighter_mark,
        tracker.fighter_signs,
    ),
    stylesheets=("css/fights.css",),
    scripts=("js/fights.js",),
)
