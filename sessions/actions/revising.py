"""The GM's hand on the log: undoing an entry, revealing one, hiding a note."""

from django import forms
from django.core.validators import slug_re
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.refusals import Refusal
from campaigns.rendering import described
from sessions.actions.base import Action
from sessions.journal.play import Play
from sessions.journal.secrecy import Revealed, reveal, settle
from sessions.journal.undo import undo_step
from sessions.journal.visibility import Entry, see, visible_events
from sessions.models import Audience


class EntryAction(Action):
    """An action on one entry of the log, which its form shows."""

    gm_only = True
    body = "sessions/forms/entry.html"

    def prepare(self) -> None:
        seat, wanted = self.board.seat, self.carry("event")
        event = slug_re.match(wanted) and visible_events(seat).filter(public_id=wanted).first()
        entry = see(seat, event) if event else None
        if not event or entry is None or not self.fits(entry):
            raise Refusal(gettext("This can no longer be done to that entry."))
        self.event, self.entry = event, entry

    def fits(self, entry: Entry) -> bool:
        raise NotImplementedError


class Undo(EntryAction):
    name = "undo"
    title = _("Undo this action?")
    verb = _("Yes, undo it")
    intro = _("All that it changed is put back. The entry stays in the log, struck through.")
    dangerous = True

    def fits(self, entry: Entry) -> bool:
        return entry.can_undo

    def perform(self, play: Play) -> None:
        undo_step(play, self.event)


class Reveal(EntryAction):
    name = "reveal"
    title = _("Reveal this to everyone?")
    verb = _("Confirm")

    how = forms.ChoiceField(
        label=_("Its consequences are still waiting"),
        required=False,
        initial="show",
        widget=forms.RadioSelect,
    )

    def fits(self, entry: Entry) -> bool:
        return entry.can_reveal

    def prepare(self) -> None:
        super().prepare()
        if not self.entry.held:
            del self.fields["how"]
            return
        show = described(gettext("Reveal"), gettext("Everyone sees it, and its consequences land."))
        apply = described(gettext("Apply only"), gettext("They land, but the roll stays hidden."))
        self.offer("how", [("show", show), ("apply", apply)])

    def perform(self, play: Play) -> None:
        (settle if self.value("how") == "apply" else reveal)(play, self.event)


class HideNote(EntryAction):
    name = "hide"
    title = _("Hide this note from the players?")
    verb = _("Hide")
    intro = _("You still see it, and can reveal it again.")

    def fits(self, entry: Entry) -> bool:
        return entry.can_hide

    def perform(self, play: Play) -> None:
        # An earlier reveal quoted the note, and must go with it.
        quotes = play.campaign.events.filter(kind=Revealed.kind, facts__event=self.entry.id)
        for event in (self.event, *quotes):
            event.audience, event.withdrawn = Audience.GM, True
            play.amend(event)
