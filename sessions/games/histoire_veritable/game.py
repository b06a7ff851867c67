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
from sessions.games.histoire_veritable import attacks, backfires, checks, demo, health, npcs, sheet
from sessions.games.histoire_veritable.leads import page, showing, writing
from sessions.games.histoire_veritable.leads.page import case_file

PLAY = Feature(
    actions=(
        attacks.Attack,
        attacks.AskAttack,
        backfires.JudgeBackfire,
        checks.Check,
        checks.AskCheck,
        health.ChangeHealth,
        showing.ShowLead,
        showing.HideLead,
        showing.DeleteLead,
        showing.GiveDetail,
        writing.NewLead,
        writing.EditLead,
        npcs.NewNpc,
        sheet.EditDescription,
        sheet.EditGear,
        sheet.EditHobbies,
        sheet.EditScores,
    ),
    panels=(
        backfires.backfires,
        page.leads,
    ),
    tabs=(Tab("case-file", _("Case file"), 10),),
    stylesheets=("css/histoire-veritable.css",),
    pages=(path("case-file/", case_file, name="case-file"),),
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
