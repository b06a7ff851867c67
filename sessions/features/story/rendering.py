"""A draft as HTML, plain text or Markdown, with the links that one viewer may follow."""

import re
from collections.abc import Iterable

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext

from campaigns.routes import route
from characters.models import Character
from characters.portraits import portrait_of
from sessions.features.notebook.links import Directory, page_url
from sessions.features.notebook.pages import lightly, outlines, within_reach
from sessions.features.story.drafting import Draft, Sentence, pages_among
from sessions.features.story.phrases import Name, Part, plain
from sessions.frame.journal.board import Board
from sessions.models.page import PageContents

MARKUP = re.compile(r"[\\`*_\[\]<>~|&#{}%=]|^[-+]|(?<=^\d)[.)]|(?<=^\d\d)[.)]")
UNLINKABLE = re.compile(r"[\[\]|#/%{}\\]")


def as_text(draft: Draft) -> str:
    return "\n\n".join(" ".join(plain(one.phrase) for one in some) for some in draft.paragraphs)


class Links:
    """Where the names of some sentences lead this viewer."""

    def __init__(self, board: Board, sentences: Iterable[Sentence]) -> None:
        names = [part for one in sentences for part in one.phrase if isinstance(part, Name)]
        self.board = board
        known = {one.public_id: one for one in board.known(name.character for name in names)}
        self.characters = {n.character: known[n.character] for n in names if n.character in known}
        """In the order in which they are first named."""
        self.pages = pages_among(board, (name.page for name in names))
        self.directory = Directory(board, (n.target or n.words for n in names if not n.page))
        about = within_reach(board).filter(character__in=self.characters, about="")
        self.described = {page.character: page for page in outlines(board, lightly(about))}
        self.pictured: set[str] = set()

    def page_of(self, name: Name) -> PageContents | None:
        if name.page:
            return self.pages.get(name.page)
        return self.described.get(name.character) or self.directory.find(name.target or name.words)

    def address_of(self, character: Character) -> str:
        """A player character's timeline, or else the page about a character."""
        if not character.is_npc:
            return route("timeline", self.board.campaign.public_id, character.public_id)
        page = self.page_of(Name(character.name, character=character.public_id))
        return page_url(self.board, page.id) if page else ""

    def html(self, draft: Draft) -> SafeString:
        paragraphs = (
            (format_html_join(" ", "{}", ((self.sentence(one),) for one in some)),)
            for some in draft.paragraphs
        )
        return format_html_join("\n", "<p>{}</p>", paragraphs)

    def sentence(self, sentence: Sentence) -> SafeString:
        html = format_html_join("", "{}", ((self._part(part),) for part in sentence.phrase))
        if sentence.beat.narrated:
            html = format_html("<i>{}</i>", html)
        if not sentence.beat.starred:
            return html
        address = route("entry", self.board.campaign.public_id, sentence.beat.starred)
        star = '{}\u00a0<a class="story-star" href="{}" aria-label="{}">★</a>'
        return format_html(star, html, address, gettext("A starred moment"))

    def _part(self, part: Part) -> str:
        if isinstance(part, str):
            return part
        face, character = "", self.characters.get(part.character)
        if character and character.portrait and character.public_id not in self.pictured:
            self.pictured.add(character.public_id)
            face = portrait_of(character, self.board.campaign)
        if character and not character.is_npc:
            address = self.address_of(character)
        else:
            address = page_url(self.board, page.id) if (page := self.page_of(part)) else ""
        if address:
            return format_html('{}<a href="{}"><bdi>{}</bdi></a>', face, address, part.words)
        return format_html("{}<b><bdi>{}</bdi></b>", face, part.words)

    def markdown(self, draft: Draft) -> str:
        """The source of a page. It names only pages that this viewer may read."""
        return "\n\n".join(" ".join(map(self._source, some)) for some in draft.paragraphs)

    def _source(self, sentence: Sentence) -> str:
        source = "".join(map(self._written, sentence.phrase))
        return f"*{source}*" if sentence.beat.narrated else source

    def _written(self, part: Part) -> str:
        if isinstance(part, str):
            return _escaped(part)
        page = self.page_of(part)
        if page is None or UNLINKABLE.search(page.title + part.words):
            return _escaped(part.words)
        return f"[[{page.title}]]" if page.title == part.words else f"[[{page.title}|{part.words}]]"


def _escaped(words: str) -> str:
    return MARKUP.sub(lambda mark: f"\\{mark[0]}", words)
