"""What the table page brings to every game."""

from django.utils.translation import gettext_lazy as _

from sessions.features.table import first_steps, free_dice, game_sessions, panels
from sessions.frame.games import Feature, Tab

TABLE = Feature(
    actions=(
        game_sessions.OpenSession,
        game_sessions.CloseSession,
        free_dice.RollDice,
        first_steps.DismissFirstSteps,
    ),
    panels=(
        panels.session,
        panels.party,
        panels.tools,
        panels.newcomer,
        first_steps.first_steps,
    ),
    tabs=(
        Tab("table", _("Table"), 0),
        Tab("rules", _("Rules"), 64),
        Tab("members", _("Members"), 70),
        Tab("tables", _("Game tables"), 80, gm_only=True),
        Tab("campaign-settings", _("Settings"), 90, gm_only=True),
    ),
)
