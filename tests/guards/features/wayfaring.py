from sessions.features.maps.state import Map, placed
from sessions.games.fukai.roads.itineraries import Itinerary
from sessions.games.fukai.travel.state import Trip
from sessions.games.fukai.wayfaring.stop_state import Stop
from tests.guards.groups import rolled_back
from tests.sessions.features.notebook.lore.conftest import write
from tests.sessions.games.fukai.roads.conftest import Land

GM_ACTIONS = {"fukai": "write-stop delete-stop bring-stop turn-back"}


def _just_ahead(gm, **fields):
    """A stop that the demo's party meets as soon as it moves."""
    trip = gm.board.one(Trip)
    road = trip.way.track_at(trip.journey.position)[0].road
    gm.do("write-stop", map=trip.way.map, road=road, distance=1, **fields)
    return placed(gm.board, Stop, trip.way.map)[-1]


def _halt_at_a_stop(gm):
    gm.do("end-journey")
    land = Land(gm, "Le causse")
    road = land.road(land.ash, land.birch)
    gm.do("write-stop", map=land.map, road=road, distance=1, brings="problem:rockfall")
    way = Itinerary(
        map=land.map, start=land.ash, goal=land.birch, transport="on_foot", roads=(road,)
    )
    gm.do("follow-route", itinerary=way.text)
    land.walk_a_day()
    (stop,) = land.trip.halts
    return stop


def plant(plot):
    gm = plot.gm
    if gm.campaign.game == "fukai":
        page = write(gm, title=plot.mark("stoppage"), text="Dust.")
        stop = _just_ahead(gm, brings="page", page="zqstoppage")
        plot.hidden_ids += [page, stop.id]
        plot.addresses += [
            f"{gm.url('map', stop.map)}?at={at}" for at in ("party", f"stop.{stop.id}")
        ]


def scenes(game, gm, player):
    if game != "fukai":
        return
    stop, trip = _just_ahead(gm, brings="problem:rockfall"), gm.board.one(Trip)
    sheet, named = gm.url("map", stop.map), f"?map={stop.map}&stop={stop.id}"
    forms = (gm.url("act", name) + named for name in ("write-stop", "delete-stop", "turn-back"))
    yield gm, f"{sheet}?at=stop.{stop.id}", *forms
    yield player, f"{sheet}?at=journey.{trip.id}.1"
    gm.do("delete-stop", stop=stop.id)
    with rolled_back():
        stop = _halt_at_a_stop(gm)
        yield gm, gm.url("act", "bring-stop") + f"?stop={stop}"


def offers(board, chance):
    if not board.is_gm or board.campaign.game != "fukai":
        return
    trip = board.one(Trip)
    for sheet in board.all(Map):
        stop = {"map": sheet.id, "brings": "problem:rockfall", "distance": ""}
        if trip and trip.way and trip.way.map == sheet.id:
            stop["road"] = trip.way.track_at(trip.journey.position)[0].road
        yield "write-stop", [stop]
        yield "delete-stop", [{"stop": one.id} for one in placed(board, Stop, sheet.id)]
