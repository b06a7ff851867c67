from sessions.features.fights.game_rules import fight_of

PLAYERS_ACTIONS = {
    None: "end-turn delay-turn",
    "fukai": "initiative",
    "reves": "initiative answer-initiative roll-initiative",
}
GM_ACTIONS = {
    None: "ask-initiative next-turn undo-turn end-fight move-fighter remove-fighter "
    "disclose-health group-attack add-timed-effect end-timed-effect"
}


def plant(plot):
    """A hidden fighter bears an effect, in the fight under way or in one of its own."""
    gm, lurker, alone = plot.gm, plot.lurker, fight_of(plot.gm.board) is None
    gm.do("ask-initiative", others=[lurker])
    gm.do("add-timed-effect", character=lurker, label=plot.mark("effect"), rounds=9)
    if alone:
        gm.do("next-turn")
        gm.do("end-fight")


def scenes(game, gm, player):
    if fight_of(gm.board):
        gm.do("end-fight")
    fighter = gm.board.standing(gm.board.party)[0]
    gm.do("ask-initiative", characters=[fighter], others=gm.board.cast[:2])
    yield gm, gm.url("table")
    if fighter.public_id not in fight_of(gm.board).totals:
        gm.do({"fukai": "initiative", "reves": "roll-initiative"}[game], character=fighter)
    gm.do("next-turn")
    gm.do("add-timed-effect", character=fighter, label="Ébloui", rounds=2)
    yield gm, gm.url("table")
    yield player, player.url("table")
    gm.do("end-fight")
