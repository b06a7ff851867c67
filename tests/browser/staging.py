"""Play on from the demo, pausing wherever a form appears that the demo's last moment lacks.

Each scene yields a person and the addresses that they should look at just then.
"""

from dataclasses import replace
from fractions import Fraction

from campaigns import membership, seat_requests
from rules import fukai
from sessions.frame.requests.state import Request
from sessions.games.fukai.travel.leg_fields import as_fields
from sessions.games.reves.chase.state import Pursuit
from tests.cast import Person
from tests.factories import make_character
from tests.guards.groups import rolled_back


def _clear_requests(gm):
    for request in gm.board.all(Request):
        if request.cancellable:
            gm.do("cancel-request", request=request.id)


def _answer(gm, faces):
    request = gm.board.all(Request)[-1]
    waiting = next(filter(request.awaits, request.asked))
    gm.do(request.action, faces=faces, request=request.id, character=waiting)


def _sheet_choices(gm, player, model):
    sheet = replace(model.sheet, may_raise=True, must_suffer=True, levels_due=1, spells={}, pe=5)
    hero = make_character(player.seat, "Zoé", sheet)
    gm.do("add-item", character=hero, row="antidote_herb")
    gm.do("add-spell", character=hero, label="Calme", cost=1, attribute="ESP", steps=-1)
    gm.do("cast", character=hero, spell=next(iter(gm.sheet(hero).spells)), target=hero)
    gm.do("inflict", character=hero, status="poisoned")
    yield gm, gm.url("sheet", hero.public_id)


def _journey(gm, hero):
    gm.do("end-journey")
    yield gm, gm.url("act", "new-day"), gm.url("act", "plan-journey")
    route = as_fields([fukai.Leg("plain", Fraction(1), town=True), fukai.Leg("plain", Fraction(9))])
    gm.do("plan-journey", transport="on_foot", **route)
    yield gm, gm.url("act", "begin-day")
    gm.do("begin-day")
    with rolled_back():
        for _ in gm.board.all(Request)[-1].asked:
            _answer(gm, "1 1")
        yield gm, gm.url("act", "choose-for-players")
    while gm.board.all(Request):
        yield gm, gm.url("table")
        _answer(gm, "3 4")
    yield gm, gm.url("act", "inn")
    gm.do("problem", problem="rockfall", characters=[hero])
    yield gm, gm.url("table")


def fukai_scenes(gm, player):
    hero, other, *_ = gm.board.party
    _clear_requests(gm)
    yield from _journey(gm, hero)
    gm.do("ask", characters=[other], common="climb", level="hard")
    gm.do("ask-initiative", characters=[hero])
    yield player, player.url("table")
    _answer(gm, "1 2")
    player.do("oppose", character=hero, opponent=other, common="climb")
    yield Person(other.seat), gm.url("table")
    yield gm, gm.url("table")
    _answer(gm, "2 3")
    _answer(gm, "2 3")
    yield gm, gm.url("table")
    yield from _sheet_choices(gm, player, hero)


def histoire_veritable_scenes(gm, player):
    target, lawyer, _ = gm.board.party
    blow = {"weapon": "blade", "difficulty": "impossible", "dice": [6]}
    gm.do("attack", character=lawyer, target=target, **blow)
    yield gm, gm.url("table")


def reves_scenes(gm, player):
    hero, _, fighter = gm.board.party
    gm.do("chase-move", role="quarry", move="keep")
    yield gm, gm.url("table")
    for role in ("quarry", "pursuer"):
        gm.do("chase-order", role=role, order="hold")
    for action in ("duel", "initiative", "strike", "shoot"):
        gm.do(action, character=fighter, opponent=hero)
    yield gm, gm.url("table")
    gm.do("chase-end", chase=gm.board.one(Pursuit).id)
    yield gm, gm.url("act", "chase")
    yield from _housekeeping(gm, fighter)
    yield from _waiting_seat(gm, player)


def _housekeeping(gm, character):
    """The same in every game."""
    yield gm, f"{gm.url('act', 'star')}?event={gm.log[-1].id}"
    gm.do("retire", character=character)
    gm.do("close-session")
    yield gm, gm.url("sheet", character.public_id), gm.url("act", "open-session")


def _waiting_seat(gm, player):
    waiting = membership.add_seat(gm=gm.seat, name="Mamie")
    yield player, player.url("ask-for-seat")
    seat_requests.ask(member=player.seat, wanted=waiting)
    yield gm, f"{gm.url('merge-seats')}?seat={waiting.public_id}&seat={player.seat.public_id}"


SCENES = {
    "fukai": fukai_scenes,
    "histoire_veritable": histoire_veritable_scenes,
    "reves": reves_scenes,
}
