"""A reader's source as HTML, with its links, its pictures and the passages that they know."""

import re
from collections.abc import Sequence
from functools import cached_property, partial
from html import unescape
from urllib.parse import urlencode

from django.utils.html import format_html, strip_tags
from django.utils.safestring import SafeString
from django.utils.translation import gettext
from msgspec.structs import replace

from campaigns import limits
from campaigns.routes import route
from campaigns.safe_markdown import to_html
from sessions.features.notebook.links import Directory, page_url, targets_of
from sessions.features.notebook.lore.buttons import Button
from sessions.features.notebook.offers import as_html, is_thing, offers
from sessions.features.notebook.pages import find_page
from sessions.features.notebook.passage_labels import Labels
from sessions.features.notebook.plugins import BLOCK_TOOLS, WIDGETS, Widget
from sessions.features.notebook.stand_ins import StandIn, StandIns
from sessions.frame.journal.board import Board
from sessions.frame.journal.page_index import exact_key, recut
from sessions.models.page import PageContents
from sessions.passages.cutting import CALLOUT, Passage
from sessions.passages.unmarking import unmarked
from sessions.passages.wikilinks import WikiLink, links_in, name_key, rewrite

_HEADING = re.compile(r"<(h[2-6])>(.*?)</\1>", re.DOTALL)
_ASIDE = re.compile(r"<blockquote>\s*<p>\[!([\w-]{1,30})\][+-]? ?(.*?)(?:<br>|(?=</p>))")
_SIZE = re.compile(r"(?:^|\\?\|)\d+(?:x\d+)?$")
"""Obsidian's way to give a picture's width, which is no caption."""


def render_page(
    board: Board, page: PageContents, *, tools: bool = True, top: int = 3
) -> SafeString:
    """Without `tools`, it holds no button that acts. `top` is its first heading level."""
    return _Rendering(board, page, tools=tools).html(top)


def render_bare(board: Board, page: PageContents, *, top: int) -> SafeString:
    """To be read away from the site: it does not even show where the GM's buttons would be."""
    return _Bare(board, page, tools=False).html(top)


def render_text(board: Board, text: str) -> SafeString:
    """Any short Markdown, with its links as this viewer may follow them."""
    return _Rendering(board, PageContents(id="", title="", text=text), tools=True).html()


def render_links(board: Board, links: Sequence[WikiLink]) -> list[SafeString]:
    """Each as this viewer may follow it, in an entry of the log."""
    page = PageContents(id="", title="", text=" ".join(link.raw for link in links))
    return list(map(_Rendering(board, page, tools=False).in_entry, links))


def preview(
    board: Board, text: str, page_id: str = "", embeds: dict[str, str] | None = None
) -> SafeString:
    """What an editor has typed, as it would read."""
    page = find_page(board, page_id) or PageContents(id="", title="")
    typed = replace(page, text=text.replace("\r\n", "\n"), embeds=page.embeds | (embeds or {}))
    author = "" if board.is_gm else board.seat.public_id
    return render_page(board, recut(typed, page, author), tools=False)


def anchor(heading: str) -> str:
    """It does not spell the heading, which may be a secret's."""
    return f"h-{exact_key(name_key(heading)) % 16**8:08x}"


