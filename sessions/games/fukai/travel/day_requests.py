"""The request that goes with a day's step, kept in line with the journey and who is on it."""

from msgspec.structs import replace

from campaigns.codec import JsonObject, encode
from rules import fukai
from rules.fukai import Step
from sessions.frame.actions.rolling import roll_named
from sessions.frame.journal.board import Board
from sessions.frame.journal.play import Play
from sessions.frame.requests.asking import request_roll
from sessions.frame.requests.state import Request, Visibility
from sessions.games.fukai.sheet.bag import bag_of
from sessions.games.fukai.terms import terms_of
from sessions.games.fukai.towns.state import local_tables
from sessions.games.fukai.travel.state import Trip, this_morning, travellers
from sessions.games.fukai.typed import tables_at

CONDITION_ROLL = "travel-condition"
STEP_ROLL = "travel-step"


def open_prompt(board: Board) -> Request | None:
    requests = board.all(Request)
    return next((r for r in requests if r.action in (CONDITION_ROLL, STEP_ROLL)), None)


def awaited(board: Board, trip: Trip) -> tuple[str, ...]:
    """The travellers who have to roll now."""
    if trip.paused:
        return ()
    with board.calmly():
        party = travellers(board)
        waiting = fukai.waiting_for(this_morning(board, trip), party)
    return tuple(who for who in party if who in waiting)


def inn_is_open(board: Board, trip: Trip) -> bool:
    party, journey = travellers(board), trip.journey
    if journey.step != Step.CAMP or not journey.in_town:
        return False
    return fukai.inn_is_open(journey, party, local_tables(board), bag=bag_of(board))


def is_prompted(board: Board, trip: Trip) -> bool:
    """Whether exactly those who have to roll are being asked to."""
    request = open_prompt(board)
    if request is None or request.terms["moment"] != trip.moment:
        return False
    return set(filter(request.awaits, request.asked)) == set(awaited(board, trip))


def prompt(play: Play, trip: Trip, *, camping: bool = False) -> None:
    """Ask those who have to roll now. A night in town waits for the GM, unless `camping`.

    A request that still suits is kept, and with it the help already given.
    """
    request, asked = open_prompt(play), awaited(play, trip) if trip.open else ()
    current = request is not None and request.terms["moment"] == trip.moment
    if request and current and asked and request.action == CONDITION_ROLL:
        if not is_prompted(play, trip):
            answered = filter(request.answered.get, request.asked)
            play.put(replace(request, asked=(*answered, *asked)))
    elif request and current and request.asked == asked:
        play.put(replace(request, terms={**request.terms, **encode(_terms(play, trip))}))
    else:
        if request:
            play.put(replace(request, closed=True))
        if asked and (camping or current or not inn_is_open(play, trip)):
            _ask(play, trip, asked)


def _ask(play: Play, trip: Trip, asked: tuple[str, ...]) -> None:
    name = CONDITION_ROLL if trip.journey.step == Step.CONDITION else STEP_ROLL
    request_roll(
        play,
        roll_named(play.campaign.game, name),
        [character for character in play.present if character.public_id in asked],
        _terms(play, trip),
        visibility=Visibility.ALL,
        group=trip.group,
        author="",
        cancellable=False,
    )


def _terms(board: Board, trip: Trip) -> JsonObject:
    """They hold no difficulty: the roll reads it from the journey and tables as they then are."""
    journey, tables = trip.journey, tables_at(board)
    attempt = fukai.Attempt(
        fukai.step_attributes(journey, journey.step, tables), None, journey.step
    )
    return {**terms_of(attempt, tables), "moment": trip.moment, "day": journey.day}
