"""The chase on everyone's screen, built from what each seat may know."""

from fractions import Fraction

from django.utils.translation import gettext

from campaigns.reves.terms import DIFFICULTIES
from characters.reves.sheet import solidity_gauge
from rules import reves
from rules.reves import Order, Phase, Role
from rules.reves.hunt import Fate, Pair
from sessions.frame.journal.board import Board
from sessions.frame.journal.visibility import plays
from sessions.frame.screens.panels import EVERY_PAGE, Context, panel
from sessions.games.reves.chase.outcomes import has_one_ending
from sessions.games.reves.chase.roads import course, livery, place
from sessions.games.reves.chase.state import Pursuit, Race
from sessions.games.reves.chase.words import (
    FATES,
    OVER,
    ROLES,
    TRACK,
    ending_words,
    move_words,
    order_words,
)
from sessions.games.reves.throws import TRAITS
from sessions.games.reves.typed import tables_at


def _readable(race: Race, *characters: str) -> bool:
    """Whether the reader's chase holds their true ratings, from which odds can be drawn."""
    return race.board.is_gm or not any(map(race.secret, characters))


def _person(board: Board, public_id: str) -> str:
    return found.name if (found := board.find(public_id)) else ""


def _duel_chances(race: Race, key: str) -> list[tuple[str, Fraction]]:
    """Of beating each rival who has not thrown yet. A lone rival goes unnamed."""
    pairs = [pair for pair in race.hunt.due if key in pair.keys]
    return [
        (
            race.name(pair.rival(key)) if len(pairs) > 1 else "",
            reves.pursuit_odds(pair.chase, tables_at(race.board))[pair.role(key)],
        )
        for pair in pairs
        if pair.rival(key) not in race.faces
        if _readable(race, *(race.pursuit.crews[one].pilot for one in pair.keys))
    ]


def _throw(race: Race, key: str) -> Context:
    if race.hunt.phase is Phase.DUEL:
        return {"throws": True, "duels": _duel_chances(race, key), "chance": None}
    stake = race.stakes[key]
    chance = reves.success_chance(stake.rating, stake.difficulty, tables_at(race.board))
    return {
        "throws": True,
        "chance": chance if race.board.is_gm or not race.secret_throw(key) else None,
    }


def _moves(role: Role, pairs: list[Pair]) -> list[Context]:
    """The winner's three choices, made alike in each of these pairs."""
    moves: list[Context] = []
    for move in reves.Move:
        reached = {reves.destinations(pair.chase)[move] for pair in pairs}
        label = move_words(move, next(iter(reached)) if len(reached) == 1 else "", role)
        moves.append({"key": move, "label": label, "collides": reves.Brink.COLLISION in reached})
    return moves


def _manoeuvres(race: Race, key: str) -> Context:
    won, role = race.hunt.choices(key), race.hunt.role(key)
    each = [
        {"rival": rival, "name": race.name(rival), "moves": _moves(role, [pair])}
        for rival, pair in won.items()
    ]
    return {
        "moves": _moves(role, list(won.values())),
        "beaten": [race.name(rival) for rival in won] if race.crowded else [],
        "rival": next(iter(won)) if len(won) == 1 else "",
        "each": each if len(each) > 1 else [],
    }


def _orders(race: Race, key: str) -> list[Context]:
    crews, pairs = race.pursuit.crews, race.hunt.choices(key)
    odds = {
        rival: reves.order_odds(pair.chase, pair.role(key), tables_at(race.board))
        for rival, pair in pairs.items()
    }
    shots: list[Context] = [
        {
            "key": Order.FIRE,
            "target": rival,
            "label": order_words(Order.FIRE, race.name(rival) if race.crowded else ""),
            "chance": odds[rival][Order.FIRE] if _readable(race, crews[key].gunner) else None,
        }
        for rival in pairs
        if not race.vacancy(key, "gunner")
    ]
    known = _readable(race, crews[key].pilot, *(crews[rival].gunner for rival in pairs))
    escapes = {chances[Order.EVADE] for chances in odds.values()}
    evade: Context = {
        "key": Order.EVADE,
        "label": order_words(Order.EVADE, ""),
        "chance": min(escapes) if known else None,
        "at_least": len(escapes) > 1,
    }
    return [
        *shots,
        evade,
        {"key": Order.HOLD, "label": order_words(Order.HOLD, ""), "chance": None},
    ]


