from fractions import Fraction

from rules.fukai import Leg
from sessions.games.fukai.ship.state import PartyShip
from sessions.games.fukai.travel.leg_fields import as_fields
from tests.guards.groups import rolled_back
from tests.sessions.features.test_roster import picture

MEMBERS = "ship-picture"
ONE_GAME = {"ship-picture": "fukai"}
NO_PAGE = "ship-picture"
PLAYERS_ACTIONS = {"fukai": "repair-ship dock-ship"}
GM_ACTIONS = {"fukai": "add-ship edit-ship part-with-ship stay-for-repairs"}


def _ship(gm):
    gm.post("act", "add-ship", label="Le Héron", transport="mount", resistance=3, picture=picture())
    return gm.board.all(PartyShip)[-1]


def furnish(group):
    return {"ship_picture": _ship(group.gm).picture if group.game == "fukai" else "none"}


def scenes(game, gm, player):
    if game != "fukai":
        return
    ship = _ship(gm).id
    gm.do("add-item", character=f"hold-{ship}", row="tent")
    forms = (gm.url("act", name) + f"?ship={ship}" for name in ("edit-ship", "part-with-ship"))
    yield gm, gm.url("journey"), gm.url("act", "add-ship"), *forms
    yield player, player.url("act", "repair-ship") + f"?ship={ship}"
    with rolled_back():
        gm.do("end-journey")
        route = as_fields([Leg("plain", Fraction(90))])
        gm.do("plan-journey", transport="mount", ship=ship, **route)
        yield gm, gm.url("act", "stay-for-repairs")
    gm.do("part-with-ship", ship=ship, lose_hold=True)
