"""The live log: its latest entries, and each one as HTML."""

from django.db.models import Q
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from campaigns.models import Campaign, Seat
from sessions.journal.visibility import Entry, see, visible_events
from sessions.journal.wording import by_character

LENGTH = 40
"""How many entries a live page keeps."""


def latest(seat: Seat, revision: int) -> list[Entry]:
    """The log as it stood at `revision`, newest first."""
    events = visible_events(seat).filter(Q(revision__lte=revision) | Q(amended=True))
    recent = events.order_by("-id").prefetch_related("changes")[:LENGTH]
    return [entry for event in recent if (entry := see(seat, event))]


def render_entry(entry: Entry, campaign: Campaign, *, bare: bool = False) -> SafeString:
    """It holds no token and nothing of one reader's, so that screens can share it.

    A `bare` entry has no id and no buttons, to be quoted beside the real one.
    """
    context = {
        "entry": entry,
        "facts": entry.facts,
        "lines": by_character(entry.changes, campaign.game),
        "campaign": campaign,
        "bare": bare,
    }
    return render_to_string("sessions/entry.html", context)
