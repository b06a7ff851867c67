"""Whole days in one click. They go through the same rolls as a day led step by step."""

from django import forms
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from campaigns.refusals import Refusal
from rules import fukai
from rules.fukai import Step
from sessions.frame.actions.performing import form_data
from sessions.frame.actions.rolling import roll_named
from sessions.frame.journal.board import Board
from sessions.frame.journal.facts import Facts, Who
from sessions.frame.journal.play import Play
from sessions.frame.requests.state import Request
from sessions.games.fukai.towns.state import local_tables
from sessions.games.fukai.travel import day_steps
from sessions.games.fukai.travel.day_requests import awaited, inn_is_open, open_prompt
from sessions.games.fukai.travel.next_step import OBSTACLES, Next, next_thing, obstacle
from sessions.games.fukai.travel.problem_rolls import unanswered
from sessions.games.fukai.travel.state import Trip, travellers
from sessions.games.fukai.travel.trip_action import TripAction, under_way
from sessions.games.fukai.travel.wording import weather_choices
from sessions.games.fukai.typed import sheet_of, tables_at

USUAL_DAYS = 3
MOST_DAYS = 30
# Others wait for the lock meanwhile, so it is given back after each day, or after this many steps.
STEPS_AT_A_TIME = 6


class ChosenFor(Facts, frozen=True, kw_only=True):
    kind = "fukai.chosen-for"
    heading = _("Choice made for a player")
    template = "sessions/fukai/travel/chosen_for.html"
    minor = True


class Paused(Facts, frozen=True, kw_only=True):
    kind = "fukai.travel-pause"
    heading = _("Pause on the road")
    template = "sessions/fukai/travel/entry.html"
    icon = "compass"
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
        needs = fukai.role_needs(trip.journey, who.id, tables_at(play))
        character.sheet = fukai.choose_for(sheet_of(character), needs, tables_at(play))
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
    intro = _(
        "The site rolls for everyone, without concentration, starting with any problem left "
        "unanswered. Each step can still be undone."
    )
    steps = (Step.DAWN, Step.CONDITION, Step.ORIENTATION, Step.MARCH, Step.CAMP)

    days = forms.IntegerField(
        label=_("How many days?"),
        required=False,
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
        if self.trip.paused:
            raise Refusal(gettext("The party has met a hidden stop. Bring it on, or go past it."))
        self.offer("weather", weather_choices(tables_at(self.board)))
        self.initial["weather"] = self.trip.journey.weather
        if self.trip.journey.step != Step.DAWN:
            del self.fields["weather"]
        left = days_left(self.trip, tables_at(self.board))
        self.initial["days"] = min(USUAL_DAYS, left)
        self.fields["days"].help_text = ngettext(
            "Today counts as one. It stops on arrival, in %(days)s day if all goes to plan.",
            "Today counts as one. It stops on arrival, in %(days)s days if all goes to plan.",
            left,
        ) % {"days": left}
        if self.given("preview") and "days" not in self.data:
            # It was opened from the dawn's form, to take the weather picked there.
            self.replace_sent("days", self.initial["days"])

    def act(self, play: Play) -> None:
        trip, days, self.camping = self.trip, self.value("days", int, 1), bool(self.value("camp"))
        if self.given("play_on"):
            days, self.camping = (
                max(1, min(trip.until - trip.journey.day + 1, MOST_DAYS)),
                trip.camping,
            )
        self.last_day, self.sky = trip.journey.day + days - 1, self.value("weather", str)
        waiting = self._held_up_by(play, trip)
        if waiting:
            raise Refusal(Paused(waiting=waiting).story)
        if days > 1:
            trip = play.put(replace(trip, until=self.last_day, camping=self.camping))
        self._play(play, trip)

    def carry_on(self, play: Play) -> None:
        """It stops if the journey was moved, ended or blocked meanwhile. The GM can play on."""
        trip = play.one(Trip)
        self.unfinished = False
        if trip and trip.moment == self.reached and play.is_gm and not _is_stopped(play, trip):
            self._play(play, trip)

    def _play(self, play: Play, trip: Trip) -> None:
        day = trip.journey.day
        for _step in range(STEPS_AT_A_TIME):
            if waiting := self._held_up_by(play, trip):
                play.group = trip.group
                play.record(Paused(waiting=waiting))
                return
            play.next_step()
            self._take_step(play, trip)
            trip = under_way(play)
            if _is_stopped(play, trip) or trip.journey.day > self.last_day:
                return
            if trip.journey.day > day:
                break
        self.unfinished, self.reached = True, trip.moment

    def _held_up_by(self, board: Board, trip: Trip) -> tuple[Who, ...]:
        return () if self.value("choose") else tuple(choosers(board, trip))

    def _take_step(self, play: Play, trip: Trip) -> None:
        thing, request = next_thing(play, trip), open_prompt(play)
        if choosers(play, trip):
            choose_for_all(play, trip)
        elif problems := unanswered(play):
            problem, character = problems[0]
            _answer(play, problem, character.public_id)
        elif thing == Next.BEGIN:
            day_steps.begin_day(play, trip, self.sky)
            self.sky = None
        elif request is None and inn_is_open(play, trip) and not self.camping:
            day_steps.lodge(play, trip, local_tables(play).inn_price)
        elif request and thing == Next.ROLL:
            _answer(play, request, awaited(play, trip)[0])
        else:
            day_steps.resume(play, trip)


def _is_stopped(board: Board, trip: Trip) -> bool:
    return trip.paused or obstacle(board, trip) is not None


def _answer(play: Play, request: Request, who: str) -> None:
    answer = form_data(request=request.id, character=who)
    roll_named(play.campaign.game, request.action)(play, answer).perform(play)


def days_left(trip: Trip, tables: fukai.Tables) -> int:
    """Today included, if every orientation succeeds."""
    journey = trip.journey
    pace = tables.transports[journey.transport].pace
    moved_today = journey.resting or journey.step in (Step.MARCH, Step.CAMP)
    return max(1, fukai.planned_days(journey.legs, pace, journey.position, tables) + moved_today)
