"""Undoing: one entry or a whole day, along with all that has come to depend on it."""

import hashlib
from functools import cached_property
from typing import Self

from django.db.models import QuerySet
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from campaigns.refusals import Refusal
from sessions.frame.actions.base import Action
from sessions.frame.actions.reveal_and_hide import EntryAction
from sessions.frame.journal.bookmark import Bookmark
from sessions.frame.journal.facts import KINDS, read
from sessions.frame.journal.play import Play
from sessions.frame.journal.undo import standing, undo
from sessions.frame.journal.undo_dependencies import dependents
from sessions.frame.journal.visibility import Entry, see
from sessions.models import Event

LISTED = 30


class Undoing(Action):
    """Its form lists what depends on the chosen events, and undoes that only once it was shown."""

    gm_only = True
    dangerous = True
    body = "sessions/forms/undo.html"
    rehearses = True

    @property
    def standing(self) -> QuerySet[Event]:
        return standing(self.board)

    def chosen(self) -> QuerySet[Event]:
        """What the GM asked to undo: `self.standing`, filtered by step or by group."""
        raise NotImplementedError

    def label(self) -> str:
        """What the log calls it, if not by the heading of its first entry."""
        return ""

    def losses(self) -> list[str]:
        """What will go, in lines that the form shows in place of the entries."""
        return []

    @cached_property
    def events(self) -> list[Event]:
        return list(self.chosen())

    @cached_property
    def dependents(self) -> list[Event]:
        return dependents(self.standing, self.events) if self.events else []

    def rehearse(self) -> None:
        """Finding the dependents reads every later event, and that may be years of play."""
        self.bookmark = Bookmark(self.board.campaign)
        self.going = [event.pk for event in (*self.events, *self.dependents)]

    def learn_from(self, twin: Self) -> None:
        """An old event may have been undone since, but cannot have come to depend on these."""
        if twin.bookmark.revision == self.board.campaign.revision:
            self.events, self.dependents = twin.events, twin.dependents
        elif self.events and self.events == twin.events:
            candidates = twin.bookmark.narrow(self.standing, twin.going)
            self.dependents = dependents(candidates, self.events)

    def entries(self) -> list[Entry]:
        return self._seen(self.events)

    def dependent_entries(self) -> list[Entry]:
        return self._seen(self.dependents)

    def _seen(self, events: list[Event]) -> list[Entry]:
        return [entry for event in events[:LISTED] if (entry := see(self.board.seat, event))]

    def unlisted(self) -> int:
        return max(len(self.dependents) - LISTED, 0)

    def fingerprint(self) -> str:
        """Sent back as `also`, it proves that the GM saw these very dependents."""
        ids = " ".join(event.public_id for event in self.dependents)
        return hashlib.blake2b(ids.encode(), digest_size=8).hexdigest()

    @property
    def verb(self) -> StrOrPromise:  # type: ignore[override]
        count = len(self.dependents)
        if not count:
            return gettext("Yes, undo it")
        return ngettext(
            "Undo it, and %(count)s later entry", "Undo it, and %(count)s later entries", count
        ) % {"count": count}

    def perform(self, play: Play) -> None:
        if not self.events or not all(KINDS[event.kind].undoable for event in self.events):
            raise Refusal(gettext("There is nothing to undo here."))
        for event in self.dependents:
            if not KINDS[event.kind].undoable:
                message = gettext("A later entry that cannot be undone depends on this: %(entry)s.")
                raise Refusal(message % {"entry": _called(event)})
        if self.dependents and self.given("also") != self.fingerprint():
            message = gettext(
                "A later entry changed or used the same value: %(entry)s. "
                "Check the list below, then confirm to undo it all."
            )
            raise Refusal(message % {"entry": _called(self.dependents[0])})
        undo(play, self.events, self.dependents, self.label())


def _called(event: Event) -> str:
    facts = read(event.kind, event.facts)
    who = facts.who.name if facts.who else event.author
    return gettext("%(what)s, by %(who)s") % {"what": facts.heading, "who": who}


class Undo(Undoing, EntryAction):
    name = "undo"
    title = _("Undo this action?")
    intro = _("All that it changed is put back. The entry stays in the log, struck through.")

    def fits(self, entry: Entry) -> bool:
        return entry.can_undo

    def chosen(self) -> QuerySet[Event]:
        return self.standing.filter(step=self.event.step)
