"""A player says which evenings suit them."""

from django import forms
from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from sessions.features.dates.planning import changed_meanwhile, date_named
from sessions.frame.actions.base import Action
from sessions.frame.journal.play import Play
from sessions.frame.journal.preparing import prepare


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
        seat, answered = play.seat.public_id, {}
        for key, evening in self.date.asked.items():
            comes = evening.answers.get(seat, False)
            if self.key in {key, ""}:
                comes = bool(self.key and self.cleaned_data["comes"])
            answered[key] = evening.with_answer(seat, comes)
        prepare(play, replace(self.date, evenings={**self.date.evenings, **answered}))