def _call(race: Race, key: str) -> Context:
    """What the vehicle is awaited for, with buttons for those who may act for it."""
    throws = key in race.throwing
    if not (throws or key in race.hunt.awaited):
        return {}
    board, actor = race.board, race.actor(key)
    if vacancy := race.vacancy(key, race.post(key)):
        return {"vacancy": vacancy, "mine": board.is_gm}
    owner = board.rows.seats.get(actor.seat_id or 0) if actor else None
    unattended = owner is None or owner.user_id is None
    call: Context = {
        "actor": actor.name if actor else "",
        "trait": TRAITS[race.trait(key)] if throws else "",
        "mine": (owner is not None and owner.pk == board.seat.pk) or (board.is_gm and unattended),
    }
    if not (actor and plays(board.seat, actor)):
        return call
    if throws:
        return {**call, **_throw(race, key)}
    if race.hunt.phase is Phase.MOVE:
        return {**call, **_manoeuvres(race, key)}
    return {**call, "orders": _orders(race, key), "unarmed": race.vacancy(key, "gunner")}


def _gaps(race: Race, key: str) -> list[Context]:
    """Each distance is told once, on the pursuer's card. A lone quarry goes unnamed."""
    several = len({pair.quarry for pair in race.hunt.running}) > 1
    return [
        {"name": race.name(pair.quarry) if several else "", "distance": TRACK[place(pair)]}
        for pair in race.hunt.running
        if race.crowded and pair.pursuer == key
    ]


def _standing(race: Race, key: str) -> Context:
    """Where the vehicle is in this turn, or how it left the chase."""
    hunt, crew = race.hunt, race.pursuit.crews[key]
    if fate := hunt.fate(key):
        told = fate is Fate.WRECKED or not has_one_ending(hunt)
        returns = race.board.is_gm and fate is Fate.IDLE and not hunt.over
        return {
            "out": not hunt.over,
            "fate": FATES[fate] if told else "",
            "wreck": fate is Fate.WRECKED,
            "returns": f"{crew.owner}:{crew.vehicle}" if returns else "",
        }
    order, target = hunt.side(key).order, hunt.target(key)
    aim = race.name(target) if target and race.crowded else ""
    return {
        "leads": not race.crowded and hunt.pairs[0].leader == key,
        "order": order_words(order, aim) if order else "",
        "gaps": _gaps(race, key),
        "later": not any(key in pair.keys for pair in hunt.playing),
    }


def _side(race: Race, key: str, call: Context) -> Context:
    board, crew, vehicle = race.board, race.pursuit.crews[key], race.hunt.side(key).vehicle
    gauged = _readable(race, crew.owner) and not vehicle.destroyed
    return {
        "key": key,
        "livery": livery(race.hunt, key),
        "title": ROLES[race.hunt.role(key)],
        "name": race.name(key),
        "pilot": _person(board, crew.pilot),
        "gunner": _person(board, crew.gunner) if crew.gunner != crew.pilot else "",
        "solidity": solidity_gauge(vehicle, tables_at(board)) if gauged else None,
        "faces": race.faces.get(key, ()),
        "call": call,
        **_standing(race, key),
    }


def _headline(race: Race) -> str:
    hunt = race.hunt
    match hunt.phase:
        case Phase.DUEL:
            return gettext("The pilots’ duel")
        case Phase.MOVE if len(hunt.awaited) == 1:
            return gettext("%(name)s chooses the distance") % {"name": race.name(hunt.awaited[0])}
        case Phase.MOVE:
            return gettext("The winners choose the distances")
        case Phase.COLLISION:
            return gettext("Collision! Each vehicle checks its Solidity")
        case Phase.ORDERS:
            return gettext("Fire, evade or hold?")
        case Phase.FIRE:
            return gettext("Open fire!")
    if not has_one_ending(hunt):
        return str(OVER)
    chase = hunt.pairs[0].chase
    return ending_words(chase.ending, race.name(chase.victor) if chase.victor else "", chase.victor)


@panel("chase", "sessions/reves/panels/chase.html", page=EVERY_PAGE, order=20, personal=True)
def chase(board: Board, subject: str) -> Context | None:
    pursuit = board.one(Pursuit)
    if pursuit is None:
        return None
    race = Race(board, pursuit)
    hunt, first = race.hunt, race.hunt.pairs[0]
    keys = sorted(hunt.keys, key=lambda key: (key not in hunt.racing, hunt.role(key)))
    calls = {key: _call(race, key) for key in keys}
    throwing = [key for key, call in calls.items() if "throws" in call]
    npcs = sum(map(race.is_the_gms, throwing))
    return {
        "id": pursuit.id,
        "moment": race.moment,
        "turn": hunt.turn,
        "over": hunt.over,
        "crowded": race.crowded,
        "headline": _headline(race),
        "course": course(race),
        "fire": DIFFICULTIES[reves.fire_difficulty(first.chase)],
        "sides": [_side(race, key, call) for key, call in calls.items()],
        "calls": any(call.get("mine") for call in calls.values()),
        "several": len(throwing) > 1,
        "several_npcs": 1 < npcs < len(throwing),
    }
