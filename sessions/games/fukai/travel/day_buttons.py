"""The GM's buttons for leading a day step by step."""

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.refusals import Refusal
from rules.fukai import Step
from sessions.frame.journal.play import Play
from sessions.games.fukai.towns.state import local_tables
from sessions.games.fukai.travel import day_steps
from sessions.games.fukai.travel.aboard import BEFORE_MOVING, aboard
from sessions.games.fukai.travel.role_fields import require_travellers
from sessions.games.fukai.travel.trip_action import TripAction
from sessions.games.fukai.travel.wording import weather_choices
from sessions.games.fukai.typed import tables_at

DEAREST = 100_000


class WeatherAction(TripAction):
    """Each way to spend a day takes the weather picked at dawn."""

    weather = forms.ChoiceField(label=_("Weather"), required=False)

    def prepare(self) -> None:
        super().prepare()
        require_travellers(self.board)
        self.offer("weather", weather_choices(tables_at(self.board)))
        self.initial["weather"] = self.trip.journey.weather


class BeginDay(WeatherAction):
    name = "begin-day"
    title = _("Begin the day")
    verb = title
    steps = (Step.DAWN,)

    def act(self, play: Play) -> None:
        day_steps.begin_day(play, self.trip, self.value("weather", str))


class StayInTown(WeatherAction):
    name = "stay-in-town"
    title = _("Spend the day in town")
    verb = title
    steps = BEFORE_MOVING

    def act(self, play: Play) -> None:
        day_steps.stay(play, self.trip, self.value("weather", str))


class StayForRepairs(WeatherAction):
    name = "stay-for-repairs"
    title = _("Halt for the day")
    verb = title
    intro = _("The day goes straight to its night. Tomorrow, someone can try another repair.")
    steps = BEFORE_MOVING

    def prepare(self) -> None:
        super().prepare()
        ship = aboard(self.board, self.trip)
        if not (ship and ship.damage):
            raise Refusal(gettext("The journey has no ship that needs repairing."))

    def act(self, play: Play) -> None:
        day_steps.stay(play, self.trip, self.value("weather", str), for_repairs=True)


class Resume(TripAction):
    name = "resume-day"
    title = _("Go on with the day")
    verb = title
    steps = (Step.CONDITION, Step.ORIENTATION, Step.MARCH, Step.CAMP)

    def act(self, play: Play) -> None:
        require_travellers(play)
        day_steps.resume(play, self.trip)


class SleepAtInn(TripAction):
    name = "inn"
    title = _("Sleep at the inn")
    verb = title
    intro = _("Each pays their share. What some lack comes from the bag, then from the richest.")
    steps = (Step.CAMP,)

    price = forms.IntegerField(
        label=_("Coins for each traveller"), required=False, min_value=0, max_value=DEAREST
    )

    def prepare(self) -> None:
        super().prepare()
        require_travellers(self.board)
        self.usual = self.initial["price"] = local_tables(self.board).inn_price

    def act(self, play: Play) -> None:
        day_steps.lodge(play, self.trip, self.value("price", int, self.usual))
