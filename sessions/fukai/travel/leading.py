"""The GM's buttons for leading a day step by step, and for taking steps back."""

from django import forms
from django.db.models import QuerySet
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from campaigns.refusals import Refusal
from rules.fukai import Step
from sessions.fukai.travel import steps
from sessions.fukai.travel.acting import TripAction
from sessions.fukai.travel.casting import require_travellers
from sessions.fukai.travel.state import Trip, day_of
from sessions.fukai.travel.wording import weather_choices
from sessions.journal.board import Board
from sessions.journal.play import Play
from sessions.journal.undo import undo_group, undo_step
from sessions.journal.visibility import see, visible_events
from sessions.models import Event

DEAREST = 100_000


class BeginDay(TripAction):
    name = "begin-day"
    title = _("Begin the day")
    verb = title
    steps = (Step.DAWN,)

    weather = forms.ChoiceField(label=_("Weather"), required=False)

    def prepare(self) -> None:
        super().prepare()
        require_travellers(self.board)
        self.offer("weather", weather_choices(self.board.tables))
        self.initial["weather"] = self.trip.journey.weather

    def act(self, play: Play) -> None:
        steps.begin_day(play, self.trip, self.value("weather") or None)


class StayInTown(TripAction):
    name = "stay-in-town"
    title = _("Spend the day in town")
    verb = title
    steps = (Step.DAWN, Step.CONDITION, Step.ORIENTATION)

    def act(self, play: Play) -> None:
        steps.stay_in_town(play, self.trip)


class Resume(TripAction):
    name = "resume-day"
    title = _("Go on with the day")
    verb = title
    steps = (Step.CONDITION, Step.ORIENTATION, Step.MARCH, Step.CAMP)

    def act(self, play: Play) -> None:
        require_travellers(play)
        steps.resume(play, self.trip)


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
        self.initial["price"] = self.board.tables.inn_price

    def act(self, play: Play) -> None:
        steps.lodge(play, self.trip, self.value("price"))


def _events(board: Board, trip: Trip) -> QuerySet[Event]:
    """Those of the journey's days that still stand, newest first."""
    events = visible_events(board.seat).filter(group__startswith=f"{trip.id}:", undone=False)
    return events.exclude(group=trip.prologue).order_by("-id")


class UndoStep(TripAction):
    name = "undo-travel-step"
    title: StrOrPromise = _("Undo the last step?")
    verb = _("Yes, undo it")
    intro = _("All that it changed is put back. What players wrote in the diary stays.")
    dangerous = True
    body = "sessions/fukai/travel/undo_form.html"

    def prepare(self) -> None:
        super().prepare()
        self.events = _events(self.board, self.trip)
        last = self.events.first()
        if last is None:
            raise Refusal(gettext("There is nothing to undo here."))
        self.last = last
        seen = self.initial["last"] = self.carry("last") or last.public_id
        if seen != last.public_id:
            raise Refusal(gettext("The day has moved on since then."))

    @property
    def entries(self) -> list[object]:
        return [see(self.board.seat, event) for event in self.events.filter(step=self.last.step)]

    def perform(self, play: Play) -> None:
        undo_step(play, self.last)


class UndoDay(UndoStep):
    name = "undo-travel-day"
    title: StrOrPromise = _("Undo the whole day?")

    def prepare(self) -> None:
        super().prepare()
        # A late answer to an earlier day's problem must not pass for the latest day.
        self.group = max(self.events.values_list("group", flat=True), key=day_of)
        self.title = gettext("Undo the whole of day %(day)s?") % {"day": day_of(self.group)}

    @property
    def entries(self) -> list[object]:
        return []

    def perform(self, play: Play) -> None:
        undo_group(play, self.group)
