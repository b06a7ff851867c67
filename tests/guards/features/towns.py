from sessions.features.notebook.links import resolve
from sessions.games.fukai.sheet.bag import bag_of
from sessions.games.fukai.towns.state import PlaceMarket, market_of, open_markets

PLAYERS_ACTIONS = {"fukai": "buy sell market-repair market-care split-coins learn-spell"}
GM_ACTIONS = {
    "fukai": "new-market edit-market remove-market open-market close-market market-night loot"
}


def _market(gm, name, size="town"):
    gm.do("new-market", label=name, size=size)
    return market_of(gm.board, resolve(gm.board, [name])[name].id)


def set_scene(plot):
    """A market is open, in a place whose page Alice cannot read."""
    if plot.gm.campaign.game == "fukai":
        plot.gm.do("open-market", page=_market(plot.gm, "Fairground", "village").page)


def plant(plot):
    gm = plot.gm
    if gm.campaign.game == "fukai":
        market = _market(gm, plot.mark("markettown"))
        gm.do("edit-market", market=market.id, inn=4321, **{"price-tent": 8765})
        plot.hidden_ids += [market.id, market.page, open_markets(gm.board)[0][1].page]
        plot.addresses.append(gm.url("page", market.page))


def scenes(game, gm, player):
    if game != "fukai":
        return
    market, hero = _market(gm, "La foire"), player.board.playable[0]
    gm.do("open-market", page=market.page)
    gm.do("loot", loot="30 coins, Lantern")
    gm.do("wear-item", character="bag", item=next(iter(bag_of(gm.board).items)))
    gm.do("inflict", character=hero, status="weary")
    forms = ("new-market", "split-coins", "close-market")
    yield gm, gm.url("table"), gm.url("page", market.page), *(gm.url("act", one) for one in forms)
    yield (
        player,
        player.url("table"),
        player.url("act", "add-spell") + f"?character={hero.public_id}",
    )
    gm.do("end-journey")
    ending = gm.log[0].id
    yield gm, gm.url("act", "market-night")
    gm.do("undo", event=ending)
    gm.do("close-market")
    yield gm, gm.url("act", "remove-market") + f"?market={market.id}"


def offers(board, chance):
    if board.is_gm and board.campaign.game == "fukai":
        yield "new-market", [{}]
        for market in board.finished(PlaceMarket):
            yield "open-market", [{"page": market.page}]
            yield "edit-market", [{"market": market.id}]
            yield "remove-market", [{"market": market.id}]
