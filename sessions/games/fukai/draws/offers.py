"""A link may name a problem, an item or a weather of the game's tables."""

from collections.abc import Iterator, Mapping

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from characters.fukai.bounds import MAX_QUANTITY
from rules import fukai
from sessions.features.notebook.lore.buttons import Button
from sessions.features.notebook.offers import Linked
from sessions.frame.actions.base import Action, named
from sessions.frame.journal.board import Board
from sessions.frame.journal.play import Play
from sessions.games.fukai.sheet import fields
from sessions.games.fukai.sheet.holders import BAG, Holder
from sessions.games.fukai.travel.state import Trip
from sessions.games.fukai.typed import tables_at
from sessions.passages.wikilinks import name_key


class HandOutItem(Action):
    name = "hand-out-item"
    title = _("Give an item")
    verb = _("Give")
    gm_only = True

    row = forms.ChoiceField(label=_("From the campaign’s list"))
    to = fields.one_of(_("To whom?"), initial=BAG)
    quantity = fields.number(_("Quantity"), 1, MAX_QUANTITY, initial=1, required=False)

    def prepare(self) -> None:
        self.offer("row", ((key, row.name) for key, row in tables_at(self.board).equipment.items()))
        self.offer("to", [(BAG, gettext("Party bag")), *named(self.board.party)])

    def perform(self, play: Play) -> None:
        key, holder = self.cleaned_data["row"], Holder(play, play.find(self.cleaned_data["to"]))
        item = fukai.new_item(tables_at(play).equipment[key], self.cleaned_data["quantity"] or 1)
        holder.change(play, fukai.add_item(holder.held, key, item))


def offer(linked: Linked) -> list[Button]:
    if not isinstance(linked.board.tables, fukai.Tables):
        return []
    return list(_buttons(linked.board, name_key(linked.link.target)))


def is_weather(board: Board, name: str) -> bool:
    rows = board.tables.weather.values() if isinstance(board.tables, fukai.Tables) else ()
    return any(name_key(row.name) == name_key(name) for row in rows)


def _buttons(board: Board, name: str) -> Iterator[Button]:
    tables = tables_at(board)
    if key := _called(name, {key: row.name for key, row in tables.problems.items()}):
        label, hint = gettext("Bring it on"), gettext("Bring on a problem")
        yield Button(label, hint, "triangle-alert", "problem", {"problem": key})
    if key := _called(name, {key: row.name for key, row in tables.equipment.items()}):
        yield Button(
            gettext("Give"), gettext("Give an item"), "gift", "hand-out-item", {"row": key}
        )
    if key := _called(name, {key: row.name for key, row in tables.weather.items()}):
        yield from _weather(board, key)


def _called(name: str, names: Mapping[str, str]) -> str:
    return next((key for key, other in names.items() if name_key(other) == name), "")


def _weather(board: Board, key: str) -> Iterator[Button]:
    trip = board.one(Trip)
    if trip is None or trip.journey.step == fukai.Step.ARRIVED:
        return
    if trip.journey.step == fukai.Step.DAWN:
        label, sent = gettext("Begin the day"), {"weather": key, "moment": trip.moment}
        yield Button(label, label, "cloud-sun", "begin-day", sent, at_once=True)
    elif trip.journey.weather != key:
        label = gettext("Change the weather")
        yield Button(label, label, "cloud-sun", "adjust-day", {"weather": key})
