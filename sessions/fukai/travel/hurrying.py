"""Whole days in one click. They go through the same rolls as a day led step by step."""

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from campaigns.refusals import Refusal
from rules import fukai
from rules.fukai import Step
from sessions.actions.performing import form_data
from sessions.fukai.travel import steps
from sessions.fukai.travel.acting import TripAction, under_way
from sessions.fukai.travel.guidance import OBSTACLES, Next, next_thing, obstacle
from sessions.fukai.travel.prompts import awaited, inn_is_open, open_prompt
from sessions.fukai.travel.state import Trip, travellers
from sessions.fukai.travel.wording import weather_choices
from sessions.journal.board import Board
from sessions.journal.facts import Facts, Who
from sessions.journal.play import Play
from sessions.requests.state import roll_named

MOST_DAYS = 30


class ChosenFor(Facts, frozen=True, kw_only=True):
    kind = "fukai.chosen-for"
    heading = _("Choice made for a player")
    template = "sessions/fukai/travel/entry.html"
    minor = True

    @property
    def story(self) -> str:
        return gettext("The GM has the morning’s choice made to suit the roles.")


class Paused(Facts, frozen=True, kw_only=True):
    kind = "fukai.travel-pause"
    heading = _("Pause on the road")
    template = "sessions/fukai/travel/entry.html"
    minor = True

    waiting: tuple[Who, ...]

    @property
    def story(self) -> str:
        return waiting_for_choices([who.name for who in self.waiting])


def waiting_for_choices(names: list[str]) -> str:
    line = gettext("The day waits for this morning’s choice: %(names)s.")
    return line % {"names": ", ".join(names)}


def choosers(board: Board, trip: Trip) -> list[Who]:
    """Those whose choice holds the day up. Everyone rolls their condition first."""
    if trip.journey.step not in fukai.ROLE_OF_STEP:
        return []
    choosing = fukai.choosing(travellers(board))
    return [Who.of(character) for character in board.present if character.public_id in choosing]


def choose_for_all(play: Play, trip: Trip) -> None:
    play.group = trip.group
    for who in choosers(play, trip):
        character = play.character(who.id)
        needs = fukai.role_needs(trip.journey, who.id, play.tables)
        character.sheet = fukai.choose_for(character.sheet, needs, play.tables)
        play.record(ChosenFor(who=who))


class ChooseForPlayers(TripAction):
    name = "choose-for-players"
    title = _("Choose for them")
    verb = title
    intro = _("Each pending choice is made as would best suit that character’s roles.")

    def act(self, play: Play) -> None:
        if not choosers(play, self.trip):
            raise Refusal(gettext("No choice is holding the day up."))
        choose_for_all(play, self.trip)


class PlayDays(TripAction):
    name = "play-days"
    title = _("Play several days")
    verb = _("Play")
    intro = _("The site rolls for everyone, without concentration. Each step can still be undone.")
    steps = (Step.DAWN, Step.CONDITION, Step.ORIENTATION, Step.MARCH, Step.CAMP)

    days = forms.IntegerField(
        label=_("How many days?"),
        help_text=_("Today counts as one. It stops on arrival."),
        required=False,
        initial=3,
        min_value=1,
        max_value=MOST_DAYS,
    )
    weather = forms.ChoiceField(label=_("Weather"), required=False)
    choose = forms.BooleanField(
        label=_("Make the players’ morning choices for them"),
        help_text=_("Otherwise it stops whenever someone has one to make."),
        required=False,
    )
    camp = forms.BooleanField(label=_("Camp even where there is an inn"), required=False)

    def prepare(self) -> None:
        super().prepare()
        if blocked := obstacle(self.board, self.trip):
            raise Refusal(OBSTACLES[blocked])
        self.offer("weather", weather_choices(self.board.tables))
        self.initial["weather"] = self.trip.journey.weather
        if self.trip.journey.step != Step.DAWN:
            del self.fields["weather"]

    def act(self, play: Play) -> None:
        trip = self.trip
        last = trip.journey.day + (self.value("days") or 1) - 1
        while trip.journey.step != Step.ARRIVED and trip.journey.day <= last:
            waiting = choosers(play, trip)
            if waiting and not self.value("choose"):
                self._pause(play, trip, last, waiting)
                return
            play.next_step()
            (choose_for_all if waiting else self._take_step)(play, trip)
            trip = under_way(play)

    def _pause(self, play: Play, trip: Trip, last: int, waiting: list[Who]) -> None:
        paused = Paused(waiting=tuple(waiting))
        if not play.events:
            raise Refusal(paused.story)
        play.put(replace(trip, until=last, camping=bool(self.value("camp"))))
        play.record(paused)

    def _take_step(self, play: Play, trip: Trip) -> None:
        thing, request = next_thing(play, trip), open_prompt(play)
        if thing == Next.BEGIN:
            steps.begin_day(play, trip, self.value("weather") or None)
        elif request is None and inn_is_open(play, trip) and not self.value("camp"):
            steps.lodge(play, trip)
        elif request and thing == Next.ROLL:
            answer = form_data(request=request.id, character=awaited(play, trip)[0])
            roll_named(play.campaign.game, request.action)(play, answer).perform(play)
        else:
            steps.resume(play, trip)
