"""What buying, selling, repairs and care share: a purse, and a price that must not have moved."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from campaigns.forms.rendering import described
from campaigns.refusals import Refusal
from characters.fukai.display import coins
from characters.models import Character
from rules import fukai
from sessions.frame.journal.play import Play
from sessions.frame.journal.visibility import plays
from sessions.games.fukai.sheet import fields
from sessions.games.fukai.sheet.bag import bag_of
from sessions.games.fukai.sheet.holders import BAG, Holder
from sessions.games.fukai.towns.entries import Deal, Traded
from sessions.games.fukai.towns.opening import AtMarket
from sessions.games.fukai.typed import sheet_of

OWN, PARTY = "own", "party"


class Dealing(AtMarket):
    """By a player for their characters, or by the GM for any of the party."""

    purse = fields.one_of(_("Who pays?"), initial=OWN, required=False)

    def prepare(self) -> None:
        super().prepare()
        mine = (c for c in self.board.party if plays(self.board.seat, c))
        self.customers = sorted(mine, key=lambda character: not character.present)
        if not self.customers:
            raise Refusal(gettext("It takes a character of the party to trade here."))
        own = gettext("Their own purse")
        if len(self.customers) == 1:
            own = f"{self.customers[0].name} ({sheet_of(self.customers[0]).coins})"
        shared = gettext("The party (%(coins)s)") % {"coins": bag_of(self.board).coins}
        self.offer("purse", [(OWN, own), (PARTY, shared)])

    def settle(
        self, play: Play, holder: Holder, deal: Deal, price: int, name: str = "", quantity: int = 1
    ) -> None:
        """Move the coins, and record the deal. What is the bag's is paid for by the bag."""
        purse = Holder(play, None) if self.value("purse") == PARTY else holder
        move = fukai.earn if deal == Deal.SALE else fukai.spend
        purse.keep(play, move(purse.held, price))
        play.use(self.trade, "closed")
        party_purse = purse.character is None
        play.record(
            Traded(
                who=holder.who,
                deal=deal,
                name=name,
                quantity=quantity,
                coins=price,
                party_purse=party_purse,
            )
        )


@dataclass(frozen=True)
class Quote:
    """A price for something of a character's, or with none of the bag's."""

    character: Character | None
    key: str
    price: int
    title: str
    detail: str

    @property
    def value(self) -> str:
        """It holds the price, so that a quote that has changed is no longer a valid choice."""
        return f"{self.character.public_id if self.character else BAG} {self.price} {self.key}"


class Quoting(Dealing):
    """The form lists what the market would do, and for how much."""

    quote = fields.one_of("")

    field_order = ("quote", "quantity", "purse")

    def offer_quotes(self, quotes: Iterable[Quote], *, none: str) -> None:
        self.quotes = {quote.value: quote for quote in quotes}
        if not self.quotes:
            raise Refusal(none)
        self.offer("quote", ((key, self._card(quote)) for key, quote in self.quotes.items()))
        self.fields["quote"].error_messages["invalid_choice"] = gettext(
            "That offer has changed since you looked, so nothing was done. Choose again."
        )
        if len(self.quotes) == 1:
            self.initial["quote"] = next(iter(self.quotes))

    @staticmethod
    def _card(quote: Quote) -> StrOrPromise:
        return described(f"{quote.title} · {coins(quote.price)}", quote.detail)

    @property
    def chosen(self) -> Quote:
        return self.quotes[self.needed("quote", str)]
