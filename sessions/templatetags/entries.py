"""Tags for the log: the log itself, and the names in an entry's sentence."""

from collections.abc import Sequence

from django import template
from django.template import Context
from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

from campaigns.models import Campaign, Seat
from characters.models import Character
from characters.portraits import portrait_of
from sessions.features.log.folds import folds
from sessions.frame import sentences
from sessions.frame.entry_links import for_reader
from sessions.frame.journal.visibility import Entry
from sessions.frame.screens.log import Shown

register = template.Library()

register.filter(sentences.named)


@register.simple_tag(takes_context=True)
def log(context: Context, entries: list[Entry], party: Sequence[Character] = ()) -> SafeString:
    """`entries`, newest first, with like ones folded. `party` tells whose characters roll."""
    campaign: Campaign = context["campaign"]
    seat: Seat | None = getattr(context.get("request"), "seat", None)
    reader = seat.name if seat else ""
    characters = [one.public_id for one in party if seat and one.seat_id == seat.pk]

    def is_mine(entry: Entry) -> bool:
        who = entry.facts.who
        return entry.author == reader or (who is not None and who.id in characters)

    shown = [Shown(entry, campaign) for entry in entries]
    found = list(folds(shown, is_mine))
    lines = {fold.members[0].entry.id: fold for fold in found}
    folded = {one.entry.id for fold in found for one in fold.members}
    rows = []
    for one in shown:
        if fold := lines.get(one.entry.id):
            rows.append(render_to_string("sessions/entry_log.html#fold", {"fold": fold}))
        rows.append(for_reader(one.html(folded=one.entry.id in folded), one.entry, context))
    values = {"rows": mark_safe(" ".join(rows)), "reader": reader, "characters": characters}
    return render_to_string("sessions/entry_log.html", values)


@register.simple_tag(takes_context=True)
def opened_entry(context: Context, entry: Entry, bare: bool = False) -> SafeString:
    """An entry with its time and its arithmetic in view, for pages that have the room."""
    html = Shown(entry, context["campaign"]).html(bare=bare, opened=True)
    return for_reader(html, entry, context)


@register.simple_tag(takes_context=True)
def portrait(context: Context, character: Character) -> SafeString:
    """For a character that the page already names to its reader."""
    return portrait_of(character, context["campaign"])
