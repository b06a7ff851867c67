"""A player says which evenings suit them, or the GM does for a seat that has no account."""

from collections.abc import Mapping

from django import forms
from django.template.loader import render_to_string
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise
from msgspec.structs import replace

from campaigns.models import Seat
from campaigns.refusals import Refusal
from sessions.features.dates.planning import changed_meanwhile, date_named
from sessions.features.dates.state import NextDate
from sessions.frame.actions.base import Action
from sessions.frame.journal.play import Play
from sessions.frame.journal.preparing import prepare


def _store(play: Play, date: NextDate, seat: Seat, answers: Mapping[str, bool]) -> None:
    answered = {
        key: date.evenings[key].with_answer(seat.public_id, comes) for key, comes in answers.items()
    }
    prepare(play, replace(date, evenings={**date.evenings, **answered}))


def _ticked(date: NextDate, seat: Seat) -> dict[str, bool]:
    return {key: one.answers.get(seat.public_id, False) for key, one in date.asked.items()}


class Answer(Action):
    """It says which way it goes, so that sending it twice does no harm.

    The evenings that a player leaves unticked then count as no. With no evening, they all do.
    """

    name = "answer-date"
    title = _("Can you come?")

    comes = forms.BooleanField(label=_("I can come"), required=False)

    def prepare(self) -> None:
        self.date, self.key = date_named(self), self.carry("evening")
        if self.key and self.key not in self.date.asked:
            raise changed_meanwhile()

    def perform(self, play: Play) -> None:
        answers = dict.fromkeys(self.date.asked, False)
        if self.key:
            answers = _ticked(self.date, play.seat) | {self.key: self.cleaned_data["comes"]}
        _store(play, self.date, play.seat, answers)


class AnswerFor(Action):
    name = "answer-date-for"
    title: StrOrPromise = _("Answer for a player")
    gm_only = True

    evenings = forms.MultipleChoiceField(
        label=_("Can come:"),
        help_text=_("An evening left unticked counts as no."),
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )

    def prepare(self) -> None:
        self.date, wanted = date_named(self), self.carry("seat")
        seats = {seat.public_id: seat for seat in self.board.players if not seat.user_id}
        if wanted not in seats:
            raise Refusal(gettext("Players who have an account answer for themselves."))
        self.whose = seats[wanted]
        self.title = gettext("Answer for %(name)s") % {"name": self.whose.name}
        moments = (
            (key, render_to_string("sessions/dates/card.html#moment", {"starts": evening.starts}))
            for key, evening in self.date.asked.items()
        )
        self.offer("evenings", moments)
        ticked = _ticked(self.date, self.whose)
        self.initial["evenings"] = [key for key, comes in ticked.items() if comes]

    def perform(self, play: Play) -> None:
        ticked = self.several("evenings", str)
        _store(play, self.date, self.whose, {key: key in ticked for key in self.date.asked})
