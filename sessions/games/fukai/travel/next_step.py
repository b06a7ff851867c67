"""The one next thing to do on a journey."""

from enum import StrEnum

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from rules import fukai
from rules.fukai import Step
from sessions.frame.journal.board import Board
from sessions.games.fukai.travel.aboard import aboard, is_stranded
from sessions.games.fukai.travel.day_requests import awaited, inn_is_open, is_prompted, open_prompt
from sessions.games.fukai.travel.state import Trip, travellers
from sessions.games.fukai.typed import tables_at


class Next(StrEnum):
    END = "end"
    MEND_ROUTE = "mend_route"
    MEND_WEATHER = "mend_weather"
    WRECK = "wreck"
    NO_SHIP = "no_ship"
    GATHER = "gather"
    CAST = "cast"
    HALT = "halt"
    BEGIN = "begin"
    CHOOSE_NIGHT = "choose_night"
    RESUME = "resume"
    CHOOSE = "choose"
    ROLL = "roll"


OBSTACLES: dict[Next, StrOrPromise] = {
    Next.END: _("The party has arrived."),
    Next.MEND_ROUTE: _("A landscape or the transport of this journey is no longer in the tables."),
    Next.MEND_WEATHER: _("This journey’s weather is no longer in the tables."),
    Next.WRECK: _("The ship is a wreck. It must be repaired, or the party go on by other means."),
    Next.NO_SHIP: _("The party no longer has this journey’s ship. It needs other means to go on."),
    Next.GATHER: _("Nobody is there to travel: the party has no character present."),
    Next.CAST: _("Someone who held a role has left the party. The role needs a new holder."),
}


def obstacle(board: Board, trip: Trip) -> Next | None:
    """What keeps the party from going on. An undo can bring back a row that has since gone."""
    journey, tables, party = trip.journey, tables_at(board), travellers(board)
    landscapes = {journey.landscape, *(leg.landscape for leg in fukai.legs_ahead(journey))}
    if journey.step == Step.ARRIVED:
        return Next.END
    if journey.transport not in tables.transports or not landscapes <= tables.landscapes.keys():
        return Next.MEND_ROUTE
    if journey.weather not in {fukai.CLEAR, *tables.weather}:
        return Next.MEND_WEATHER
    if not party:
        return Next.GATHER
    if any(journey.roles.holder(role) not in party for role in fukai.Role):
        return Next.CAST
    if is_stranded(board, trip):
        return Next.WRECK if aboard(board, trip) else Next.NO_SHIP
    return None


def next_thing(board: Board, trip: Trip) -> Next:
    if blocked := obstacle(board, trip):
        return blocked
    if trip.paused:
        return Next.HALT
    if trip.journey.step == Step.DAWN:
        return Next.BEGIN
    if open_prompt(board) is None and inn_is_open(board, trip):
        return Next.CHOOSE_NIGHT
    if not is_prompted(board, trip):
        return Next.RESUME
    return Next.CHOOSE if must_choose_first(board, trip) else Next.ROLL


def must_choose_first(board: Board, trip: Trip) -> bool:
    """Whoever holds the step's role settles their morning first: it may change their dice."""
    choosing = set(fukai.choosing(travellers(board)))
    return trip.journey.step != Step.CONDITION and not choosing.isdisjoint(awaited(board, trip))
