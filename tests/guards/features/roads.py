from urllib.parse import urlencode

from sessions.features.maps.state import Map, Pin, placed
from sessions.games.fukai.roads.itineraries import Itinerary, Route
from sessions.games.fukai.roads.state import Road
from tests.sessions.games.fukai.roads.conftest import Land

MEMBERS = "routes"
ONE_GAME = {"routes": "fukai"}
PLAYERS_ACTIONS = {"fukai": "propose-route remove-route"}
GM_ACTIONS = {
    "fukai": "map-scale write-road bend-road reveal-road hide-road remove-road "
    "follow-route save-route reverse-route"
}


def _by(land, road):
    ends = {"start": land.ash, "goal": land.birch}
    return Itinerary(map=land.map, **ends, transport="on_foot", roads=(road,)).text


def _planner(person, land, transport="on_foot"):
    asked = {"start": land.ash, "goal": land.birch, "transport": transport}
    return f"{person.url('routes', land.map)}?{urlencode(asked)}"


def set_scene(plot):
    if plot.gm.campaign.game == "fukai":
        plot.land = land = Land(plot.gm)
        land.road(land.ash, land.birch, ("hills",))


def plant(plot):
    gm, mark = plot.gm, plot.mark
    if gm.campaign.game != "fukai":
        return
    land = plot.land
    gully = land.road(land.ash, land.birch, ("plain", 5), label=mark("road"), secret=True)
    cave = land.pin(mark("roadend"), "80,80", shared=False)
    track = land.road(land.ash, cave, label=mark("roadtohiddenpin"))
    gm.do("save-route", itinerary=_by(land, gully), label=mark("savedroute"))
    saved = gm.board.one(Route).id
    plot.hidden_ids += [gully, cave, track, saved]
    page = gm.url("map", land.map)
    plot.addresses += [page, f"{page}?at={gully}", _planner(gm, land)]
    plot.addresses.append(f"{gm.url('routes', land.map)}?route={saved}")


def scenes(game, gm, player):
    if game != "fukai":
        return
    land = Land(gm, "La lande")
    road = land.road(land.ash, land.birch, ("hills",), ("marsh", 12, ["on_foot"]))
    gully = land.road(land.ash, land.birch, ("plain", 90), secret=True)
    gm.do("save-route", itinerary=_by(land, gully))
    player.do("propose-route", itinerary=_by(land, road))
    saved = gm.board.all(Route)[-2].id
    forms = {
        "map-scale": {"map": land.map},
        "write-road": {"map": land.map, "road": road},
        "bend-road": {"road": road},
        "reveal-road": {"road": gully},
        "hide-road": {"road": road},
        "remove-road": {"road": road},
        **{name: {"route": saved} for name in ("save-route", "reverse-route", "remove-route")},
    }
    yield (
        gm,
        _planner(gm, land, "glider"),
        f"{gm.url('map', land.map)}?at={road}",
        *(f"{gm.url('act', name)}?{urlencode(query)}" for name, query in forms.items()),
    )
    yield (
        player,
        _planner(player, land),
        f"{player.url('act', 'propose-route')}?route={gm.board.one(Route).id}",
    )
    gm.do("end-journey")
    ending = gm.log[0].id
    yield gm, f"{gm.url('act', 'follow-route')}?route={saved}"
    gm.do("undo", event=ending)
    gm.do("delete-map", map=land.map)


def offers(board, chance):
    if board.campaign.game != "fukai":
        return
    for sheet in board.all(Map):
        yield "map-scale", [{"map": sheet.id, "points": "0,0 100,0", "distance": "160"}]
        if len(pins := placed(board, Pin, sheet.id)) > 1:
            start, end = chance.sample(pins, 2)
            ends = {"start": start.id, "end": end.id, "bends": "", "landscape-1": "plain"}
            yield "write-road", [{"map": sheet.id, **ends}]
        for road in placed(board, Road, sheet.id):
            yield "reveal-road" if road.secret else "hide-road", [{"road": road.id}]
            yield "bend-road", [{"road": road.id, "bends": f"50,{chance.randrange(101)}"}]
            yield "remove-road", [{"road": road.id}]
            ends = {"start": road.link.start, "goal": road.link.end}
            way = Itinerary(map=sheet.id, **ends, transport="on_foot", roads=(road.id,))
            for name in ("follow-route", "save-route" if board.is_gm else "propose-route"):
                yield name, [{"itinerary": way.text}]
    for name in ("follow-route", "reverse-route", "remove-route"):
        yield name, [{"route": route.id} for route in board.all(Route)]
