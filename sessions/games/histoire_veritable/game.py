"""All that the site knows of Histoire Véritable."""

from pathlib import Path

from django.utils.translation import gettext_lazy as _

from campaigns.histoire_veritable.stock import book
from campaigns.histoire_veritable.tables import TABLES, playable
from campaigns.tables.table import TableSet
from characters.histoire_veritable.creation import CREATION
from characters.histoire_veritable.reasons import REASONS
from characters.histoire_veritable.sheet import SHEET
from sessions.features.catalogue import EVERY_GAME
from sessions.features.draws.adding import STOCK_TABLES
from sessions.features.fights.game_rules import Fighting
from sessions.frame.games import Demo, Game
from sessions.games.histoire_veritable import (
    attacks,
    checks,
    demo,
    health,
    npcs,
    self_injuries,
    sheet_editing,
    story,
    workshop,
)
from sessions.games.histoire_veritable.leads.feature import LEADS

STOCK_TABLES["histoire_veritable"] = Path(__file__).parent / "stock_tables"

PLAY = Fighting(
    rules=attacks.Fights(),
    actions=(
        attacks.Attack,
        attacks.AskAttack,
        self_injuries.JudgeBackfire,
        checks.Check,
        checks.AskCheck,
        health.ChangeHealth,
        npcs.NewNpc,
        sheet_editing.EditDescription,
        sheet_editing.EditGear,
        sheet_editing.EditHobbies,
        sheet_editing.EditScores,
    ),
    panels=(self_injuries.backfires,),
    stylesheets=("css/histoire-veritable.css",),
)

HISTOIRE_VERITABLE = Game(
    key="histoire_veritable",
    name="Histoire Véritable",
    pitch=_("Investigations in today’s world."),
    tables=TableSet(TABLES, book, playable),
    sheet=SHEET,
    creation=CREATION,
    reasons=REASONS,
    features=(*EVERY_GAME, PLAY, LEADS, workshop.WORKSHOP, story.STORY),
    look="css/looks/histoire-veritable.css",
    rulebook="rulebook/histoire_veritable.html",
    demo=Demo(demo.NAME, demo.play),
)
