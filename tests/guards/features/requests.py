from sessions.frame.requests.state import Request

GM_ACTIONS = {None: "roll-for-all reveal-request put-request-away"}


def scenes(game, gm, player):
    """Answered in secret, so that the GM's card stays with its results."""
    gm.do("ask", characters=gm.board.standing(gm.board.present), **CHECKS[game], visibility="blind")
    yield player, player.url("table")
    gm.do("roll-for-all", request=gm.board.all(Request)[-1].id)
    yield gm, gm.url("table")


CHECKS = {
    "fukai": {"common": "notice", "level": "medium"},
    "histoire_veritable": {"basis": "PER"},
    "reves": {"characteristic": "agility"},
}
