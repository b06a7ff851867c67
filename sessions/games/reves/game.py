"""All that the site knows of REVES."""

from pathlib import Path

from django.utils.translation import gettext_lazy as _

from campaigns.reves.stock import book
from campaigns.reves.tables import TABLES, playable
from campaigns.tables.table import TableSet
from characters.reves.creation import CREATION
from characters.reves.reasons import REASONS
from characters.reves.sheet import SHEET
from sessions.features.catalogue import EVERY_GAME
from sessions.features.draws.adding import STOCK_TABLES
from sessions.frame.games import Demo, Feature, Game
from sessions.games.reves import (
    advantages,
    checks,
    combat,
    demo,
    duels,
    fights,
    house_values,
    npc,
    scene,
    sheet_editing,
    story,
    vehicles,
    workshop,
    wounds,
)
from sessions.games.reves.chase import gm_actions, joining, moves, panel, rolls

STOCK_TABLES["reves"] = Path(__file__).parent / "stock_tables"

PLAY = Feature(
    actions=(
        advantages.AddAdvantage,
        advantages.RenameAdvantage,
        advantages.DropAdvantage,
        rolls.ChaseRoll,
        gm_actions.StartChase,
        gm_actions.ChangeCrew,
        gm_actions.EndChase,
        joining.JoinChase,
        joining.LeaveChase,
        moves.Manoeuvre,
        moves.GiveOrder,
        checks.Check,
        checks.AskCheck,
        duels.AnswerDuel,
        duels.Duel,
        duels.AnswerInitiative,
        duels.Initiative,
        sheet_editing.EditSheet,
        sheet_editing.EditRatings,
        combat.AnswerStrike,
        combat.AnswerShot,
        combat.Strike,
        combat.Shoot,
        npc.NewNpc,
        scene.SetScene,
        vehicles.DamageVehicle,
        vehicles.RepairVehicle,
        wounds.Harm,
        wounds.Heal,
    ),
    panels=(
        scene.scene,
        panel.chase,
        house_values.house,
    ),
    stylesheets=("css/reves.css",),
)

REVES = Game(
    key="reves",
    name="REVES",
    pitch=_("A light system for any setting, with duels and chases."),
    tables=TableSet(TABLES, book, playable),
    sheet=SHEET,
    creation=CREATION,
    reasons=REASONS,
    features=(*EVERY_GAME, PLAY, fights.FIGHTS, workshop.WORKSHOP, story.STORY),
    look="css/looks/reves.css",
    rulebook="rulebook/reves.html",
    demo=Demo(demo.NAME, demo.play),
)
