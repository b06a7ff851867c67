"""The tables that a landscape names, which the travel day offers to draw from."""

from typing import Self

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise
from msgspec.structs import replace

from campaigns import limits
from campaigns.refusals import Refusal
from sessions.features.draws.finding import by_name, tagged
from sessions.frame.actions.base import Action
from sessions.frame.journal.board import Board
from sessions.frame.journal.play import Play
from sessions.frame.journal.preparing import prepare
from sessions.frame.journal.state import State
from sessions.frame.journal.viewer import Viewer
from sessions.frame.screens.panels import PART, Context, panel
from sessions.games.fukai.travel.state import landscape_here
from sessions.games.fukai.typed import tables_at

ANYWHERE = "*"
PURPOSES = {"weather": _("Draw the weather"), "meetings": _("Draw a meeting")}


class LandscapeTables(State, frozen=True, kw_only=True):
    """By landscape, then by purpose, a table's name as a link would give it."""

    kind = "fukai.landscape-tables"

    names: dict[str, dict[str, str]] = {}

    def seen_by(self, viewer: Viewer) -> Self | None:
        return None

    def name(self, landscape: str, purpose: str) -> str:
        named = (self.names.get(key, {}).get(purpose) for key in (landscape, ANYWHERE))
        return next(filter(None, named), "")


def _table_field(label: StrOrPromise) -> forms.CharField:
    widget = forms.TextInput({"list": "table-names", "autocomplete": "off"})
    return forms.CharField(label=label, required=False, max_length=2 * limits.NAME, widget=widget)


class NameTables(Action):
    name = "landscape-tables"
    title = _("A landscape’s random tables")
    intro = _("Name a page, or Page#Heading. The travel day will offer to draw from it.")
    gm_only = True
    live = True
    menu = 32
    shelf = _("Journey")
    body = "sessions/fukai/draws/landscape_form.html"

    landscape = forms.ChoiceField(label=_("Landscape"))
    weather = _table_field(_("Table for the weather"))
    meetings = _table_field(_("Table for meetings"))

    def prepare(self) -> None:
        lands = ((key, land.name) for key, land in tables_at(self.board).landscapes.items())
        self.offer("landscape", [(ANYWHERE, gettext("Wherever none is named")), *lands])
        self.initial["landscape"] = landscape_here(self.board) or ANYWHERE
        self.stored = self.board.one(LandscapeTables) or LandscapeTables()
        here, shown = self.value("landscape", str, ANYWHERE), self.carry("shown")
        if not self.is_bound or (self.given("preview") and shown != here):
            self.overwrite("shown", here)
            for purpose in PURPOSES:
                self.overwrite(purpose, self.stored.names.get(here, {}).get(purpose, ""))
        for rank, purpose in enumerate(PURPOSES):
            # A new id makes the browser show this landscape's table, and not what it held.
            self.fields[purpose].widget.attrs["id"] = f"{self.place}-{self.name}-{rank}-{here}"

    @property
    def suggestions(self) -> list[str]:
        return [page.title for page in tagged(self.board)]

    def perform(self, play: Play) -> None:
        names = {purpose: self.cleaned_data[purpose] for purpose in PURPOSES}
        for purpose, name in names.items():
            if name and by_name(play, name) is None:
                message = gettext("No page or heading of this name holds a table.")
                raise Refusal(message, field=purpose)
        landscape = self.cleaned_data["landscape"]
        prepare(play, replace(self.stored, names=self.stored.names | {landscape: names}))


@panel("day-draws", "sessions/fukai/draws/day.html", page=PART)
def day_draws(board: Board, subject: str) -> Context | None:
    if (stored := board.one(LandscapeTables)) is None:
        return None
    here = landscape_here(board) or ANYWHERE
    names = ((label, stored.name(here, key)) for key, label in PURPOSES.items())
    return {"draws": [(label, name, by_name(board, name)) for label, name in names if name]}
