"""The picture of a chase: a road for each vehicle of the smaller side, with its rivals."""

from django.utils.translation import gettext

from rules.reves import Brink, Ending, Order, Phase, Role
from rules.reves.hunt import PARTINGS, Hunt, Pair
from sessions.frame.screens.panels import Context
from sessions.games.reves.chase.state import Race
from sessions.games.reves.chase.words import TRACK

LIVERIES = 4
LANES = 3


def _collides(pair: Pair) -> bool:
    return pair.chase.phase is Phase.COLLISION or pair.chase.ending is Ending.CRASHED


def place(pair: Pair) -> str:
    """How far apart the two stand on the track."""
    chase = pair.chase
    if _collides(pair) or chase.ending is Ending.CAUGHT:
        return Brink.COLLISION
    return Brink.ESCAPE if chase.ending in PARTINGS else chase.distance


def livery(hunt: Hunt, key: str) -> str:
    """The classes that give a vehicle its colour, on the road and on its card."""
    role = hunt.role(key)
    mates = [one for one in hunt.keys if hunt.role(one) is role]
    return f"{role} livery-{mates.index(key) % LIVERIES}"


def _craft(race: Race, key: str) -> Context:
    side = race.hunt.side(key)
    return {
        "key": key,
        "livery": livery(race.hunt, key),
        "kind": side.vehicle.kind,
        "wreck": side.vehicle.destroyed,
        "fires": side.order is Order.FIRE,
    }


def _label(race: Race, pair: Pair) -> str:
    distance = gettext("Distance: %(distance)s") % {"distance": TRACK[place(pair)]}
    names = ", ".join(map(race.name, pair.keys))
    return f"{names}. {distance}" if race.crowded else distance


def _road(race: Race, key: str, pairs: list[Pair]) -> Context:
    places = [place(pair) for pair in pairs]
    rivals = [
        {
            **_craft(race, pair.rival(key)),
            "place": where,
            "lane": places[:number].count(where) % LANES,
        }
        for number, (pair, where) in enumerate(zip(pairs, places, strict=True))
    ]
    anchor = _craft(race, key)
    return {
        "anchor": anchor,
        "crafts": [*reversed(rivals), anchor],
        "collides": any(map(_collides, pairs)),
        "label": "; ".join(_label(race, pair) for pair in pairs),
    }


def course(race: Race) -> Context:
    """Seen from the pursuers, unless they outnumber their quarries."""
    hunt = race.hunt
    pairs = hunt.running or tuple(p for p in hunt.pairs if p.chase.turn == hunt.turn)
    role = min(Role, key=lambda role: len({pair.key(role) for pair in hunt.pairs}))
    anchors = dict.fromkeys(pair.key(role) for pair in pairs)
    here = {place(pair) for pair in pairs}
    return {
        "astern": role is Role.QUARRY,
        "roads": [
            _road(race, key, [pair for pair in pairs if key in pair.keys]) for key in anchors
        ],
        "track": [(key, word, key in here) for key, word in TRACK.items()],
    }
