"""Selling an item, having one repaired, and getting care."""

from collections.abc import Iterator

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.refusals import Refusal
from characters.fukai.bounds import MAX_QUANTITY
from characters.fukai.display import lines, statuses
from characters.models import Character
from rules import fukai
from sessions.frame.journal.play import Play
from sessions.games.fukai.sheet import fields
from sessions.games.fukai.sheet.holders import Holder
from sessions.games.fukai.towns.dealing import Quote, Quoting
from sessions.games.fukai.towns.entries import Deal
from sessions.games.fukai.typed import sheet_of, tables_at


class ItemQuoting(Quoting):
    def belongings(self) -> Iterator[tuple[Character | None, str, fukai.Item]]:
        """The customers' items, then the bag's."""
        for owner in (*self.customers, None):
            for line in lines(Holder(self.board, owner).held.items, tables_at(self.board)):
                yield owner, line.key, line.thing

    @staticmethod
    def quoted(owner: Character | None, key: str, item: fukai.Item, price: int) -> Quote:
        details = [owner.name if owner else gettext("Party bag")]
        if item.quantity > 1:
            details.append(f"×{item.quantity}")
        if item.resistance < item.max_resistance:
            details.append(gettext("resistance %(resistance)s of %(max_resistance)s") % vars(item))
        return Quote(owner, key, price, item.name, " · ".join(details))


class Sell(ItemQuoting):
    name = "sell"
    title = _("Sell an item")
    verb = _("Sell")

    quantity = fields.number(_("How many?"), 1, MAX_QUANTITY, initial=1, required=False)

    def prepare(self) -> None:
        super().prepare()
        self.fields["quote"].label = gettext("What the market pays for one")
        self.fields["purse"].label = gettext("Who gets the coins?")
        tables, things = tables_at(self.board), list(self.belongings())
        quotes = (
            self.quoted(owner, key, item, price)
            for owner, key, item in things
            if (price := fukai.resale_price(self.terms, key, item, tables))
        )
        self.offer_quotes(quotes, none=gettext("You have nothing that this market would pay for."))
        if all(item.quantity == 1 for _owner, _key, item in things):
            self.fields["quantity"].widget = forms.HiddenInput()

    def perform(self, play: Play) -> None:
        quote, quantity = self.chosen, self.value("quantity", int, 1)
        seller = Holder(play, quote.character)
        seller.use(play, "items", quote.key)
        seller.keep(play, fukai.remove_item(seller.held, quote.key, quantity))
        self.settle(play, seller, Deal.SALE, quote.price * quantity, quote.title, quantity)


class Repair(ItemQuoting):
    name = "market-repair"
    title = _("Have an item repaired")
    verb = _("Repair")

    def prepare(self) -> None:
        super().prepare()
        self.fields["quote"].label = gettext("What it costs to make as good as new")
        quotes = (
            self.quoted(owner, key, item, fukai.repair_price(self.terms, item))
            for owner, key, item in self.belongings()
            if item.resistance < item.max_resistance
        )
        self.offer_quotes(quotes, none=gettext("Nothing of yours needs repairing."))

    def perform(self, play: Play) -> None:
        quote = self.chosen
        owner = Holder(play, quote.character)
        quantity = owner.held.items[quote.key].quantity
        owner.use(play, "items", quote.key)
        owner.keep(play, fukai.restack(fukai.repair(owner.held, quote.key), quote.key))
        self.settle(play, owner, Deal.REPAIR, quote.price, quote.title, quantity)


class Care(Quoting):
    name = "market-care"
    title = _("Get care in town")
    verb = _("Confirm")
    intro = _("A town’s care ends every status.")

    def prepare(self) -> None:
        super().prepare()
        if (price := self.terms.care) is None:
            raise Refusal(gettext("This market does not offer that."))
        self.fields["quote"].label = gettext("For whom?")
        ills = ((c, statuses(sheet_of(c), tables_at(self.board))) for c in self.customers)
        quotes = (
            Quote(patient, "care", price, patient.name, ", ".join(one.label for one in suffered))
            for patient, suffered in ills
            if suffered
        )
        self.offer_quotes(quotes, none=gettext("There is no status that this would end."))

    def perform(self, play: Play) -> None:
        quote = self.chosen
        patient = quote.character
        assert patient is not None
        play.use(patient, "statuses")
        patient.sheet = fukai.town_care(sheet_of(patient))[0]
        self.settle(play, Holder(play, patient), Deal.CARE, quote.price)
