"""The GM's hand on the log: revealing an entry, hiding a note."""

from django import forms
from django.core.validators import slug_re
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.forms.rendering import described
from campaigns.refusals import Refusal
from sessions.frame.actions.base import Action
from sessions.frame.journal.play import Consequential, Play
from sessions.frame.journal.secrecy import Revealed, reveal, settle
from sessions.frame.journal.visibility import Entry, see, visible_events
from sessions.frame.requests.revealing import open_request, rolls_for
from sessions.models import Audience


class EntryAction(Action):
    """An action on one entry of the log, which its form shows."""

    gm_only = True
    body = "sessions/forms/entry.html"

    def prepare(self) -> None:
        seat, wanted = self.board.seat, self.wanted()
        event = slug_re.match(wanted) and visible_events(seat).filter(public_id=wanted).first()
        entry = see(seat, event) if event else None
        if not event or entry is None or not self.fits(entry):
            raise Refusal(gettext("This can no longer be done to that entry."))
        self.event, self.entry = event, entry

    def wanted(self) -> str:
        """The entry's id."""
        return self.carry("event")

    def fits(self, entry: Entry) -> bool:
        raise NotImplementedError


class Reveal(EntryAction):
    name = "reveal"
    title = _("Reveal this to everyone?")
    verb = _("Confirm")
    body = "sessions/forms/reveal.html"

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
        self.rolls = rolls_for(self.board, self.event)
        self.held = [event for event in (self.event, *self.rolls) if event.held]
        if not self.held:
            del self.fields["how"]
            return
        show = described(gettext("Reveal"), gettext("Everyone sees it, and its consequences land."))
        apply = described(gettext("Apply only"), gettext("They land, but the roll stays hidden."))
        self.offer("how", [("show", show), ("apply", apply)])

    def entries(self) -> list[Entry]:
        rolls = (see(self.board.seat, event) for event in self.rolls)
        return [self.entry, *filter(None, rolls)]

    def warnings(self) -> list[str]:
        waiting = (entry.facts for entry in self.entries() if entry.held or entry.facts.discloses)
        stale = (facts.stale(self.board) for facts in waiting if isinstance(facts, Consequential))
        return list(dict.fromkeys(filter(None, stale)))

    def perform(self, play: Play) -> None:
        if self.value("how") == "apply":
            for event in self.held:
                settle(play, event)
        else:
            open_request(play, self.event)
            reveal(play, self.event, self.rolls)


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
