from sessions.games.reves.chase.state import Pursuit

GM_ACTIONS = {"reves": "chase-join chase-leave"}


def scenes(game, gm, player):
    if game != "reves" or not (pursuit := gm.board.one(Pursuit)):
        return
    yield gm, *(gm.url("act", name) + f"?chase={pursuit.id}" for name in GM_ACTIONS[game].split())
