"""Opening and closing game sessions."""

from django import forms
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns import limits
from campaigns.refusals import Refusal
from sessions.features.story.previously import has_a_past, put_on_screens
from sessions.frame.actions.base import Action
from sessions.frame.journal.play import Play
from sessions.frame.journal.storage import open_session


class OpenSession(Action):
    name = "open-session"
    title = _("Open a session")
    verb = _("Open")
    gm_only = True

    label = forms.CharField(
        label=_("Its name, if it has one"), required=False, max_length=limits.NAME
    )
    previously = forms.BooleanField(
        label=_("Put “Previously” on every screen"), required=False, initial=True
    )

    def prepare(self) -> None:
        if self.board.session:
            raise Refusal(gettext("A session is already open."))
        if not has_a_past(self.board):
            del self.fields["previously"]

    def perform(self, play: Play) -> None:
        open_session(play, self.cleaned_data["label"])
        if self.cleaned_data.get("previously"):
            put_on_screens(play)


class CloseSession(Action):
    name = "close-session"
    title = _("Close the session")
    verb = title
    intro = _("The next roll will start a new one.")
    gm_only = True

    label = forms.CharField(
        label=_("Its name, if it has one"), required=False, max_length=limits.NAME
    )

    def prepare(self) -> None:
        if self.board.session is None:
            raise Refusal(gettext("No session is open."))
        self.session = self.board.session
        self.initial["label"] = self.session.name

    def perform(self, play: Play) -> None:
        self.session.name = self.cleaned_data["label"] or self.session.name
        self.session.active, self.session.closed = timezone.now(), True
        self.session.save()
        play.board_changed = True
