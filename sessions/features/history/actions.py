"""What can be written in the history: a session's name and summary, a merger, a star."""

from django import forms
from django.db.models import F
from django.urls import reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns import limits
from campaigns.forms.rendering import described
from campaigns.refusals import Refusal
from campaigns.values import Values, needed
from sessions.features.history.paging import find_session
from sessions.features.story.drafting import STARS
from sessions.features.story.hooks import storytellers
from sessions.features.story.spans import neighbours
from sessions.features.story.state import RETOLD
from sessions.frame.actions.base import Action
from sessions.frame.actions.editing import Edit, Text
from sessions.frame.actions.reveal_and_hide import EntryAction
from sessions.frame.journal.play import Play
from sessions.frame.journal.tallies import move_tallies
from sessions.frame.journal.visibility import Entry
from sessions.models import GameSession
from sessions.models.game_session import IDLE_LIMIT


def recap_url(session: GameSession) -> str:
    return reverse("recap", args=[session.campaign.public_id, session.public_id])


class SessionAction(Action):
    gm_only = True

    def prepare(self) -> None:
        session = find_session(self.board, self.carry("session"))
        if session is None:
            raise Refusal(gettext("This session no longer exists."))
        self.session = session


class EditSession(Edit, SessionAction):
    name = "edit-session"
    title = _("Name and summary")

    label = forms.CharField(
        label=_("Its name, if it has one"), required=False, max_length=limits.NAME
    )
    summary = Text(
        rows=10,
        label=_("What happened"),
        help_text=_("Everyone reads it, at the top of the recap. Markdown works here."),
    )

    def current(self) -> Values:
        return {"label": self.session.name, "summary": self.session.summary}

    def perform(self, play: Play) -> str:
        texts = {**self.stored, **self.edits}
        self.session.name = needed(texts, "label", str)
        self.session.summary = needed(texts, "summary", str)
        self.session.save(update_fields=["name", "summary"])
        play.touch(f"{RETOLD}{self.session.pk}")
        play.board_changed = True
        return recap_url(self.session)


class MergeSession(SessionAction):
    name = "merge-session"
    title = _("Merge this session into another?")
    verb = _("Merge")
    intro = _("Its entries and its summary join the other session. This cannot be undone.")
    dangerous = True

    into = forms.ChoiceField(label=_("Into which one?"), widget=forms.RadioSelect)

    def prepare(self) -> None:
        super().prepare()
        before, after = neighbours(self.session)
        sides = (before, gettext("The session before")), (after, gettext("The session after"))
        self.targets = {other.public_id: other for other, _side in sides if other}
        if not self.targets:
            raise Refusal(gettext("There is no other session to merge this one into."))
        self.offer("into", ((o.public_id, described(str(o), side)) for o, side in sides if o))
        self.initial["into"] = next(iter(self.targets))

    def perform(self, play: Play) -> str:
        stray, target = self.session, self.targets[self.cleaned_data["into"]]
        _absorb(target, stray)
        for teller in storytellers(play):
            for merge in teller.merging:
                merge(play, stray, target)
        stray.events.update(session=target)
        move_tallies(stray, target)
        stray.delete()
        play.campaign.game_sessions.filter(number__gt=stray.number).update(number=F("number") - 1)
        play.touch(f"{RETOLD}{target.pk}")
        play.board_changed = True
        return recap_url(target)


def _absorb(target: GameSession, stray: GameSession) -> None:
    """An evening cut in two gets its full length back; a roll made days away stretches nothing."""
    earlier, later = sorted((target, stray), key=lambda session: session.number)
    target.name = target.name or stray.name
    target.summary = "\n\n".join(filter(None, (earlier.summary, later.summary)))
    if len(target.summary) > limits.TEXT:
        message = gettext("Together, the two summaries pass %(limit)s characters. Shorten one.")
        raise Refusal(message % {"limit": limits.TEXT})
    if later.started - earlier.active < IDLE_LIMIT:
        target.started, target.active, target.closed = earlier.started, later.active, later.closed
    target.save()


class StarEntry(EntryAction):
    """It says which way it goes, so that sending it twice does no harm."""

    name = "star"
    title = _("Star this moment")
    gm_only = False

    remove = forms.BooleanField(required=False, widget=forms.HiddenInput)

    def fits(self, entry: Entry) -> bool:
        return True

    def perform(self, play: Play) -> None:
        if self.cleaned_data["remove"]:
            self.event.stars.filter(seat=play.seat).delete()
        else:
            self.event.stars.get_or_create(seat=play.seat)
        play.touch(STARS)
