"""The live log: its latest entries, and each one as HTML."""

import json
from collections.abc import Hashable
from functools import lru_cache
from types import SimpleNamespace

from django.db.models import Q
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from campaigns.models import Campaign, Seat
from campaigns.routes import route
from sessions.frame.journal.change_wording import by_character
from sessions.frame.journal.facts import read
from sessions.frame.journal.visibility import Entry, see, visible_events
from sessions.frame.screens.remembering import reader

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
    lines = by_character(entry.changes, campaign.game)
    said = json.dumps([entry.kind, entry.data, lines], default=str)
    context = {
        "entry": entry,
        "facts": entry.facts,
        "body": _body(said, campaign.public_id, reader()),
        "link": route("entry", campaign.public_id, entry.id),
        "star": route("star", campaign.public_id, entry.id),
        "campaign": campaign,
        "bare": bare,
    }
    return render_to_string("sessions/entry.html", context)


@lru_cache(maxsize=256)
def _body(said: str, campaign: str, reader: Hashable) -> SafeString:
    """Drawn from its key alone, so the GM and the players share it only if they know the same."""
    kind, data, lines = json.loads(said)
    for_links = SimpleNamespace(public_id=campaign)
    context = {"facts": read(kind, data), "lines": lines, "campaign": for_links}
    return render_to_string("sessions/entry_body.html", context)
