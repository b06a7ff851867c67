"""Short notes in the log."""

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns import limits
from sessions.frame.actions.base import Action
from sessions.frame.journal.facts import Facts
from sessions.frame.journal.play import Play
from sessions.models import Audience


class Note(Facts, frozen=True, kw_only=True):
    kind = "note"
    heading = _("Note")
    template = "sessions/entries/note.html"
    hideable = True

    text: str


class WriteNote(Action):
    name = "note"
    title = _("Write in the log")
    verb = _("Write")
    body = "sessions/forms/note.html"
    once = ("text",)

    text = forms.CharField(
        label=_("Note"), max_length=limits.TEXT, widget=forms.TextInput({"autocomplete": "off"})
    )
    hidden = forms.BooleanField(label=_("Only the GM sees it"), required=False)

    def prepare(self) -> None:
        if not self.board.is_gm:
            self.fields["hidden"].label = _("Only the GM and me")

    def perform(self, play: Play) -> None:
        aside = Audience.GM if play.is_gm else Audience.OWNER
        audience = aside if self.cleaned_data["hidden"] else Audience.ALL
        play.record(Note(text=self.cleaned_data["text"]), audience)
