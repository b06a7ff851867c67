"""A row of the game tables is not deleted while a road could not be travelled without it."""

from django.utils.translation import gettext

from campaigns.models import Campaign
from sessions.features.maps.state import Map
from sessions.frame.journal.rows import Rows
from sessions.games.fukai.roads.network import whole_roads
from sessions.games.fukai.roads.state import Road


def used_by_roads(campaign: Campaign, table: str) -> dict[str, str]:
    if table not in ("landscapes", "transports"):
        return {}
    rows, used = Rows(campaign), {}
    maps = {piece.public_id: piece.data["name"] for piece in rows.of_kind(Map.kind)}
    for road in whole_roads(rows.of_kind(Road.kind)):
        for stretch in road.link.stretches if road.map in maps else ():
            if table == "landscapes":
                used[stretch.landscape] = maps[road.map]
            elif len(stretch.transports) == 1:
                used[stretch.transports[0]] = maps[road.map]
    words = gettext("A road uses it, on the map “%(name)s”.")
    return {key: words % {"name": name} for key, name in used.items()}
