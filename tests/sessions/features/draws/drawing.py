from sessions.features.draws.page_tables import tables_in
from sessions.features.notebook.pages import find_page


def table(gm, page, rank=0):
    return {"page": page, "table": tables_in(find_page(gm.board, page))[rank].key}


def draw(gm, page, *dice, rank=0, **fields):
    gm.do("draw", list(dice) or None, **table(gm, page, rank), **fields)
    return gm.log[0]


def show(gm, entry):
    gm.do("show-draw", draw=entry.facts.draw)
    return gm.log[0]
