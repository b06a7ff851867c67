"""Adding tables to the notebook: one pasted from a book, or the game's own."""

import re
from pathlib import Path

from django import forms
from django.utils.functional import cached_property
from django.utils.translation import gettext, pgettext
from django.utils.translation import gettext_lazy as _

from campaigns import limits
from campaigns.refusals import Refusal
from campaigns.routes import route
from rules import RuleError, draws
from sessions.features.draws.faults import explain
from sessions.features.draws.finding import TAG, tagged
from sessions.features.notebook.links import page_url, resolve
from sessions.features.notebook.saving import save_page
from sessions.frame.actions import shelves
from sessions.frame.actions.base import Action
from sessions.frame.actions.editing import Text
from sessions.frame.journal.board import Board
from sessions.frame.journal.play import Play
from sessions.frame.screens.panels import Context
from sessions.models.page import PageContents

STOCK_TABLES: dict[str, Path] = {}
"""By game, the folder of its `en.md` and `fr.md`, where a line `=== Title` begins each page."""
PREVIEWED = 12

_PAGE = re.compile(r"^=== (.*)\n((?s:.*?))(?=^=== |\Z)", re.MULTILINE)


def stock_to_add(board: Board) -> dict[str, str]:
    """The text of each stock page, by its title, unless the notebook has one of that name.

    They are in the language of the campaign, as are the rows of its tables that they link to.
    """
    if (folder := STOCK_TABLES.get(board.campaign.game)) is None:
        return {}
    file = folder / ("fr.md" if board.campaign.language == "fr" else "en.md")
    pages = dict(_PAGE.findall(file.read_text(encoding="utf-8")))
    there = resolve(board, pages)
    return {title: text.strip() for title, text in pages.items() if title not in there}


class AddStockTables(Action):
    name = "add-stock-tables"
    title = _("Add the ready-made tables")
    verb = title
    gm_only = True

    def perform(self, play: Play) -> str:
        if not (stock := stock_to_add(play)):
            raise Refusal(gettext("The notebook already has the ready-made tables."))
        for title, text in stock.items():
            save_page(play, title=title, text=text, tags=[TAG])
        return f"{route('notebook', play.campaign.public_id)}?tag={TAG}"


class RandomTables(Action):
    """Lists the notebook's tables, to draw from, and takes a new one."""

    name = "random-tables"
    title = _("Random tables")
    verb = _("Add it to the notebook")
    gm_only = True
    live = True
    menu = 60
    shelf = shelves.PROPS
    body = "sessions/draws/tables.html"

    heading = forms.CharField(label=_("Name"), max_length=limits.NAME)
    text = Text(
        label=_("Its rows"),
        help_text=_(
            "Paste them from a book or a spreadsheet, or type one a line. A die such as 2d6 or d66 "
            "on the first line gives the chances. A row can hold 1d6, a [[link]] or {draw: Names}."
        ),
        max_length=limits.PAGE_TEXT,
        required=True,
    )

    @cached_property
    def tables(self) -> list[PageContents]:
        return tagged(self.board)

    @cached_property
    def stock(self) -> list[str]:
        return list(stock_to_add(self.board))

    @cached_property
    def reading(self) -> Context:
        """How the text is understood, as it is typed."""
        if not (text := self.value("text", str)):
            return {}
        try:
            rows = draws.read(text)
        except RuleError as error:
            return {"fault": explain(error, text)}
        return {"rows": rows[:PREVIEWED], "count": len(rows), "more": len(rows) > PREVIEWED}

    def clean_text(self) -> str:
        text = self.value("text", str, "")
        columns = {"roll": pgettext("column", "Roll"), "result": pgettext("column", "Result")}
        try:
            return draws.as_markdown(text, **columns)
        except RuleError as error:
            raise forms.ValidationError(explain(error, text)) from error

    def perform(self, play: Play) -> str:
        title, text = self.cleaned_data["heading"], self.cleaned_data["text"]
        return page_url(play, save_page(play, title=title, text=text, tags=[TAG]).id)
