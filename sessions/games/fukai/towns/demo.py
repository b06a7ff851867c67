"""The demo's town gets a market."""

from dataclasses import replace

from django.utils.translation import gettext

from campaigns.models import Seat
from rules import fukai
from sessions.features.notebook.links import resolve
from sessions.frame.journal.preparing import prepare
from sessions.frame.journal.storage import playing
from sessions.games.fukai.towns.state import PlaceMarket
from sessions.games.fukai.typed import tables_at


def stock_the_town(gm: Seat) -> None:
    with playing(gm) as play:
        (page,) = resolve(play, [gettext("Salt Well")]).values()
        town = fukai.usual_market(fukai.Settlement.TOWN, tables_at(play))
        goods = {**town.goods, "miasma_mask": fukai.Good(25, stock=2)}
        prepare(play, PlaceMarket(page=page.id, terms=replace(town, goods=goods)))
