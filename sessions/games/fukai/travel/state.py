"""The journey in play, and who is on it."""

from fractions import Fraction
from typing import Self

import msgspec
from msgspec.structs import replace

from rules import fukai
from sessions.features.maps.state import check_ids
from sessions.frame.journal.board import Board
from sessions.frame.journal.state import State
from sessions.frame.journal.viewer import Viewer
from sessions.games.fukai.travel import veil
from sessions.games.fukai.typed import sheet_of, tables_at

TRANSPORT = "/transport"
"""The key of the transport's name in `Trip.names`, which no landscape can have."""


class Mishap(msgspec.Struct, frozen=True):
    """A problem, where it befell the party."""

    name: str
    day: int
    position: Fraction


class Trip(State, frozen=True, kw_only=True):
    """A journey as the table knows it: the rules' own state, with its names and its nights."""

    kind = "fukai.journey"

    name: str = ""
    origin: str = ""
    journey: fukai.Journey
    names: dict[str, str] = {}
    """Its landscapes and transport as they were called, since their rows may go once it ends."""
    nights: dict[str, Fraction] = {}
    """Where each day ended, by the day's number."""
    until: int = 0
    """The last day that the GM asked to have played in one go, should something hold that up."""
    camping: bool = False
    """Whether those days were to keep clear of inns."""
    ship: str = ""
    """The id of the party's own, if it travels in one."""
    way: fukai.Way | None = None
    """Its own copy of its line on a map. Typed legs may go on beyond it."""
    unknown: tuple[str, ...] = ()
    """The pins and roads of that way that players do not know."""
    veiled: bool = False
    """Players see only the road behind them, and the leg that they are on."""
    mishaps: dict[str, Mishap] = {}
    """Kept for the map, so only where there is a way."""
    halts: dict[str, Fraction] = {}
    """The hidden stops that hold the day up, and where each was met."""
    paused: bool = False
    """All that players know of those."""
    sight: Fraction | None = None
    """Only in a player's copy, when the road ahead is kept from them: how far they see."""

    def __post_init__(self) -> None:
        """An imported journey gets here unchecked, and every table page would draw it."""
        journey = self.journey
        sound = 0 < len(journey.legs) <= fukai.MAX_LEGS and all(
            leg.length > 0 for leg in journey.legs
        )
        if not (sound and 0 <= journey.position <= journey.length and journey.day >= 1):
            raise ValueError("a journey that is off its route")
        if self.way and not (self.way.tracks and self.way.length <= journey.length):
            raise ValueError("a way that does not fit its journey")
        if self.way:
            check_ids(self.way.map, *(track.pin for track in self.way.tracks if track.pin))

    def at(self, journey: fukai.Journey) -> Self:
        return replace(self, journey=journey)

    def woke_at(self, day: int) -> Fraction:
        """Where that day began."""
        return self.nights.get(str(day - 1), Fraction(0))

    @property
    def group(self) -> str:
        """Today's events share it, so that the day can be read and undone as one."""
        return group_of(self.id, self.journey.day)

    @property
    def prologue(self) -> str:
        """The group of setting out, which undoing the first day leaves alone."""
        return group_of(self.id, 0)

    @property
    def moment(self) -> str:
        """Forms carry it, so that a button left on an old page cannot act on a later step."""
        return f"{self.group}:{self.journey.step}"

    @property
    def public(self) -> Self:
        """What every player knows of it. Whatever an event says of the road comes from here."""
        trip = replace(self, until=0, camping=False, halts={}, unknown=(), veiled=False)
        if not (self.veiled or self.unknown):
            return trip
        journey, way = veil.unnamed(self.journey, self.way, self.unknown)
        sight = veil.sight(self.journey, self.way, self.unknown, veiled=self.veiled)
        if sight is not None:
            journey, way = veil.cut(journey, way, sight)
        shown = {TRANSPORT, *landscapes_of(journey)}
        hidden_start = self.way is not None and self.way.start in self.unknown
        return replace(
            trip,
            journey=journey,
            way=way,
            sight=sight,
            origin="" if hidden_start else self.origin,
            names={key: name for key, name in self.names.items() if key in shown},
        )

    def seen_by(self, viewer: Viewer) -> Self | None:
        """Its rolls are in the open. How far the GM means to skip is not, nor always its road."""
        return self.public


def landscapes_of(journey: fukai.Journey) -> set[str]:
    """The keys of those on its route, and of the one where the party woke."""
    return {journey.landscape, *(leg.landscape for leg in journey.legs)}


def group_of(trip: str, day: int) -> str:
    return f"{trip}:{day}"


def day_of(group: str) -> int:
    return int(group.rpartition(":")[2])


def landscape_here(board: Board) -> str | None:
    """The key of the landscape where the party stands, or None with no journey under way."""
    trip = board.one(Trip)
    if trip is None or trip.journey.step == fukai.Step.ARRIVED:
        return None
    key = trip.journey.landscape_here
    return key if key in tables_at(board).landscapes else None


def day_group(board: Board) -> str:
    """For `play.group`: what belongs to the travel day is undone with it. Empty off the road."""
    trip = board.one(Trip)
    return trip.group if trip and trip.journey.step != fukai.Step.ARRIVED else ""


def travellers(board: Board) -> dict[str, fukai.Sheet]:
    """Those present travel: marking someone absent, or retiring them, leaves them behind."""
    return {character.public_id: sheet_of(character) for character in board.present}


def this_morning(board: Board, trip: Trip) -> fukai.Journey:
    """The journey, with the conditions that were rolled or typed on a sheet."""
    return fukai.count_conditions(trip.journey, travellers(board))
