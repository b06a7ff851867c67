"""What every game gets without writing it."""

from django.utils.translation import gettext_lazy as _

from sessions.features.archive import character_file
from sessions.features.characters import cards, creation, roster, sheets
from sessions.features.history import actions
from sessions.features.notebook import actions as notebook_actions
from sessions.features.notebook import panels as notebook
from sessions.features.seats import panel as seats_panel
from sessions.features.table import free_dice, log_notes
from sessions.features.table import game_sessions as evenings
from sessions.features.table import panels as party
from sessions.frame.actions import reveal_and_hide, undoing
from sessions.frame.games import Feature, Tab
from sessions.frame.requests import asking, panel

EVERY_GAME = Feature(
    actions=(
        evenings.OpenSession,
        evenings.CloseSession,
        reveal_and_hide.Reveal,
        reveal_and_hide.HideNote,
        roster.EditIdentity,
        roster.Retire,
        roster.BringBack,
        roster.Delete,
        roster.HandOver,
        roster.MarkPresent,
        roster.Show,
        roster.Conceal,
        free_dice.RollDice,
        log_notes.WriteNote,
        undoing.Undo,
        character_file.ImportCharacter,
        creation.ConfirmCharacter,
        actions.EditSession,
        actions.MergeSession,
        actions.StarEntry,
        notebook_actions.WritePage,
        notebook_actions.ShowPage,
        notebook_actions.PutPageAway,
        notebook_actions.TearOutPage,
        asking.Cancel,
    ),
    panels=(
        cards.card_part,
        cards.cast_card,
        notebook.all_pages,
        notebook.page_part,
        notebook.handouts,
        notebook.handout_part,
        party.session,
        party.party,
        party.tools,
        party.newcomer,
        panel.requests,
        seats_panel.requests_for_seats,
        sheets.my_sheets,
        sheets.sheet_page,
        sheets.one_sheet,
        sheets.signs,
        sheets.body,
        sheets.corner,
    ),
    tabs=(
        Tab("table", _("Table"), 0),
        Tab("characters", _("Characters"), 20),
        Tab("notebook", _("Notebook"), 30),
        Tab("history", _("History"), 40),
        Tab("rules", _("Rules"), 60),
        Tab("members", _("Members"), 70),
        Tab("tables", _("Game tables"), 80, gm_only=True),
        Tab("campaign-settings", _("Settings"), 90, gm_only=True),
    ),
    stylesheets=(
        "css/charts.css",
        "css/history.css",
    ),
)
