"""A market as the GM prepared it, and the trade done there."""

from dataclasses import replace
from typing import Self

import msgspec
from django.utils.translation import gettext

from campaigns.refusals import Refusal
from rules import fukai
from sessions.frame.journal.board import Board
from sessions.frame.journal.state import State
from sessions.frame.journal.viewer import Viewer
from sessions.games.fukai.typed import tables_at


class PlaceMarket(State, frozen=True, kw_only=True):
    """Preparation, which no event changes. It is stored closed, so that no action loads it."""

    kind = "fukai.market"

    closed: bool = True
    page: str
    terms: fukai.Market

    def seen_by(self, viewer: Viewer) -> Self | None:
        """Only while it is open, and without its page, which may be a secret."""
        trades = (p for p in viewer.rows.of_kind(Trade.kind) if p.open and not p.removed)
        if any(piece.data["market"] == self.id for piece in trades):
            return msgspec.structs.replace(self, page="")
        return None


class Sale(msgspec.Struct, frozen=True):
    good: str
    quantity: int


class Trade(State, frozen=True, kw_only=True):
    """Play: one for each market that was ever opened. It is closed between two visits."""

    kind = "fukai.trade"

    market: str
    name: str
    """The place's, when it was last opened."""
    sales: dict[str, Sale] = {}
    """Of limited goods, since the last restocking. Each has its own key, and is undone alone."""
    restockings: int = 0

    def seen_by(self, viewer: Viewer) -> Self | None:
        return None if self.closed else self

    def sold(self, good: str) -> int:
        return sum(sale.quantity for sale in self.sales.values() if sale.good == good)


def market_of(board: Board, page: str) -> PlaceMarket | None:
    return next(iter(board.finished(PlaceMarket, page=page)), None)


def market_with_id(board: Board, market: str) -> PlaceMarket | None:
    return next(iter(board.finished(PlaceMarket, id=market)), None)


def trade_at(board: Board, market: PlaceMarket) -> Trade | None:
    """Open or not."""
    under_way = (trade for trade in board.all(Trade) if trade.market == market.id)
    return next(under_way, None) or next(iter(board.finished(Trade, market=market.id)), None)


def on_offer(board: Board, market: PlaceMarket) -> fukai.Market:
    """Without the goods whose rows have left the table of equipment."""
    rows = tables_at(board).equipment
    goods = {key: good for key, good in market.terms.goods.items() if key in rows}
    return replace(market.terms, goods=goods)


def open_markets(board: Board) -> list[tuple[Trade, PlaceMarket]]:
    """Opening one closes any other, but an undo can bring that other back."""
    found = ((trade, market_with_id(board, trade.market)) for trade in board.all(Trade))
    return [(trade, market) for trade, market in found if market]


def still_open(board: Board, trade_id: str) -> tuple[Trade, PlaceMarket]:
    """With no id, whichever is open."""
    for trade, market in open_markets(board):
        if trade_id in {trade.id, ""}:
            return trade, market
    raise Refusal(gettext("The market is closed."))


def local_tables(board: Board) -> fukai.Tables:
    """The campaign's tables, with the inn's price of the market that is open."""
    prices = (market.terms.inn for _trade, market in open_markets(board))
    price = next((price for price in prices if price is not None), None)
    return tables_at(board) if price is None else replace(tables_at(board), inn_price=price)
