"""The open market on the table, a place's market on its page, and the button by a link to it."""

from collections.abc import Sequence
from dataclasses import dataclass
from urllib.parse import urlencode

from django.utils.translation import gettext

from campaigns.tables.spelling import fold
from characters.fukai.display import lines
from rules import fukai
from sessions.features.notebook.lore.buttons import Button
from sessions.features.notebook.lore.per_board import PerBoard
from sessions.features.notebook.offers import Linked
from sessions.features.notebook.pages import find_page
from sessions.frame.journal.board import Board
from sessions.frame.screens.panels import PART, Context, panel
from sessions.games.fukai import days
from sessions.games.fukai.towns import state
from sessions.games.fukai.towns.opening import OpenMarket
from sessions.games.fukai.towns.state import PlaceMarket, Trade
from sessions.games.fukai.typed import tables_at
from sessions.models.page import Category

_markets = PerBoard[dict[str, str]]()


@dataclass(frozen=True)
class Ware:
    name: str
    price: int
    left: int | None
    query: str
    """For the form that buys it."""


def _stalls(board: Board, market: PlaceMarket, trade: Trade | None) -> Context:
    terms, tables = state.on_offer(board, market), tables_at(board)
    wares = []
    for line in lines({key: tables.equipment[key] for key in terms.goods}, tables):
        good = terms.goods[line.key]
        left = fukai.stock_left(good, trade.sold(line.key) if trade else 0)
        query = urlencode({"trade": trade.id if trade else "", "good": line.key})
        wares.append(Ware(line.thing.name, good.price, left, query))
    wares.sort(key=lambda ware: fold(ware.name))
    return {"market": market, "trade": trade, "terms": terms, "wares": wares}


@panel("market", "sessions/fukai/towns/market.html", order=15, personal=True)
def market_panel(board: Board, subject: str) -> Context | None:
    if not (found := state.open_markets(board)):
        return None
    return {
        "markets": [_stalls(board, market, trade) for trade, market in found],
        "deals": bool(board.party if board.is_gm else board.playable),
        "lodges": board.is_gm and not days.on_the_road(board),
    }


@panel("page-market", "sessions/fukai/towns/page.html", page=PART, slot="page")
def page_market(board: Board, subject: str) -> Context | None:
    page = find_page(board, subject) if board.is_gm else None
    if page is None:
        return None
    if market := state.market_of(board, page.id):
        return {"page": page, "stalls": _stalls(board, market, state.trade_at(board, market))}
    return {"page": page} if page.category == Category.PLACE else None


def offer_to_open(linked: Linked) -> Sequence[Button]:
    board, page = linked.board, linked.page
    if page is None or not isinstance(board.tables, fukai.Tables):
        return ()
    markets = _markets.get(board, "", lambda: {m.page: m.id for m in board.finished(PlaceMarket)})
    if page.id not in markets or any(one.market == markets[page.id] for one in board.all(Trade)):
        return ()
    label, hint = gettext("Open the market"), gettext("Players can then buy and sell")
    return (Button(label, hint, "store", OpenMarket.name, {"page": page.id}, at_once=True),)
