from sessions.games.reves.chase.state import Pursuit
from tests.guards.groups import rolled_back

GM_ACTIONS = {"reves": "chase-join chase-leave"}


def scenes(game, gm, player):
    if game != "reves" or not (pursuit := gm.board.one(Pursuit)):
        return
    yield gm, *(gm.url("act", name) + f"?chase={pursuit.id}" for name in GM_ACTIONS[game].split())
    with rolled_back():
        gm.do("chase-end", chase=pursuit.id)
        crews = {role: pursuit.crews[role] for role in ("pursuer", "quarry")}
        gm.do("chase", **{role: f"{crew.owner}:{crew.vehicle}" for role, crew in crews.items()})
        yield gm, gm.url("act", "chase-roll")
