"""All that the site knows of Histoire Véritable."""

from django.urls import path
from django.utils.translation import gettext_lazy as _

from campaigns.histoire_veritable.stock import book
from campaigns.histoire_veritable.tables import TABLES, playable
from campaigns.tables.table import TableSet
from characters.histoire_veritable.creation import CREATION
from characters.histoire_veritable.reasons import REASONS
from characters.histoire_veritable.sheet import SHEET
from sessions.features.catalogue import EVERY_GAME
from sessions.frame.games import Demo, Feature, Game, Tab
from sessions.games.histoire_veritable import (
    attacks,
    checks,
    demo,
    health,
    npcs,
    self_injuries,
    sheet_editing,
)
from sessions.games.histoire_veritable.leads import case_file, editing, gm_actions

PLAY = Feature(
    actions=(
        attacks.Attack,
        attacks.AskAttack,
        self_injuries.JudgeBackfire,
        checks.Check,
        checks.AskCheck,
        health.ChangeHealth,
        gm_actions.ShowLead,
        gm_actions.HideLead,
        gm_actions.DeleteLead,
        gm_actions.GiveDetail,
        editing.NewLead,
        editing.EditLead,
        npcs.NewNpc,
        sheet_editing.EditDescription,
        sheet_editing.EditGear,
        sheet_editing.EditHobbies,
        sheet_editing.EditScores,
    ),
    panels=(
        self_injuries.backfires,
        case_file.leads,
        case_file.lead,
    ),
    tabs=(Tab("case-file", _("Case file"), 10),),
    stylesheets=("css/histoire-veritable.css",),
    pages=(path("case-file/", case_file.case_file, name="case-file"),),
)

HISTOIRE_VERITABLE = Game(
    key="histoire_veritable",
    name="Histoire Véritable",
    pitch=_("Investigations in today’s world."),
    tables=TableSet(TABLES, book, playable),
    sheet=SHEET,
    creation=CREATION,
    reasons=REASONS,
    features=(EVERY_GAME, PLAY),
    rulebook="rulebook/histoire_veritable.html",
    demo=Demo(demo.NAME, demo.play),
)
