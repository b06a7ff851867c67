from sessions.features.maps.state import Map, Pin, placed
from tests.sessions.features.maps.charting import new_map, new_pin, painted

MEMBERS = "maps map map-card map-list map-picture map-tile"
NO_PAGE = "map-card map-list map-picture map-tile"
PLAYERS_ACTIONS = {None: "write-pin move-pin delete-pin point-at"}
OF_A_MAP = "show-map hide-map put-map-up put-map-away delete-map"
GM_ACTIONS = {None: f"write-map show-pin {OF_A_MAP}"}


def furnish(group):
    sheet = new_map(group.gm, picture=painted(60, 40))
    new_pin(group.gm, sheet, shared=True)
    return {
        "map": sheet.id,
        ("map-picture", "picture"): sheet.picture,
        ("map-tile", "picture"): sheet.picture,
        **{("map-tile", name): "0" for name in ("level", "column", "row")},
    }


def set_scene(plot):
    plot.map = new_map(plot.gm, on_table=True)
    plot.pin = new_pin(plot.gm, plot.map, "An inn", shared=True)


def plant(plot):
    gm, mark = plot.gm, plot.mark
    cellars = new_map(gm, mark("hiddenmap"), picture=painted(60, 40), shown=False)
    pins = [
        new_pin(gm, cellars, mark("pinofhiddenmap"), shared=True, leads_to=plot.map.id),
        new_pin(gm, plot.map, mark("hiddenpin")),
        new_pin(gm, plot.map, mark("bobspin"), "70,70"),
        new_pin(plot.bob, plot.map, mark("ownpin"), "40,90"),
    ]
    gm.do("show-pin", pin=pins[2].id, readers=[plot.bob.seat])
    gm.do("write-pin", pin=plot.pin.id, label=plot.pin.name, leads_to=cellars.id)
    plot.hidden_ids += [cellars.id, cellars.picture, *(pin.id for pin in pins)]
    plot.addresses += [
        gm.url("map", cellars.id),
        gm.url("map-tile", cellars.id, cellars.picture, 0, 0, 0),
        gm.url("act", "write-pin") + f"?pin={pins[1].id}",
        *(gm.url("map", plot.map.id) + f"?at={pin.id}" for pin in (plot.pin, pins[1])),
    ]


def scenes(game, gm, player):
    if game != "fukai":
        return
    sheet = new_map(gm, picture=painted(), on_table=True)
    pin, own = new_pin(gm, sheet), new_pin(player, sheet, "Le gué", "60,60")
    of_pin = (gm.url("act", name) + f"?pin={pin.id}" for name in ("show-pin", "write-pin"))
    yield gm, gm.url("maps") + "?all", gm.url("map", sheet.id) + f"?at={pin.id}", *of_pin
    hidden = new_map(gm, "Les caves", shown=False)
    yield (
        gm,
        gm.url("act", "put-map-up") + f"?map={sheet.id}",
        gm.url("act", "show-map") + f"?map={hidden.id}",
    )
    yield player, player.url("map", sheet.id) + f"?at={own.id}"
    gm.do("put-map-away", map=sheet.id)


def offers(board, chance):
    """For random play, which cannot click on a map. A new pin is revealed by a move of its own."""
    yield "write-map", [{}]
    for sheet in board.all(Map):
        point = f"{chance.randrange(101)},{chance.randrange(101)}"
        query = {"map": sheet.id, "point": point, "page": ""}
        for name in ("write-pin", "point-at", *OF_A_MAP.split()):
            yield name, [query | {"shared": ""} if board.is_gm else query]
        pins = [query | {"pin": pin.id} for pin in placed(board, Pin, sheet.id)]
        for name in ("move-pin", "delete-pin", "show-pin"):
            yield name, pins
