from campaigns.pictures import store
from sessions.features.notebook.pages import listing
from sessions.models.page import EVERYONE, IN_NOTEBOOK
from tests.sessions.features.notebook.writing import write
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


def set_scene(plot):
    plot.open_page = write(plot.gm, title="A quay", text="By [[zqpage|a door]].", everyone=True)
    write(plot.gm, title="A later page", everyone=True)
    plot.addresses.append(plot.gm.url("page", plot.open_page.id))


def plant(plot):
    gm, mark = plot.gm, plot.mark
    gm.post("act", "write-page", heading=mark("page"), text=mark("text"), picture=picture())
    gm.do("write-page", heading=mark("letter"), text=mark("lettertext"))
    kept, lent = gm.pages[-2:]
    gm.do("show-page", page=lent.id, readers=[plot.bob.seat])
    plot.hidden_ids += [kept.id, kept.picture, lent.id]
    # A filter repeats the tag that it is asked for, so the twin campaigns watch this one.
    names = {"aliases": [mark("alias")], "tags": ["conspiracy"], "pinned": True}
    write(gm, kept.id, text=f"{kept.text} [[{lent.title}]]", **names)
    plot.addresses += [gm.url("page", kept.id), gm.url("page", lent.id)]
    plot.addresses += [gm.url("notebook") + query for query in ("?q=zq", f"?links={lent.id}")]
    plot.hidden_ids.append(write(plot.bob, title=mark("ownpage"), parent=lent.id).id)
    plot.addresses.append(gm.url("page", plot.hidden_ids[-1]))
    _plant_in(plot, plot.open_page, kept)


def _plant_in(plot, page, kept):
    """Around and within a page that Alice reads."""
    gm, mark = plot.gm, plot.mark
    drawing = store(gm.campaign, bytes(gm.campaign.pictures.get(public_id=kept.picture).data))
    secrets = (
        f"> [!secret] {mark('callout')}\n> [[{kept.title}]] ![[drawing]] ||{mark('bars')}||\n\n"
        f"%%{mark('percent')}%% <!-- {mark('comment')} -->\n\n"
    )
    page = write(gm, page.id, text=secrets + page.text, embeds={"drawing": drawing.public_id})
    write(gm, kept.id, text=f"{kept.text} [[{page.title}]]", parent=page.id)
    plot.hidden_ids += [drawing.public_id, *(passage.id for passage in page.passages[:4])]


def scenes(game, gm, player):
    if game == "reves":
        coast = write(gm, title="La côte", tags=["mer"], pinned=True, everyone=True)
        text = "Vers [[La côte]] ||de nuit||, ou [[ailleurs]].\n\n> [!secret] Le phare\n> Éteint."
        page = write(gm, title="La carte", text=text, parent=coast.id)
        gm.do("show-page", page=page.id, readers=[EVERYONE])
        gm.do("reveal-passage", page=page.id, passage=page.passages[0].id, readers=[player.seat])
        draft = write(gm, title="Un brouillon")
        gm.do("delete-page", page=draft.id)
        yield gm, gm.url("notebook"), gm.url("page", page.id), gm.url("page", draft.id)
        yield gm, gm.url("table")


def offers(board, chance):
    binned = board.campaign.pages.exclude(IN_NOTEBOOK).order_by("pk")
    yield "restore-page", [{"page": row.public_id} for row in binned]
    yield "write-page", [{}, {"text": "North ||by night||.\n\n> [!secret] The ford\n> Guarded."}]
    pages = listing(board).pages
    for name in ("write-page", "show-page", "put-page-away", "pin-page", "delete-page"):
        yield name, [{"page": page.id} for page in pages[:3]]
    secrets = [{"page": page.id, "passage": one.id} for page in pages for one in page.passages]
    yield "reveal-passage", secrets
    yield "hide-passage", secrets[:2]
