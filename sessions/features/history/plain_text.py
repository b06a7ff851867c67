"""An entry as plain text, for files and chats: the very words that the log shows its reader."""

import html
import re

from django.template.loader import render_to_string

from campaigns.models import Campaign
from sessions.frame.journal.change_wording import by_character
from sessions.frame.journal.visibility import Entry

# What people typed is escaped by then, so every "<" opens one of our own tags.
DIE = re.compile(r'<span class="die[^>]*role="img"[^>]*>(\d+)</span>')
BLOCK_END = re.compile(r"</(?:p|li|dd|tr|h\d|summary|div|blockquote)>")
TOUCHING = re.compile(r"(?<=>)(?=<[^/])")
TAG = re.compile(r"<[^>]*>")
SPACES = re.compile(r"[ \t\r\n]+")


def text_of(entry: Entry, campaign: Campaign) -> str:
    """Dice are written in square brackets, and paragraphs are joined by a dash."""
    facts = entry.facts
    context = {"entry": entry, "facts": facts, "campaign": campaign, "bare": True}
    markup = TOUCHING.sub(" ", render_to_string(facts.template, context))
    blocks = BLOCK_END.split(DIE.sub(r"[\1]", markup))
    lines = (SPACES.sub(" ", TAG.sub("", block)).strip() for block in blocks)
    return html.unescape(" — ".join(filter(None, lines)))


def changes_of(entry: Entry, campaign: Campaign) -> str:
    lines = by_character(entry.changes, campaign.game)
    return " — ".join(f"{name} · {', '.join(words)}" for name, words in lines)
