"""The GM opens and closes a market, and has the party sleep at its inn."""

from django import forms
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from campaigns.fukai.columns import MAX_COINS
from campaigns.models.people import name_key
from campaigns.refusals import Refusal
from rules import fukai
from sessions.features.notebook.pages import find_page, find_pages
from sessions.frame.actions.base import Action
from sessions.frame.journal.play import Play
from sessions.games.fukai import days
from sessions.games.fukai.sheet import fields
from sessions.games.fukai.sheet.bag import bag_of, keep_bag
from sessions.games.fukai.towns import state
from sessions.games.fukai.towns.entries import MarketClosed, MarketOpened, NightSpent
from sessions.games.fukai.towns.state import PlaceMarket, Trade
from sessions.games.fukai.travel.day_steps import READS
from sessions.games.fukai.typed import sheet_of

TOWN = pgettext_lazy("shelf", "In town")


def open_market(play: Play, page_id: str, *, restock: bool = False) -> None:
    """Open that page's market, in place of any other. What was sold stays sold until restocked.

    `state.market_of` says whether the page has one.
    """
    page, market = find_page(play, page_id), state.market_of(play, page_id)
    if page is None or market is None:
        raise Refusal(gettext("This market no longer exists."))
    trade = state.trade_at(play, market)
    restock = restock and bool(trade and trade.sales)
    if trade and trade.open and not restock:
        raise Refusal(gettext("This market is already open."))
    for other in play.all(Trade):
        if other.market != market.id:
            close_market(play, other)
    trade = replace(trade or Trade(market=market.id, name=""), name=page.title, closed=False)
    if restock:
        trade = replace(trade, sales={}, restockings=trade.restockings + 1)
    play.use(play.put(trade), "closed")
    play.record(MarketOpened(name=page.title, restocked=restock))


def close_market(play: Play, trade: Trade) -> None:
    play.put(replace(trade, closed=True))
    play.record(MarketClosed(name=trade.name))


def leave_town(play: Play) -> None:
    """A market does not follow the party on the road."""
    for trade in play.every(Trade):
        close_market(play, trade)


class OpenMarket(Action):
    name = "open-market"
    title = _("Open a market")
    verb = _("Open the market")
    body = "sessions/fukai/towns/open.html"
    gm_only = True
    menu = 60
    shelf = TOWN

    page = fields.one_of(_("Where?"))
    restock = forms.BooleanField(label=_("Restock what was sold there"), required=False)

    def prepare(self) -> None:
        places = find_pages(self.board, (one.page for one in self.board.finished(PlaceMarket)))
        places.sort(key=lambda page: name_key(page.title))
        self.offer("page", ((page.id, page.title) for page in places))
        gone = gettext("This market no longer exists.")
        self.fields["page"].error_messages["invalid_choice"] = gone
        if len(places) == 1:
            self.initial["page"] = places[0].id

    def perform(self, play: Play) -> None:
        open_market(play, self.needed("page", str), restock=bool(self.value("restock")))


class AtMarket(Action):
    """It can only be done while that market is open."""

    def prepare(self) -> None:
        self.trade, market = state.still_open(self.board, self.carry("trade"))
        self.initial["trade"] = self.trade.id
        self.terms = state.on_offer(self.board, market)


class CloseMarket(AtMarket):
    name = "close-market"
    title = _("Close the market")
    verb = title
    gm_only = True

    def perform(self, play: Play) -> None:
        close_market(play, self.trade)


class SpendNight(AtMarket):
    """Off the road. A journey has its own night at the inn, which takes this market's price."""

    name = "market-night"
    title = _("Night at the inn")
    verb = _("Sleep at the inn")
    intro = _(
        "The day ends. For those present, PV double and all PE return. Each pays their share. "
        "What some lack comes from the bag, then from the richest."
    )
    gm_only = True

    price = fields.number(_("Coins for each traveller"), 0, MAX_COINS)

    def prepare(self) -> None:
        super().prepare()
        if days.on_the_road(self.board):
            raise Refusal(gettext("On a journey, a day ends with its night."))
        if self.terms.inn is None or not self.board.present:
            raise Refusal(gettext("Nobody can sleep here just now."))
        self.initial["price"] = self.terms.inn

    def perform(self, play: Play) -> None:
        price, party = self.needed("price", int), {c.public_id: sheet_of(c) for c in play.present}
        rested, bag = fukai.night_at_inn(party, bag_of(play), price)
        days.end_day(play)
        for character in play.present:
            character.sheet = rested[character.public_id]
            play.use(character, "coins", *READS[fukai.Step.CAMP])
        keep_bag(play, bag)
        play.use(self.trade, "closed")
        play.record(NightSpent(coins=price * len(party)))
