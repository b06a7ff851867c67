from sessions.features.fights.game_rules import fight_of
from sessions.features.workshop.shelves import encounters, in_reserve, own_entries
from sessions.features.workshop.sources import find_sources
from sessions.features.workshop.state import id_for
from tests.sessions.features.workshop.preparing import encounter, entry, first_stock, reserve

GM = "workshop reserve bestiary export-bestiary encounter-forecast"
NO_PAGE = "export-bestiary"
GM_ACTIONS = {
    None: "bring-on send-to-reserve clear-stage tag-character make-entry import-bestiary "
    "write-encounter start-encounter spring-ambush write-plan weed-reserve"
}


def furnish(group):
    return {"encounter": encounter(group.gm, "Ambush", (first_stock(group.gm), 2))}


def plant(plot):
    gm, mark = plot.gm, plot.mark
    spy = reserve(gm, mark("reserved"))
    gm.do("identity", character=spy, label=spy.name, notes=mark("reservenotes"))
    beast = entry(gm, mark("beast"), behaviour=mark("behaviour"))
    ambush = encounter(gm, mark("encounter"), (spy, 1), (beast, 2), loot=mark("spoils"))
    gm.do("start-encounter", encounter=ambush, hidden=True, peaceful=True)
    lurkers = [one for one in gm.board.cast if one.name.startswith((spy.name, "zqbeast"))]
    for lurker in lurkers:
        gm.do("send-to-reserve", character=lurker)
        # A tag stands in an address, which any page repeats to whoever asks for it.
        gm.do("tag-character", character=lurker, tags="hidden away")
    model = find_sources(gm.board, [beast])[beast].character
    plot.hidden_ids += [beast, ambush, id_for(ambush), *(c.public_id for c in (model, *lurkers))]
    plot.addresses += [gm.url("page", ambush), gm.url("sheet", spy.public_id)]


def scenes(game, gm, player):
    if game != "fukai":
        return
    fighting = fight_of(gm.board)
    spy, beast = reserve(gm, "Espion", tags="port"), entry(gm, "Loup", behaviour="Il hurle.")
    ambush = encounter(gm, "Embuscade", (beast, 2), (first_stock(gm), 1), loot="30 pièces")
    gm.do("start-encounter", encounter=ambush, hidden=True)
    yield gm, gm.url("workshop"), gm.url("bestiary"), gm.url("reserve")
    yield gm, gm.url("act", "weed-reserve")
    yield gm, gm.url("page", ambush), gm.url("encounter-forecast", ambush)
    yield gm, gm.url("sheet", spy.public_id), gm.url("sheet", gm.board.cast[-1].public_id)
    yield gm, gm.url("table"), gm.url("act", "write-plan")
    if not fighting:
        gm.do("end-fight")


def offers(board, chance):
    if not board.is_gm:
        return
    yield "write-plan", [{}]
    yield "weed-reserve", [{}] if in_reserve(board) else []
    yield "import-bestiary", [{}] if own_entries(board) else []
    yield "npc", [{"keep": "reserve"}, {"keep": "bestiary"}]
    yield "tag-character", [{"character": label.key} for label in in_reserve(board)]
    yield "start-encounter", [{"encounter": label.key} for label in encounters(board)]
