"""Buying a good."""

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise
from msgspec.structs import replace

from campaigns.models import new_id
from campaigns.refusals import Refusal
from characters.fukai.bounds import MAX_QUANTITY
from characters.fukai.display import coins, does
from rules import fukai
from sessions.frame.journal.play import Play
from sessions.games.fukai.sheet import fields
from sessions.games.fukai.sheet.holders import Holder
from sessions.games.fukai.towns.dealing import Dealing
from sessions.games.fukai.towns.entries import Deal
from sessions.games.fukai.towns.state import Sale
from sessions.games.fukai.typed import sheet_of, tables_at


class Buy(Dealing):
    name = "buy"
    title: StrOrPromise = _("Buy")
    body = "sessions/fukai/towns/buy.html"
    live = True

    price = forms.IntegerField(widget=forms.HiddenInput, required=False)
    """For one piece, as the buyer first saw it."""
    character = fields.one_of(_("Who buys?"))
    quantity = fields.number(_("How many?"), 1, MAX_QUANTITY, initial=1, required=False)

    field_order = ("character", "quantity", "purse")

    def prepare(self) -> None:
        super().prepare()
        self.key, tables = self.carry("good"), tables_at(self.board)
        if self.key not in self.terms.goods:
            raise Refusal(gettext("This is no longer for sale."))
        good, self.row = self.terms.goods[self.key], tables.equipment[self.key]
        self.sold = self.trade.sold(self.key)
        self.each = self.initial["price"] = fukai.purchase_price(
            self.terms, self.key, sold=self.sold
        )
        self.left = fukai.stock_left(good, self.sold)
        self.title, self.intro, self.does = self.row.name, self.row.text, does(self.row, tables)
        self.offer_characters(
            "character", self.customers, label=lambda c: f"{c.name} ({sheet_of(c).coins})"
        )
        if len(self.customers) == 1:
            self.fields["character"].widget = forms.HiddenInput()

    def after_prepare(self) -> None:
        total = self.each * self.value("quantity", int, 1)
        self.verb = gettext("Buy for %(coins)s") % {"coins": coins(total)}

    def clean(self) -> None:
        """Sent again, the form takes the new price."""
        seen, price = self.cleaned_data.get("price"), self.each
        if seen not in (None, price):
            message = gettext("The price has gone from %(seen)s to %(price)s. Nothing was bought.")
            self.add_error(None, message % {"seen": seen, "price": coins(price)})
            self.replace_sent("price", price)

    def perform(self, play: Play) -> None:
        buyer = Holder(play, play.character(self.needed("character", str), self.customers))
        quantity = self.value("quantity", int, 1)
        price = fukai.purchase_price(self.terms, self.key, quantity, sold=self.sold)
        buyer.keep(play, fukai.add_item(buyer.held, self.key, fukai.new_item(self.row, quantity)))
        if self.left is not None:
            sales = {**self.trade.sales, new_id(): Sale(self.key, quantity)}
            play.use(play.put(replace(self.trade, sales=sales)), "restockings")
        self.settle(play, buyer, Deal.PURCHASE, price, self.row.name, quantity)
