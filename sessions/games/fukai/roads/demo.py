"""The scale and the roads of the demonstration's map, through the real actions."""

from collections.abc import Mapping

from django.utils.translation import gettext

from campaigns.forms.typed import Posted
from campaigns.models import Seat
from rules import fukai
from sessions.features.demo import do
from sessions.features.maps.state import Map, Pin
from sessions.frame.journal.board import Board
from sessions.games.fukai.roads.network import Network

WIDTH_KM = 225
NO_CARTS = ("on_foot", "mount")
# The two ends, the bends, then each stretch's landscape and its length if it is not measured.
ROADS: tuple[tuple[str, str, str, dict[str, int | None]], ...] = (
    ("valley", "ford", "18,66 25,65", {"steppe": 45}),
    ("ford", "salt-well", "36,66 40,60", {"steppe": 15, "desert": 20}),
    ("salt-well", "forest", "51,56 58,49", {"toxic_forest_edge": 40}),
    ("forest", "highmill", "73,44 80,36", {"mountain": 30}),
    ("valley", "heron", "13,54 17,49", {"plain": None}),
    ("heron", "beacon", "24,40 28,33", {"steppe": None}),
    ("beacon", "salt-well", "36,40 38,49", {"steppe": None, "desert": None}),
    ("beacon", "ruins", "40,25 48,25", {"hills": 75}),
    ("ruins", "pass", "62,18 69,21", {"hills": 80}),
    ("pass", "highmill", "81,22 83,28", {"rocky_ground": 60}),
    ("ford", "pillars", "38,76 48,80", {"steppe": None, "desert": None}),
    ("salt-well", "pillars", "48,66 53,71", {"desert": None}),
    ("pillars", "harbour", "65,82 73,79", {"plain": None, "marsh": None}),
    ("harbour", "highmill", "86,69 89,56 88,44", {"plain": None, "hills": None}),
    ("pillars", "camp", "62,71 68,67", {"rocky_ground": None}),
    ("forest", "nest", "64,42", {"toxic_forest_heart": None}),
)


def draw_roads(gm: Seat, sheet: Map, pins: Mapping[str, Pin]) -> None:
    do(gm, "map-scale", map=sheet.id, points="0,50 100,50", distance=WIDTH_KM, sky="open_sky")
    for start, end, bends, stretches in ROADS:
        fields: dict[str, Posted] = {"start": pins[start].id, "end": pins[end].id, "bends": bends}
        for number, (landscape, length) in enumerate(stretches.items(), 1):
            fields |= {f"landscape-{number}": landscape, f"length-{number}": length}
            fields[f"transports-{number}"] = NO_CARTS if landscape == "mountain" else ()
        do(gm, "write-road", map=sheet.id, **fields)
    shortcut: dict[str, Posted] = {
        "start": pins["salt-well"].id,
        "end": pins["highmill"].id,
        "bends": "54,62 64,60 76,55 83,45",
        "landscape-1": "rocky_ground",
        "length-1": 75,
        "label": gettext("The smugglers’ gully"),
    }
    do(gm, "write-road", map=sheet.id, secret=True, **shortcut)


def usual_way(board: Board) -> fukai.Way:
    """From the valley to Highmill, by the first four roads."""
    networks = (Network.whole(board, sheet) for sheet in board.all(Map))
    atlas = next(network.atlas for network in networks if network.roads)
    roads = list(atlas.roads)[:4]
    way = atlas.follow(atlas.standing_at(atlas.roads[roads[0]].start), roads, "mount")
    assert way is not None
    return way
