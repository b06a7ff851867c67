"""Reacting to an entry and commenting on it. Neither is an event, and neither can be undone."""

from django import forms
from django.core.validators import slug_re
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.refusals import Refusal
from campaigns.values import Values
from sessions.features.fireside.talk import TOPIC, comments_for, reactions_for
from sessions.frame.actions.base import Action
from sessions.frame.actions.editing import Edit, Text
from sessions.frame.actions.reveal_and_hide import EntryAction
from sessions.frame.journal.play import Play
from sessions.frame.journal.visibility import Entry
from sessions.models import Audience
from sessions.models.fireside import Comment, Feeling, Reaction

LONGEST = 2_000
MOST_COMMENTS = 50
"""Of one seat on one entry. A limit on them all would count those that it may not read."""


def readers_of(entry: Entry) -> str:
    """In words, who will read what is said of it."""
    if entry.audience == Audience.GM or (entry.for_gm and entry.partly_secret):
        return gettext("Only the GM reads this, until the entry is revealed.")
    if entry.audience == Audience.OWNER:
        return gettext("Only its player and the GM read this, until the entry is revealed.")
    return gettext("Everyone at the table reads this.")


class RemarkAction(EntryAction):
    gm_only = False

    def fits(self, entry: Entry) -> bool:
        return True

    @property
    def knowing(self) -> bool:
        return self.board.is_gm or not self.entry.partly_secret


class React(RemarkAction):
    """It says which way it goes, so that sending it twice does no harm."""

    name = "react"
    title = _("React")

    feeling = forms.ChoiceField(label=_("React"), choices=Feeling, widget=forms.RadioSelect)
    remove = forms.BooleanField(required=False, widget=forms.HiddenInput)

    def prepare(self) -> None:
        super().prepare()
        self.whose = self.carry("seat") or self.board.seat.public_id
        may_remove = self.board.is_gm and self.value("remove") and slug_re.match(self.whose)
        if self.whose != self.board.seat.public_id and not may_remove:
            raise Refusal(gettext("This can no longer be done to that entry."))

    def perform(self, play: Play) -> None:
        which = {"event": self.event, "feeling": self.cleaned_data["feeling"]}
        if self.cleaned_data["remove"]:
            reactions_for(play.seat).filter(seat__public_id=self.whose, **which).delete()
        else:
            Reaction.objects.get_or_create({"knowing": self.knowing}, seat=play.seat, **which)
        play.touch(TOPIC)


class WriteComment(RemarkAction):
    name = "comment"
    title = _("Comment")
    verb = _("Send")

    text = Text(label=_("Your comment"), rows=3, max_length=LONGEST, required=True)
    at_once = forms.BooleanField(label=_("Those who see the entry read it at once"), required=False)

    def prepare(self) -> None:
        super().prepare()
        self.fields["text"].help_text = readers_of(self.entry)
        veiled = self.entry.partly_secret and self.entry.audience != Audience.GM
        if not (self.board.is_gm and veiled):
            del self.fields["at_once"]

    def perform(self, play: Play) -> None:
        if Comment.objects.filter(event=self.event, seat=play.seat).count() >= MOST_COMMENTS:
            message = gettext("One person may leave %(limit)s comments on an entry at most.")
            raise Refusal(message % {"limit": MOST_COMMENTS}, field="text")
        play.campaign.comments.create(
            event=self.event,
            seat=play.seat,
            text=self.cleaned_data["text"],
            knowing=self.knowing and not self.value("at_once"),
        )
        play.touch(TOPIC)


class CommentAction(Action):
    """By its author, or by the GM."""

    def prepare(self) -> None:
        seat, wanted = self.board.seat, self.carry("comment")
        comments = comments_for(seat) if seat.is_gm else comments_for(seat).filter(seat=seat)
        comment = comments.filter(public_id=wanted).first() if slug_re.match(wanted) else None
        if comment is None:
            raise Refusal(gettext("This comment is no longer there."))
        self.comment = comment


class EditComment(Edit, CommentAction):
    name = "edit-comment"
    title = _("Edit the comment")

    text = Text(label=_("Comment"), rows=4, max_length=LONGEST, required=True)

    def current(self) -> Values:
        return {"text": self.comment.text}

    def perform(self, play: Play) -> None:
        comment = self.comment
        if (text := str(self.edits.get("text", comment.text))) != comment.text:
            comment.text, comment.edited = text, True
            comment.moderated = comment.seat_id != play.seat.pk
            comment.save()
            play.touch(TOPIC)


class RemoveComment(CommentAction):
    name = "remove-comment"
    title = _("Remove this comment?")
    verb = _("Remove")
    dangerous = True

    def prepare(self) -> None:
        super().prepare()
        self.intro = self.comment.text

    def perform(self, play: Play) -> None:
        self.comment.delete()
        play.touch(TOPIC)