class _Rendering:
    def __init__(self, board: Board, page: PageContents, *, tools: bool) -> None:
        self.board = board
        self.page = page
        self.live = tools
        self.labels = Labels(board, page, tools=tools)
        self.stand_ins = StandIns()
        self.directory = Directory(board, targets_of(page))

    def html(self, top: int = 3) -> SafeString:
        text = unmarked(self.page.text, self.page.passages, self._signs)
        if self.board.is_gm and (self.page.id or not self.live):
            text = self._with_block_tools(text)
        text = rewrite(text, self._link)
        for widget in WIDGETS:
            text = widget.pattern.sub(partial(self._widget, widget), text)
        html = _ASIDE.sub(_aside, to_html(text, top=top))
        if self.page.id:
            html = _HEADING.sub(self._heading, html)
        return self.stand_ins.put_into(html)

    def _with_block_tools(self, text: str) -> str:
        """Each is a paragraph of its own, in the quotation that its line is in."""
        lines = text.split("\n")
        for tool in BLOCK_TOOLS:
            for at, html in tool(self.board, self.page, self.live):
                quote = "> " * lines[at].removesuffix(lines[at].lstrip("> ")).count(">")
                own = quote, quote + self.stand_ins.add(StandIn(html)), quote
                lines[at] = "\n".join((*own, lines[at]))
        return "\n".join(lines)

    @cached_property
    def _offers(self) -> dict[str, list[Button]]:
        return offers(self.board, links_in(self.page.text), self.page)

    def _is_page(self, link: WikiLink) -> bool:
        return not link.target or bool(self.directory.find(link.target, self.page.id))

    def _name(self, link: WikiLink) -> SafeString:
        """A name that is no page's, such as an item's, is not a page to create."""
        if self._is_page(link) or not (self._offers.get(link.raw) or is_thing(self.board, link)):
            return self.link_to(link)
        return format_html("<b>{}</b>", link.words)

    def _followed_by(self, link: WikiLink, buttons: list[Button], *, live: bool) -> SafeString:
        if not buttons:
            return self._name(link)
        return format_html("{} {}", self._name(link), as_html(self.board, buttons, live=live))

    def _with_offers(self, link: WikiLink) -> SafeString:
        return self._followed_by(link, self._offers.get(link.raw, []), live=self.live)

    def in_entry(self, link: WikiLink) -> SafeString:
        """An entry is not drawn again when the board changes, so its buttons only open forms."""
        buttons = [] if self._is_page(link) else self._offers.get(link.raw, [])
        return self._followed_by(link, [one for one in buttons if not one.at_once], live=True)

    def _signs(self, passage: Passage) -> tuple[str, str]:
        css = f"passage {self.labels.tone(passage)}"
        label, buttons = self.labels.html(passage)
        if passage.notation == CALLOUT and self.page.text.startswith(">", passage.start):
            label = f"<!--box {css}-->{label}"
        opening = StandIn(label, opens=passage.id, css=css)
        return self.stand_ins.add(opening), self.stand_ins.add(StandIn(buttons, closes=passage.id))

    def _heading(self, found: re.Match[str]) -> str:
        words = unescape(strip_tags(self.stand_ins.text_of(found[2])))
        return f'<{found[1]} id="{anchor(words)}">{found[2]}</{found[1]}>'

    def _widget(self, widget: Widget, found: re.Match[str]) -> str:
        if self.stand_ins.pattern.search(found[0]):
            return found[0]
        html = widget.draw(found, self.board, self.page if self.page.id else None, self.live)
        return found[0] if html is None else self.stand_ins.add(StandIn(html, found[0]))

    def _link(self, link: WikiLink) -> str:
        # The signs of a passage that starts or ends inside the brackets stay, around the link.
        signs = [found[0] for found in self.stand_ins.pattern.finditer(link.raw)]
        if signs:
            bare = rewrite(self.stand_ins.text_of(link.raw), self._link)
            return "".join([signs[0], bare, *signs[1:]])
        if link.embed and (picture := self.page.embeds.get(link.target)):
            return self.stand_ins.add(StandIn(self._picture(link, picture)))
        if not link.words:
            return link.raw
        return self.stand_ins.add(StandIn(self._with_offers(link), link.words))

    def _picture(self, link: WikiLink, picture: str) -> SafeString:
        url = route("handout", self.board.campaign.public_id, picture)
        words = _SIZE.sub("", link.label) or self.page.title or gettext("Picture")
        html = '<a class="embed" href="{0}"><img src="{0}" alt="{1}" loading="lazy"></a>'
        return format_html(html, url, words)

    def link_to(self, link: WikiLink) -> SafeString:
        fragment = f"#{anchor(link.heading)}" if link.heading else ""
        if not link.target:
            return format_html('<a href="{}">{}</a>', fragment, link.words)
        if target := self.directory.find(link.target, self.page.id):
            html = '<a class="page-link" href="{}{}" data-beside="page:{}">{}</a>'
            return format_html(
                html, page_url(self.board, target.id), fragment, target.id, link.words
            )
        title = link.target if self.board.is_gm else link.label or link.target
        query = urlencode({"title": title[: limits.NAME]})
        url = f"{route('page-new', self.board.campaign.public_id)}?{query}"
        html = '<a class="page-link missing" href="{}" title="{}">{}</a>'
        return format_html(html, url, gettext("Create this page"), link.words)


class _Bare(_Rendering):
    def _with_block_tools(self, text: str) -> str:
        return text

    def _with_offers(self, link: WikiLink) -> SafeString:
        return self.link_to(link)


def _aside(found: re.Match[str]) -> str:
    """One of Obsidian's other callouts, such as `> [!tip] Title`."""
    title = found[2] or found[1].capitalize()
    return f'<blockquote class="aside"><p><strong class="aside-title">{title}</strong>'
