"""Preparing a market. None of it reaches the log."""

import msgspec
from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from campaigns.forms.fields import NameField
from campaigns.forms.rendering import described
from campaigns.fukai.columns import MAX_COINS
from campaigns.refusals import Refusal
from campaigns.values import Values, optional
from characters.fukai.bounds import MAX_QUANTITY
from characters.fukai.display import lines
from rules import fukai
from rules.fukai import Settlement
from sessions.features.notebook.links import page_url, resolve
from sessions.features.notebook.pages import find_page
from sessions.features.notebook.saving import save_page
from sessions.frame.actions.base import Action
from sessions.frame.actions.editing import Edit
from sessions.frame.journal import topics
from sessions.frame.journal.play import Play
from sessions.frame.journal.preparing import prepare
from sessions.games.fukai.sheet import fields
from sessions.games.fukai.towns import state
from sessions.games.fukai.towns.state import PlaceMarket
from sessions.games.fukai.typed import tables_at
from sessions.models.page import Category, PageContents

SERVICES = ("inn", "care", "repair", "resale")
SIZES = {
    Settlement.VILLAGE: (_("Village"), _("Simple goods, two of each. A cheap inn, and no healer.")),
    Settlement.TOWN: (_("Town"), _("All but the dearest goods, three of each, and every service.")),
    Settlement.CITY: (_("City"), _("Everything, in any number. The inn and the healer cost more.")),
}


class NewMarket(Action):
    """For a page, or else for the place of that name, whose page is made if need be."""

    name = "new-market"
    title = _("Prepare a market")
    verb = _("Stock it")
    intro = _("You can adjust it next. Players see nothing until you open it.")
    gm_only = True

    label = NameField(label=_("Name of the place"))
    size = fields.one_of(_("How large is the place?"), initial=Settlement.TOWN)

    def prepare(self) -> None:
        self.offer("size", ((size.value, described(*words)) for size, words in SIZES.items()))
        self.page = None
        if wanted := self.carry("page"):
            self.page = find_page(self.board, wanted)
            if self.page is None:
                raise Refusal(gettext("This page no longer exists."))
            del self.fields["label"]

    def perform(self, play: Play) -> str | None:
        page = self.page or self._place(play, self.needed("label", str))
        if state.market_of(play, page.id):
            raise Refusal(gettext("This place already has a market."), field="label")
        terms = fukai.usual_market(self.needed("size", str), tables_at(play))
        prepare(play, PlaceMarket(page=page.id, terms=terms))
        return None if self.page else page_url(play, page.id)

    @staticmethod
    def _place(play: Play, title: str) -> PageContents:
        known = resolve(play, [title]).get(title)
        return known or save_page(play, title=title, category=Category.PLACE)


class MarketAction(Action):
    gm_only = True

    def prepare(self) -> None:
        self.market_id = self.carry("market")
        market = state.market_with_id(self.board, self.market_id)
        if market is None:
            raise Refusal(gettext("This market no longer exists."))
        self.market, self.trade = market, state.trade_at(self.board, market)


def _price(label: StrOrPromise) -> forms.IntegerField:
    return fields.number(label, 0, MAX_COINS, required=False)


class EditMarket(Edit, MarketAction):
    name = "edit-market"
    title = _("Adjust the market")
    intro = _("Empty a price to stop offering that. An empty stock never runs out.")
    body = "sessions/fukai/towns/edit.html"

    inn = _price(_("Inn, for one person"))
    care = _price(_("Care, for one person"))
    repair = _price(_("Repairs, for one point"))
    resale = fields.number(_("Buys back at, in percent"), 0, 100, required=False)
    more = fields.some_of(_("Tick what to add, at its usual price"), required=False)

    def prepare(self) -> None:
        super().prepare()
        tables = tables_at(self.board)
        self.terms = state.on_offer(self.board, self.market)
        rows = lines(tables.equipment, tables)
        self.names = {row.key: row.thing.name for row in rows if row.key in self.terms.goods}
        self.offer("more", ((row.key, row.thing.name) for row in rows if row.key not in self.names))
        for key, name in self.names.items():
            price = _price(gettext("Price: %(name)s") % {"name": name})
            label = gettext("Stock: %(name)s") % {"name": name}
            stock = fields.number(label, 0, MAX_QUANTITY, required=False)
            stock.widget.attrs["placeholder"] = "∞"
            self.fields |= {f"price-{key}": price, f"stock-{key}": stock}

    @property
    def rows(self) -> list[tuple[str, int, list[forms.BoundField]]]:
        """Each good's name, how many were sold, and its fields."""
        trade = self.trade
        return [
            (name, trade.sold(key) if trade else 0, [self[f"price-{key}"], self[f"stock-{key}"]])
            for key, name in self.names.items()
        ]

    def current(self) -> Values:
        values = {name: getattr(self.terms, name) for name in SERVICES}
        for key, good in self.terms.goods.items():
            values |= {f"price-{key}": good.price, f"stock-{key}": good.stock}
        return values

    def perform(self, play: Play) -> None:
        values, rows = {**self.stored, **self.edits}, tables_at(play).equipment
        goods = {
            key: fukai.Good(price, optional(values, f"stock-{key}", int))
            for key in self.terms.goods
            if (price := optional(values, f"price-{key}", int)) is not None
        }
        goods |= {k: fukai.Good(fukai.usual_price(rows[k])) for k in self.several("more", str)}
        if len(goods) > fukai.MAX_GOODS:
            message = gettext("A market sells at most %(limit)s goods.")
            raise Refusal(message % {"limit": fukai.MAX_GOODS}, field="more")
        terms = fukai.Market(goods, **{name: optional(values, name, int) for name in SERVICES})
        prepare(play, msgspec.structs.replace(self.market, terms=terms))


class RemoveMarket(MarketAction):
    name = "remove-market"
    title = _("Remove this market?")
    verb = _("Remove")
    intro = _("Its prices and its stock are lost. The page stays.")
    dangerous = True

    def perform(self, play: Play) -> None:
        if self.trade and self.trade.open:
            raise Refusal(gettext("Close the market first."))
        play.campaign.pieces.filter(public_id=self.market.id).delete()
        play.touch(topics.pieces(PlaceMarket.kind))
