from sessions.features.fireside.talk import comments_for
from sessions.models.fireside import Card
from tests.sessions.features.fireside.talking import comment, fill, last_session

MEMBERS = "fireside"
PLAYERS_ACTIONS = {
    None: "fill-card skip-card remove-card react comment edit-comment remove-comment"
}


def set_scene(plot):
    plot.gm.do("note", text="Rain falls.")
    plot.talked_of = plot.gm.log[0]
    comment(plot.alice, plot.talked_of, "At last.")


def plant(plot):
    """Talk under entries that she cannot see, one as a favourite, and a wish for the GM."""
    gm, bob, mark = plot.gm, plot.bob, plot.mark
    bob.do("note", text="Aside.", hidden=True)
    aside = bob.log[0]
    gm.do("dice", notation="d6", visibility="hidden")
    for person, entry, word in ((bob, aside, "asidetalk"), (gm, gm.log[0], "rolltalk")):
        plot.hidden_ids.append(comment(person, entry, mark(word)))
        person.do("react", event=entry.id, feeling="laugh")
    fill(bob, favourite=aside.id, wish=mark("wish"), wish_for_gm=True)
    talk = gm.url("fireside")
    plot.addresses += [talk, f"{talk}?session={last_session(gm).public_id}"]


def scenes(game, gm, player):
    if game != "reves":
        return
    player.do("dice", notation="d6")
    roll, session = player.log[0], last_session(gm).public_id
    comment(player, roll, "Quel jet !")
    player.do("react", event=roll.id, feeling="flame")
    gm.do("dice", notation="d6", visibility="hidden")
    gm.do("close-session")
    yield player, player.url("table"), f"{player.url('act', 'fill-card')}?session={session}"
    fill(player, favourite=roll.id, voice="J’ai volé.", wish="Un port.", wish_for_gm=True)
    yield (
        gm,
        gm.url("table"),
        gm.url("recap", session),
        gm.url("entry", roll.id),
        gm.url("fireside"),
    )
    gm.do("open-session")


def offers(board, chance):
    sessions = [{"session": one.public_id} for one in board.campaign.game_sessions.all()]
    yield "fill-card", sessions[-2:]
    yield "skip-card", sessions[-2:]
    cards = Card.objects.filter(session__campaign=board.campaign).order_by("pk")
    yield "remove-card", [{"session": c.session.public_id, "seat": c.seat.public_id} for c in cards]
    comments = [{"comment": one.public_id} for one in comments_for(board.seat)]
    yield "edit-comment", comments
    yield "remove-comment", comments
