"""When a day ends: with a journey's night, or else when the GM begins the next."""

from typing import Self

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from campaigns.codec import encode
from characters.models import Character
from rules import fukai
from sessions.frame.journal.board import Board
from sessions.frame.journal.facts import Facts
from sessions.frame.journal.play import Play
from sessions.frame.journal.state import State
from sessions.frame.journal.viewer import Viewer
from sessions.frame.requests.state import Request
from sessions.games.fukai.travel.state import Trip
from sessions.games.fukai.typed import sheet_of

CONDITION_CHECK = "condition"
DAILY = ("condition", "raised", "may_raise", "next_condition")
"""The fields of a sheet that `fukai.end_day` resets."""


class Today(State, frozen=True, kw_only=True):
    """A campaign has one from the end of its first day. Only then is a condition surely today's."""

    kind = "fukai.today"

    number: int = 0
    """How many days have ended, on the road or off it."""
    dawn: bool = False
    """Yesterday has ended, and the GM has not begun today yet."""

    def seen_by(self, viewer: Viewer) -> Self | None:
        """A day ends in the open."""
        return self


class NewDay(Facts, frozen=True, kw_only=True):
    kind = "fukai.new-day"
    heading = _("New day")
    template = "sessions/fukai/travel/entry.html"
    icon = "sunrise"

    @property
    def story(self) -> str:
        return gettext("A new day begins.")


def today(board: Board) -> Today:
    return board.one(Today) or Today()


def on_the_road(board: Board) -> bool:
    """Whether it is a journey that ends the days."""
    trip = board.one(Trip)
    return trip is not None and trip.journey.step != fukai.Step.ARRIVED


def marked_by_the_day(play: Play) -> list[Character]:
    """All who may have something that ends with the day. The rest of the cast is not loaded."""
    rested = encode(vars(fukai.end_day(fukai.Sheet())))
    characters = play.campaign.characters.filter(removed=False)
    unmarked = {f"data__{name}": rested[name] for name in (*DAILY, "effects")}
    play.rows.hold(characters.exclude(**unmarked))
    # Those that this action has changed are loaded already, and not stored yet.
    return [character for character in play.rows.characters.values() if not character.removed]


def end_day(play: Play) -> None:
    """The one place where a day ends, for everyone: the absent and non-player characters too.

    The caller records the event that explains it.
    """
    # Until days are counted, a camp's modifier may be last night's as well as the one's before.
    ended = fukai.end_day if play.one(Today) else fukai.wake
    for character in marked_by_the_day(play):
        if (sheet := fukai.fade_overnight(ended(sheet_of(character)))) != sheet_of(character):
            character.sheet = sheet
    for request in play.every(Request):
        if request.action == CONDITION_CHECK:
            play.put(replace(request, closed=True))
    day = today(play)
    play.put(replace(day, number=day.number + 1, dawn=True))


def reach_dawn(play: Play) -> None:
    """End the day, unless a night has just done so."""
    if today(play).dawn:
        play.use(today(play), "dawn")
    else:
        end_day(play)


def go_back_to_dawn(play: Play) -> None:
    """Have a day that has begun count as a journey's first, with what was rolled in it."""
    play.put(replace(today(play), dawn=True))


def start_day(play: Play) -> None:
    """What was rolled since yesterday ended is today's, and stands."""
    reach_dawn(play)
    play.put(replace(today(play), dawn=False))


def end_stored_day(play: Play) -> None:
    """Call it before reading a condition. Version 1 stored dawns with yesterday not yet ended."""
    trip = None if play.one(Today) else play.one(Trip)
    if trip and trip.journey.step in (fukai.Step.DAWN, fukai.Step.ARRIVED):
        end_day(play)
        play.record(NewDay())
