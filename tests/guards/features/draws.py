from sessions.features.counters.state import Counter
from sessions.features.draws.page_tables import tables_in
from sessions.features.notebook.pages import listing
from tests.sessions.features.draws.drawing import draw, show, table
from tests.sessions.features.notebook.lore.conftest import write

GM_ACTIONS = {
    None: "draw show-draw put-draw-away avoid-repeats put-rows-back random-tables "
    "add-stock-tables counter move-counter remove-counter",
    "fukai": "landscape-tables hand-out-item",
}


def plant(plot):
    gm, mark = plot.gm, plot.mark
    page = write(gm, title=mark("table"), text=f"- {mark('row')}\n- {mark('otherrow')}")
    gm.do("avoid-repeats", **table(gm, page), on=True)
    draw(gm, page, 1)
    gm.do("counter", label=mark("counter"), segments=6, daily=1)
    counter = gm.board.all(Counter)[-1].id
    gm.do("move-counter", counter=counter, by=1)
    plot.hidden_ids += [page, counter]
    if gm.campaign.game == "fukai":
        gm.do("landscape-tables", landscape="*", weather=mark("table"))


def scenes(game, gm, player):
    if game != "fukai":
        return
    rows = "| d4 | Bruit |\n|---|---|\n| 1-3 | [[Boussole]] ||volée|| |\n| 4 | Rien |"
    faulty = "1-3 Loup\n3-6 Ours"
    text = f"{{horloge: Alerte 6}}\n\n{rows}\n\n- Ada\n- Ben\n\n{faulty}"
    page = write(gm, title="Bruits", text=text, tags=["table"])
    gm.do("counter", label="Alerte", segments=6, amount=2)
    gm.do("counter", label="Vivres", amount=4, public=True)
    gm.do("avoid-repeats", **table(gm, page), on=True)
    drawn = draw(gm, page, 1)
    counters = [counter.id for counter in gm.board.all(Counter)]
    named = "?page={page}&table={table}".format(**table(gm, page))
    yield (
        gm,
        gm.url("page", page),
        *(gm.url("act", name) + named for name in ("draw", "avoid-repeats", "put-rows-back")),
        *(
            gm.url("act", name) + f"?counter={counters[-1]}"
            for name in ("counter", "move-counter", "remove-counter")
        ),
        *(
            gm.url("act", name)
            for name in ("put-draw-away", "random-tables", "add-stock-tables", "hand-out-item")
        ),
        gm.url("act", "show-draw") + f"?draw={drawn.facts.draw}",
    )
    show(gm, drawn)
    yield player, player.url("table")
    gm.do("put-draw-away")
    for counter in counters:
        gm.do("remove-counter", counter=counter)


def offers(board, chance):
    if not board.is_gm:
        return
    yield "write-page", [{"text": "- A wolf\n- A bear ||asleep||\n- [[Tent]]"}]
    yield "add-stock-tables", [{}]
    yield "hand-out-item", [{}]
    for name in ("move-counter", "remove-counter"):
        yield name, [{"counter": counter.id} for counter in board.all(Counter)]
    pages = listing(board).pages
    tables = [{"page": page.id, "table": one.key} for page in pages for one in tables_in(page)]
    for name in ("draw", "avoid-repeats", "put-rows-back"):
        yield name, tables[:2]
