"""`[[Links]]` in the log. An entry is drawn once for all, with a mark around each link's words.

Each reader's copy then has those marks replaced. A mark does not spell where it leads.
"""

import re
from collections.abc import Callable, Sequence

from django.template import Context
from django.utils.crypto import get_random_string, salted_hmac
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from campaigns.codec import Json
from campaigns.models import Seat
from sessions.frame import mentions
from sessions.frame.journal.board import Board
from sessions.frame.journal.facts import strings
from sessions.frame.journal.visibility import Entry, visible_events
from sessions.models.mention import Mention
from sessions.passages.wikilinks import WikiLink, links_in, rewrite

# What people type is escaped or cleaned, so no comment can come from them.
MARKED = re.compile(r"<!--link (\w+)-->(.*?)<!--/link-->", re.DOTALL)

LINKERS: list[Callable[[Board, Sequence[WikiLink]], Sequence[str]]] = []
"""The notebook puts here how it draws links for a reader."""


def as_read(text: str) -> str:
    """With the words of each link, and not its target, which may be a secret."""
    return rewrite(text, lambda link: link.words or link.raw)


def _key(link: WikiLink) -> str:
    return salted_hmac("veillee.link", link.raw).hexdigest()[:12]


def marked(text: str, draw: Callable[[str], str]) -> SafeString:
    """`draw` makes safe HTML of the text, in which each link is one word."""
    word, links = get_random_string(6), list[WikiLink]()

    def stand_in(link: WikiLink) -> str:
        links.append(link)
        return f"⸢{word}{len(links) - 1}⸣" if link.target else link.raw

    def mark(found: re.Match[str]) -> str:
        if found[1] is None:
            return found[0]
        link = links[int(found[1])]
        return format_html("<!--link {}-->{}<!--/link-->", _key(link), link.words)

    html = draw(rewrite(text, stand_in))
    return mark_safe(re.sub(rf"<[^>]*>|⸢{word}(\d+)⸣", mark, html))


def resolved(html: str, said: Json, board: Board) -> SafeString:
    """`said` holds the texts that `html` was drawn from."""
    found = (link for _, text in strings(said) for link in links_in(text) if link.target)
    links = {_key(link): link for link in found}
    drawn: dict[str, str] = {}
    for linker in LINKERS if links else ():
        drawn.update(zip(links, linker(board, list(links.values())), strict=True))
    return mark_safe(MARKED.sub(lambda mark: drawn.get(mark[1], mark[2]), html))


def holds_links(html: str) -> bool:
    return "<!--link " in html


def for_reader(html: SafeString, entry: Entry, context: Context) -> SafeString:
    """A shared entry, for whoever asked for the page. It costs nothing unless it holds a link."""
    seat: Seat | None = getattr(context.get("request"), "seat", None)
    return resolved(html, entry.data, Board(seat)) if seat and holds_links(html) else html


def outdate_log(entries: Sequence[Entry], seat: Seat, length: int) -> bool:
    """Whether these new entries show the reader a page, while their log holds a link."""
    if not any(entry.facts.discloses and entry.data.get("page") for entry in entries):
        return False
    latest = visible_events(seat).order_by("-id").values("id")[:length]
    return Mention.objects.filter(event__in=latest, key=mentions.LINKED).exists()
