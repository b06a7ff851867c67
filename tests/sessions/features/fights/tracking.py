"""Reading the tracker as a person gets it, and changing the board under it."""

from dataclasses import replace

from sessions.features.characters.roster import record_edit
from sessions.features.fights import tracker
from sessions.features.fights.places import places
from sessions.frame.actions.undoing import Undo
from sessions.frame.journal.storage import playing


def faces(total):
    return [total // 2, total - total // 2]


def panel(person):
    board = person.board
    heading = tracker.heading.context(board, "")
    return heading and {**heading, "places": list(places(board).values())}


def lines(person):
    """Each fighter's, in order."""
    board = person.board
    fighters = (one for place in places(board).values() for one in place.fighters)
    return [tracker.fighter.context(board, one.public_id) for one in fighters]


def order(person):
    return [place.name for place in panel(person)["places"]]


def turn(person):
    """The round, whose turn it is, and who is next."""
    shown = panel(person)
    return shown["round"], *(shown[key] and shown[key].name for key in ("current", "next"))


def play_turns(gm, count):
    """Whose turns they are, as "round name"."""
    played = []
    for _ in range(count):
        gm.do("next-turn")
        played.append("{} {}".format(*turn(gm)))
    return played


def set_pv(gm, character, pv):
    with playing(gm.board.seat) as play:
        found = play.find(character.public_id)
        found.sheet = replace(found.sheet, pv=pv)
        record_edit(play, found)


def entry(gm, kind, name=None):
    """The newest of that kind which still stands."""
    found = (one for one in gm.log if one.kind == kind and not one.undone)
    return next(one for one in found if name is None or one.facts.who.name == name)


def undo_with_dependents(gm, chosen):
    """Returns the kinds of what went with it."""
    form = Undo(gm.board, query={"event": chosen.id})
    gm.do("undo", event=chosen.id, also=form.fingerprint())
    return [event.kind for event in form.dependents]


def watching(person):
    screen = person.screen()
    screen.receive()
    return screen
