"""The chase on everyone's screen, built from what each seat may know."""

from fractions import Fraction

from django.utils.translation import gettext

from campaigns.reves.terms import DIFFICULTIES
from characters.reves.sheet import solidity_gauge
from rules import reves
from rules.reves import Order, Phase, Role
from sessions.frame.journal.board import Board
from sessions.frame.journal.visibility import plays
from sessions.frame.screens.panels import EVERY_PAGE, Context, panel
from sessions.games.reves.chase.state import Pursuit, Race
from sessions.games.reves.chase.words import ORDERS, ROLES, TRACK, ending_words, move_words
from sessions.games.reves.throws import TRAITS
from sessions.games.reves.typed import tables_at


def _readable(race: Race, *characters: str) -> bool:
    """Whether the reader's chase holds their true ratings, from which odds can be drawn."""
    return race.board.is_gm or not any(map(race.secret, characters))


def _person(board: Board, public_id: str) -> str:
    return found.name if (found := board.find(public_id)) else ""


def _chance(race: Race, role: Role) -> Fraction | None:
    """Of winning the duel; or of the side's own throw succeeding, in any other phase."""
    tables = tables_at(race.board)
    if race.chase.phase is Phase.DUEL:
        known = _readable(race, *(crew.pilot for crew in race.pursuit.crews.values()))
        fresh = not race.faces
        return reves.pursuit_odds(race.chase, tables)[role] if known and fresh else None
    if race.secret_throw(role) and not race.board.is_gm:
        return None
    stake = reves.throw_stakes(race.chase, tables)[role]
    return reves.success_chance(stake.rating, stake.difficulty, tables)


def _moves(race: Race, role: Role) -> list[Context]:
    return [
        {"key": move, "label": move_words(move, reached, role), "reached": reached}
        for move, reached in reves.destinations(race.chase).items()
    ]


def _orders(race: Race, role: Role) -> list[Context]:
    ours, theirs = race.pursuit.crews[role], race.pursuit.crews[role.other]
    odds = reves.order_odds(race.chase, role, tables_at(race.board))
    known = {
        Order.FIRE: _readable(race, ours.gunner),
        Order.EVADE: _readable(race, ours.pilot, theirs.gunner),
    }
    return [
        {"key": order, "label": ORDERS[order], "chance": odds[order] if known.get(order) else None}
        for order in Order
        if not (order is Order.FIRE and race.vacancy(role, "gunner"))
    ]


def _call(race: Race, role: Role) -> Context:
    """What the side is awaited for, with buttons for those who may act for it."""
    board, actor, phase = race.board, race.actor(role), race.chase.phase
    throws = role in race.throwing
    if not (throws or role in race.chase.awaited):
        return {}
    if vacancy := race.vacancy(role, race.post(role)):
        return {"vacancy": vacancy, "mine": board.is_gm}
    owner = board.rows.seats.get(actor.seat_id or 0) if actor else None
    unattended = owner is None or owner.user_id is None
    call = {
        "actor": actor.name if actor else "",
        "trait": TRAITS[race.trait(role)] if throws else "",
        "mine": (owner is not None and owner.pk == board.seat.pk) or (board.is_gm and unattended),
    }
    if not (actor and plays(board.seat, actor)):
        return call
    if throws:
        return call | {"throws": True, "chance": _chance(race, role)}
    if phase is Phase.MOVE:
        return call | {"moves": _moves(race, role)}
    return call | {"orders": _orders(race, role), "unarmed": race.vacancy(role, "gunner")}


def _side(race: Race, role: Role, call: Context) -> Context:
    board, crew, side = race.board, race.pursuit.crews[role], race.chase.side(role)
    return {
        "role": role,
        "title": ROLES[role],
        "name": race.name(role),
        "kind": side.vehicle.kind,
        "wreck": side.vehicle.destroyed,
        "pilot": _person(board, crew.pilot),
        "gunner": _person(board, crew.gunner) if crew.gunner != crew.pilot else "",
        "solidity": solidity_gauge(side.vehicle, tables_at(board))
        if _readable(race, crew.owner)
        else None,
        "leads": race.chase.leader is role and not race.chase.over,
        "order": ORDERS[side.order] if side.order and not race.chase.over else "",
        "fires": side.order is Order.FIRE and not race.chase.over,
        "faces": race.faces.get(role, ()),
        "call": call,
    }


def _place(race: Race) -> str:
    """Where the quarry stands on the track."""
    chase = race.chase
    if chase.phase is Phase.COLLISION or chase.ending is reves.Ending.CRASHED:
        return reves.Brink.COLLISION
    gone = chase.ending in {reves.Ending.ESCAPED, reves.Ending.BROKE_OFF}
    return reves.Brink.ESCAPE if gone else chase.distance


def _headline(race: Race) -> str:
    chase = race.chase
    match chase.phase:
        case Phase.DUEL:
            return gettext("The pilots’ duel")
        case Phase.MOVE if chase.leader:
            return gettext("%(name)s chooses the distance") % {"name": race.name(chase.leader)}
        case Phase.COLLISION:
            return gettext("Collision! Each vehicle checks its Solidity")
        case Phase.ORDERS:
            return gettext("Fire, evade or hold?")
        case Phase.FIRE:
            return gettext("Open fire!")
    victor = race.name(chase.victor) if chase.victor else ""
    return ending_words(chase.ending, victor, chase.victor)


@panel("chase", "sessions/reves/panels/chase.html", page=EVERY_PAGE, order=20, personal=True)
def chase(board: Board, subject: str) -> Context | None:
    pursuit = board.one(Pursuit)
    if pursuit is None:
        return None
    race = Race(board, pursuit)
    calls, place = {role: _call(race, role) for role in Role}, _place(race)
    return {
        "id": pursuit.id,
        "moment": race.moment,
        "turn": race.chase.turn,
        "over": race.chase.over,
        "duel": race.chase.phase is Phase.DUEL,
        "headline": _headline(race),
        "place": place,
        "place_name": TRACK[place],
        "track": list(TRACK.items()),
        "fire": DIFFICULTIES[reves.fire_difficulty(race.chase)],
        "sides": [_side(race, role, call) for role, call in calls.items()],
        "calls": any(call.get("mine") for call in calls.values()),
        "several": sum("throws" in call for call in calls.values()) > 1,
    }
