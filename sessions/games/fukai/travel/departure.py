"""Setting out and changing course, whether the legs were typed or come from a map."""

from collections.abc import Sequence
from dataclasses import replace as changed
from fractions import Fraction

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from campaigns.refusals import Refusal
from rules import fukai
from sessions.frame.journal.board import Board
from sessions.frame.journal.play import Play
from sessions.games.fukai import days
from sessions.games.fukai.ship.state import ships_for
from sessions.games.fukai.travel.aboard import aboard, usual_ship
from sessions.games.fukai.travel.day_requests import prompt
from sessions.games.fukai.travel.drafts import draft, staffed
from sessions.games.fukai.travel.role_fields import holders_of, require_travellers
from sessions.games.fukai.travel.state import TRANSPORT, Trip
from sessions.games.fukai.travel.trip_action import under_way
from sessions.games.fukai.travel.trip_entries import Named, Rerouted, SetOut
from sessions.games.fukai.travel.way_hooks import with_secrets
from sessions.games.fukai.travel.wording import name_of, names_in
from sessions.games.fukai.typed import tables_at

VEILED_LABEL = _("Players see only the road behind them, and the leg that they are on")
START = Fraction(0)


def require_no_journey(board: Board) -> None:
    if board.one(Trip):
        raise Refusal(gettext("A journey is already under way. End it first."))


def set_out(
    play: Play,
    way: fukai.Way,
    transport: str,
    *,
    name: str = "",
    ship: str | None = None,
    same_day: bool = False,
    veiled: bool = False,
) -> Trip:
    """By a way on a map, with each role to the best at it. `ship` is "" for none."""
    require_no_journey(play)
    require_travellers(play)
    journey = changed(draft(play, None, way.legs, transport), from_town=way.from_town)
    trip = Trip(
        name=name,
        origin=way.origin,
        journey=staffed(play, journey),
        ship=_ship(play, None, transport, ship),
        way=way,
        veiled=veiled,
    )
    return begin(play, trip, same_day=same_day)


def change_goal(
    play: Play, way: fukai.Way, transport: str | None = None, *, ship: str | None = None
) -> Trip:
    """Go on by a way that starts where the party stands."""
    before = under_way(play)
    transport = transport or before.journey.transport
    trip = replace(
        before,
        journey=draft(play, before, way.legs, transport),
        ship=_ship(play, before, transport, ship),
        way=_joined(before, way),
    )
    return reroute(play, before, trip)


def _ship(board: Board, trip: Trip | None, transport: str, wanted: str | None) -> str:
    if wanted is None:
        usual = usual_ship(board, trip, transport)
        return usual.id if usual else ""
    if wanted and all(owned.id != wanted for owned in ships_for(board, transport)):
        raise Refusal(gettext("The party has no such ship."))
    return wanted


def _joined(trip: Trip, ahead: fukai.Way) -> fukai.Way | None:
    """What was walked off the map is one straight track, so that distances still agree."""
    position = trip.journey.position
    if not position:
        return ahead
    if trip.way and trip.way.map != ahead.map:
        raise Refusal(gettext("This journey is on another map. End it, then set out anew."))
    walked = trip.way.between(START, position) if trip.way else fukai.Way(ahead.map, ())
    if ahead.tracks and (gap := position - walked.length):
        here = ahead.line[0]
        line = (walked.line[-1] if walked.tracks else here, here)
        leg = fukai.Leg(trip.journey.landscape, gap, ahead.from_town, ahead.origin)
        walked = walked.then(fukai.Way(ahead.map, (fukai.Track(leg, line, pin=ahead.start),)))
    joined = walked.then(ahead)
    return joined if joined.tracks else None


def on_typed_legs(trip: Trip, legs: Sequence[fukai.Leg]) -> fukai.Way | None:
    """The journey's way, once these legs lie ahead."""
    way, position = trip.way, trip.journey.position
    if way is None or way.length <= position or tuple(legs) == fukai.legs_ahead(trip.journey):
        return way
    ahead = fukai.refit_way(way.between(position, way.length), legs)
    refitted = way.between(START, position).then(ahead)
    return refitted if refitted.tracks else None


def _ready(play: Play, trip: Trip, before: Trip | None = None) -> Trip:
    names = names_in(trip, tables_at(play))
    if ship := aboard(play, trip):
        play.depend_on(f"{trip.ship}/closed", f"{trip.ship}/ship/transport")
        names[TRANSPORT] = ship.name
    return play.put(with_secrets(play, replace(trip, names=names), before))


def begin(play: Play, trip: Trip, *, same_day: bool) -> Trip:
    trip = _ready(play, trip)
    # Reopening an earlier journey would leave the party on two roads.
    for earlier in play.finished(Trip):
        play.use(earlier, "closed")
    (days.go_back_to_dawn if same_day else days.reach_dawn)(play)
    play.group = trip.prologue
    told = trip.public
    play.record(
        SetOut(
            title=name_of(told),
            length=told.journey.length if told.sight is None else START,
            transport=Named(trip.names[TRANSPORT]),
            roles=holders_of(play, trip.journey),
        )
    )
    return trip


def reroute(play: Play, before: Trip, trip: Trip) -> Trip:
    play.use(before, "journey/step", "journey/position", "closed")
    trip = _ready(play, trip, before)
    if (before.journey.step, trip.journey.step) == (fukai.Step.ARRIVED, fukai.Step.DAWN):
        days.reach_dawn(play)
    prompt(play, trip)
    play.group = trip.group
    play.record(
        Rerouted(
            day=trip.journey.day,
            remaining=trip.journey.remaining if trip.public.sight is None else None,
            transport=Named(trip.names[TRANSPORT]),
        )
    )
    return trip
