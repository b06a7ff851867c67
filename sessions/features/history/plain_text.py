"""An entry as plain text, for files and chats: the very words that the log shows its reader."""

import html
import re

from campaigns.models import Campaign
from sessions.features.log.notes import Note
from sessions.frame.journal.change_wording import by_character
from sessions.frame.journal.facts import VERDICT_WORDS
from sessions.frame.journal.visibility import Entry
from sessions.frame.sentences import tell
from sessions.models import Audience

# What people typed is escaped by then, so every "<" opens one of our own tags.
DIE = re.compile(r'<span class="die[^>]*role="img"[^>]*>(\d+)</span>')
NAME = re.compile(r"<b><bdi>([^<]*)</bdi></b>")
BLOCK_END = re.compile(r"</(?:p|li|dd|tr|h\d|summary|div|blockquote)>")
TOUCHING = re.compile(r"(?<=>)(?=<[^/])")
TAG = re.compile(r"<[^>]*>")
SPACES = re.compile(r"[ \t\r\n]+")


def text_of(entry: Entry, campaign: Campaign) -> str:
    """Dice are written in square brackets, and paragraphs are joined by a dash."""
    told = tell(
        entry.facts,
        author=entry.author,
        public=entry.audience == Audience.ALL,
        lines=by_character(entry.changes, campaign.game),
        campaign=campaign.public_id,
    )
    # A note is its author's own words, and nothing else.
    words = told.partition("</p>")[2] if isinstance(entry.facts, Note) else told
    markup = TOUCHING.sub(" ", NAME.sub(r"\1", words))
    blocks = BLOCK_END.split(DIE.sub(r"[\1]", markup))
    lines = (SPACES.sub(" ", TAG.sub("", block)).strip() for block in blocks)
    return html.unescape(" — ".join(filter(None, lines)))


def gist_of(entry: Entry, campaign: Campaign) -> str:
    """For a list of moments: a check says how it went, without its arithmetic."""
    if highlight := entry.facts.highlight():
        return highlight
    text = text_of(entry, campaign)
    if (verdict := entry.facts.verdict()) is None:
        return text
    return f"{text.partition(' — ')[0]} · {VERDICT_WORDS[verdict]}"


def changes_of(entry: Entry, campaign: Campaign) -> str:
    lines = by_character(entry.changes, campaign.game)
    return " — ".join(f"{name} · {', '.join(words)}" for name, words in lines)
