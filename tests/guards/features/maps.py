from sessions.features.maps.state import Map
from sessions.features.notebook.links import resolve
from tests.sessions.features.maps.charting import new_map, new_pin, painted

MEMBERS = "maps map map-card map-list map-picture map-tile"
NO_PAGE = "map-card map-list map-picture map-tile"
PLAYERS_ACTIONS = {None: "write-pin move-pin delete-pin point-at"}
GM_ACTIONS = {None: "write-map show-map hide-map put-map-up put-map-away delete-map show-pin"}
