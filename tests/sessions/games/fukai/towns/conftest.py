"""Pejite is a town that players cannot read of. A tent costs 28 there, and a knife 16."""

import pytest

from sessions.games.fukai.sheet.bag import bag_of
from sessions.games.fukai.towns.panels import page_market
from sessions.games.fukai.towns.state import market_of
from tests.sessions.features.notebook.writing import write
from tests.sessions.games.fukai.sheet.browsing import OpenForm


class Town:
    def __init__(self, gm, title="Pejite"):
        self.gm, self.page = gm, write(gm, title=title, category="place").id
        gm.do("new-market", page=self.page, size="town")
        self.market = market_of(gm.board, self.page).id

    def open(self, **fields):
        self.gm.do("open-market", page=self.page, **fields)

    def adjust(self, **fields):
        """`price_tent=3` sets the field "price-tent"."""
        form = OpenForm(self.gm, "edit-market", market=self.market)
        sent = {name.replace("_", "-", 1): value for name, value in fields.items()}
        assert form.send(**sent).status_code == 303

    @property
    def left(self):
        wares = page_market.context(self.gm.board, self.page)["stalls"]["wares"]
        return {ware.name: ware.left for ware in wares}

    @property
    def bag(self):
        return bag_of(self.gm.board)


@pytest.fixture
def closed_town(gm, asbel, kushana):
    return Town(gm)


@pytest.fixture
def town(closed_town):
    closed_town.open()
    return closed_town
