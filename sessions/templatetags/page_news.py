"""Tags for what is new to a reader of the notebook, and for their own notes."""

from collections.abc import Mapping
from urllib.parse import urlencode

from django import template
from django.utils.html import format_html

from campaigns.routes import route
from sessions.features.notebook.editor import news
from sessions.features.notebook.editor.comparing import marked_additions
from sessions.features.notebook.editor.news import News
from sessions.features.notebook.editor.notes import stray_notes
from sessions.features.notebook.pages import find_pages, notes_under
from sessions.features.notebook.search import readable_words
from sessions.frame.journal.board import Board
from sessions.frame.screens.panels import Context
from sessions.models import PageContents

register = template.Library()

LISTED = 8
MOST_AT_ONCE = 150

register.simple_tag(stray_notes)
register.filter(readable_words)


@register.simple_tag
def news_badge(found: Mapping[str, News] | str, page: PageContents) -> str:
    """`found` comes from `news_of`. A list that has none marks nothing."""
    if isinstance(found, str) or page.id not in found:
        return ""
    return format_html('<span class="badge accent">{}</span>', found[page.id].label)


@register.simple_tag
def latest_news(board: Board) -> list[tuple[News, PageContents]]:
    """Each with the page to open for it: for a note, the one that it stands under."""
    found = news.latest_news(board, LISTED)
    above = {page.id: page for page in find_pages(board, (one.page.about for one in found))}
    return [(one, above.get(one.page.about, one.page)) for one in found]


@register.simple_tag
def news_on(board: Board, page: PageContents) -> Context:
    notes = notes_under(board, page.id)
    found = news.news_of(board, [one.id for one in (page, *notes)])
    own = found.get(page.id)
    before = own.last_words if own else None
    return {
        "any": bool(found),
        "page": own,
        "added": "" if before is None else marked_additions(before, readable_words(page)),
        "notes": [note for note in notes if note.id in found],
        "read": [page, *notes],
    }


@register.simple_tag(takes_context=True)
def read_url(context: template.Context, read: PageContents | list[PageContents]) -> str:
    """Where to post that these were read. It changes with them, so a live update posts again."""
    pages = (read if isinstance(read, list) else [read])[-MOST_AT_ONCE:]
    query = {"page": [page.id for page in pages], "digest": news.reading_digest(pages)}
    return f"{route('page-read', context['campaign'].public_id)}?{urlencode(query, doseq=True)}"
