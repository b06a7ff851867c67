from sessions.features.notebook.actions import EVERYONE
from tests.sessions.features.test_roster import picture

MEMBERS = "notebook page handout"
PLAYERS_ACTIONS = {None: "delete-page restore-page"}
GM_ACTIONS = {None: "write-page show-page put-page-away pin-page reveal-passage hide-passage"}


def furnish(group):
    gm = group.gm
    gm.post("act", "write-page", heading="A map", picture=picture())
    page = gm.pages[-1]
    gm.do("show-page", page=page.id, readers=[EVERYONE])
    return {("handout", "picture"): page.picture, ("page", "page"): page.id}


def plant(plot):
    gm, mark = plot.gm, plot.mark
    gm.post("act", "write-page", heading=mark("page"), text=mark("text"), picture=picture())
    gm.do("write-page", heading=mark("letter"), text=mark("lettertext"))
    kept, lent = gm.pages[-2:]
    gm.do("show-page", page=lent.id, readers=[plot.bob.seat])
    plot.hidden_ids += [kept.id, kept.picture, lent.id]


def scenes(game, gm, player):
    if game == "reves":
        gm.do("write-page", heading="La carte")
        gm.do("show-page", page=gm.pages[-1].id, readers=[EVERYONE])
        yield gm, gm.url("notebook"), gm.url("table")
