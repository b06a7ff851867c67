"""The journey on everyone's screen: the picture, the day's steps, and the next thing to do."""

from rules import fukai
from rules.fukai import Step
from sessions.features.maps.state import Map
from sessions.frame.journal.board import Board
from sessions.frame.screens.panels import Context, panel
from sessions.games.fukai.condition import has_rolled
from sessions.games.fukai.held_conditions import held_rolls
from sessions.games.fukai.sheet.bag import bag_of
from sessions.games.fukai.towns.state import local_tables
from sessions.games.fukai.travel import wording
from sessions.games.fukai.travel.aboard import BEFORE_MOVING, aboard, ship_of
from sessions.games.fukai.travel.auto_days import choosers, days_left, waiting_for_choices
from sessions.games.fukai.travel.day_requests import awaited
from sessions.games.fukai.travel.next_step import OBSTACLES, next_thing
from sessions.games.fukai.travel.problem_rolls import unanswered
from sessions.games.fukai.travel.route_picture import Picture
from sessions.games.fukai.travel.state import Trip, travellers
from sessions.games.fukai.typed import tables_at


def overview(board: Board, trip: Trip) -> Context:
    journey, tables = trip.journey, tables_at(board)
    return {
        "trip": trip,
        "journey": journey,
        "title": wording.title_of(trip),
        "picture": Picture(trip, tables, "route"),
        "covered": wording.km(journey.position),
        "length": wording.km(journey.length) if trip.sight is None else wording.UNKNOWN,
        "transport": wording.transport_name(trip, tables),
        "map": board.piece(Map, trip.way.map) if trip.way else None,
    }


def _steps(journey: fukai.Journey) -> list[Context]:
    now = list(Step).index(journey.step)
    return [
        {"label": label, "done": rank < now, "current": rank == now}
        for rank, label in enumerate(wording.STEPS.values())
    ]


def _today(board: Board, trip: Trip) -> Context:
    """Only for a journey that nothing blocks: it reads the tables' rows."""
    journey, tables, party = trip.journey, tables_at(board), travellers(board)
    waiting = [who.name for who in choosers(board, trip)]
    role = fukai.ROLE_OF_STEP.get(journey.step)
    return {
        "landscape": wording.landscape_name(trip, journey.landscape, tables),
        "weather": wording.weather_name(journey.weather, tables),
        "weathers": wording.weather_choices(tables),
        "difficulty": fukai.day_difficulty(journey, tables),
        "bedding": fukai.everyone_has_bedding(journey, party, bag_of(board), aboard(board, trip)),
        "bill": fukai.inn_bill(party, local_tables(board) if journey.in_town else tables),
        "place": wording.place_here(trip),
        "rollers": ", ".join(
            board.character(who, board.present).name for who in awaited(board, trip)
        ),
        "role": role and wording.ROLES[role],
        "choices": waiting and waiting_for_choices(waiting),
        "days_asked": max(0, trip.until - journey.day + 1),
        "days_left": days_left(trip, tables),
    }


def _problems(board: Board) -> list[tuple[str, str]]:
    """Each problem left unanswered, and by whom."""
    names: dict[tuple[str, str], list[str]] = {}
    for request, character in unanswered(board):
        names.setdefault((request.id, str(request.terms["label"])), []).append(character.name)
    return [(label, ", ".join(who)) for (_id, label), who in names.items()]


def _held_conditions(board: Board, journey: fukai.Journey) -> list[tuple[str, str]]:
    """The hidden rolls that the day will ask for again, unless the GM reveals them first."""
    if not board.is_gm or journey.step not in (Step.DAWN, Step.CONDITION):
        return []
    return held_rolls(board, [c for c in board.present if not has_rolled(board, c)])


def _places_reached(trip: Trip) -> list[str]:
    """The pin where the party stands, after those that it has passed today."""
    way, journey = trip.way, trip.journey
    if way is None or not journey.position:
        return []
    woke = trip.woke_at(journey.day)
    reached = (
        track.pin
        for track, _, end in way.spans()
        if woke < end < journey.position or end == journey.position
    )
    return list(dict.fromkeys(filter(None, reached)))


def leading(board: Board, trip: Trip) -> Context:
    thing, journey = next_thing(board, trip), trip.journey
    holders = {character.public_id: character.name for character in board.present}
    return {
        **overview(board, trip),
        "next": thing,
        "ship": ship_of(board, trip),
        "obstacle": OBSTACLES.get(thing),
        "problems": _problems(board),
        "held": _held_conditions(board, journey),
        "steps": _steps(journey),
        "roles": [
            (n, holders.get(journey.roles.holder(role))) for role, n in wording.ROLES.items()
        ],
        "today": None if thing in OBSTACLES else _today(board, trip),
        "has_begun": journey.day > 1 or journey.step != Step.DAWN,
        "places": _places_reached(trip) if board.is_gm else [],
        "may_turn_back": trip.way and 0 < journey.position <= trip.way.length,
        "may_halt": journey.step in BEFORE_MOVING,
        "may_stay": journey.in_town and journey.step in BEFORE_MOVING,
    }


@panel("journey", "sessions/fukai/travel/panel.html", order=20)
def on_the_table(board: Board, subject: str) -> Context | None:
    trip = board.one(Trip)
    with board.calmly():
        return leading(board, trip) if trip else None


@panel("journey-whole", "sessions/fukai/travel/whole.html", page="journey")
def in_full(board: Board, subject: str) -> Context:
    trip = board.one(Trip)
    with board.calmly():
        return leading(board, trip) if trip else {}
