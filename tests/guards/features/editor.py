from sessions.features.notebook.editor.pictures import name_of
from sessions.features.notebook.pages import listing
from sessions.features.notebook.versions import versions_of
from tests.sessions.features.notebook.editor.typing_in import Sheet, paste, write

MEMBERS = """
    page-new page-edit page-versions page-bin page-preview page-suggestions page-upload
    page-picture page-read pages-read
"""
NO_PAGE = "page-preview page-suggestions page-upload page-picture page-read pages-read"
PLAYERS_ACTIONS = {None: "write-note restore-version"}


def furnish(group):
    picture = paste(group.gm)
    page = write(group.gm, title="Our road", readership="party", pictures=[picture])
    return {
        ("page-edit", "page"): page.id,
        ("page-versions", "page"): page.id,
        ("page-picture", "picture"): picture,
    }


def set_scene(plot):
    plot.party_page = write(plot.gm, title="Our road", text="North.", readership="party")


def plant(plot):
    """Bob's page and note for the GM, secrets in a party page, a version, and a page in the bin."""
    gm, bob, mark = plot.gm, plot.bob, plot.mark
    party, picture = plot.party_page, paste(bob)
    text = f"{mark('diary')} ![[{name_of(picture)}]]"
    diary = write(bob, title=mark("diarytitle"), text=text, readership="gm")
    bob.do("write-note", page=party.id, text=mark("margin"), readership="gm")
    Sheet(gm, party.id).save(text=f"North. ||{mark('oldsecret')}||")
    Sheet(gm, party.id).save(text="North.")
    Sheet(bob, party.id).save(text=f"North. ||{mark('bobsecret')}||")
    binned = write(gm, title=mark("binned"))
    gm.do("delete-page", page=binned.id)
    plot.hidden_ids += [diary.id, binned.id, picture, paste(gm)]
    for one in (party, diary):
        plot.addresses += [
            gm.url(route, one.id) for route in ("page", "page-edit", "page-versions")
        ]
    earlier = versions_of(gm.board, party.id)
    plot.addresses += [f"{gm.url('page-versions', party.id)}?version={one.id}" for one in earlier]
    plot.addresses += [gm.url("page-bin"), gm.url("page-suggestions") + "?q="]


def scenes(game, gm, player):
    if game == "reves":
        page = write(gm, title="La route", text="Au nord ||du col||.", readership="party")
        Sheet(player, page.id).save(text="Au sud.")
        player.do("write-note", page=page.id, text="À vérifier.", readership="all")
        routes = ("page", "page-edit", "page-versions")
        for person in (gm, player):
            yield person, person.url("page-bin"), *(person.url(one, page.id) for one in routes)
        first = versions_of(gm.board, page.id)[-1]
        yield gm, gm.url("page-new"), f"{gm.url('page-versions', page.id)}?version={first.id}"


def offers(board, chance):
    for page in listing(board).pages[:3]:
        yield "write-note", [{"page": page.id}]
        earlier = versions_of(board, page.id)[1:]
        yield "restore-version", [{"page": page.id, "version": one.id} for one in earlier]
