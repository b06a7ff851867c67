"""A session's story as one viewer may read it: its editors' page, or else the draft."""

from functools import cached_property

from django.utils.html import format_html_join
from django.utils.safestring import SafeString

from characters.models import Character
from sessions.features.notebook.pages import find_pages
from sessions.features.notebook.rendering import render_page
from sessions.features.story.drafting import Draft, Drafter
from sessions.features.story.hooks import storytellers
from sessions.features.story.rendering import Links, as_text
from sessions.features.story.state import Chronicle, chronicle_of, writes_recaps
from sessions.frame.journal.board import Board
from sessions.frame.journal.viewer import the_public
from sessions.models import GameSession
from sessions.models.page import PageContents
from sessions.passages.unmarking import unmarked
from sessions.passages.wikilinks import plain_words

MOST_FACES = 12


class Story:
    """Each part is worked out when it is first read, from that session's entries alone."""

    def __init__(self, board: Board, session: GameSession) -> None:
        self.board = board
        self.session = session
        self.drafter = Drafter(board, session)

    @cached_property
    def public(self) -> "Story":
        """As anyone may read it. It shares this one's draft."""
        story = Story(Board(the_public(self.board.campaign), self.board.rows), self.session)
        story.chronicle, story.drafter = self.chronicle, self.drafter
        return story

    @cached_property
    def chronicle(self) -> Chronicle:
        return chronicle_of(self.board, self.session)

    @cached_property
    def pages(self) -> list[PageContents]:
        return find_pages(self.board, self.chronicle.pages) if self.chronicle.pages else []

    @property
    def written(self) -> bool:
        return bool(self.pages)

    @property
    def draft(self) -> Draft:
        return self.drafter.draft

    @cached_property
    def _links(self) -> Links:
        return Links(self.board, self.draft.sentences)

    @cached_property
    def html(self) -> SafeString:
        if not self.written:
            return self._links.html(self.draft)
        pages = ((render_page(self.board, page, tools=False),) for page in self.pages)
        return format_html_join("\n", "{}", pages)

    @cached_property
    def text(self) -> str:
        """Not escaped. A blank line parts its paragraphs."""
        if not self.written:
            return as_text(self.draft)
        sources = (unmarked(page.text, page.passages, lambda _: ("", "")) for page in self.pages)
        blocks = (block for source in sources for block in source.split("\n\n"))
        return "\n\n".join(filter(None, map(plain_words, blocks)))

    @cached_property
    def private(self) -> Draft:
        """None for the GM, whose recap stays safe to show."""
        return Draft([]) if self.board.is_public or self.board.is_gm else self.drafter.asides()

    @cached_property
    def asides(self) -> SafeString:
        """What this viewer knows of the evening, and not everyone does."""
        sentences = self.private.sentences
        return Links(self.board, sentences).html(self.private) if sentences else SafeString()

    @cached_property
    def cast(self) -> list[tuple[Character, str]]:
        """The party first, each with an address if there is one."""
        ids = {key for sentence in self.draft.sentences for key in sentence.beat.cast}
        known = self.board.known({*ids, *self._links.characters})
        faces = sorted(known, key=lambda character: character.is_npc)[:MOST_FACES]
        return [(character, self._links.address_of(character)) for character in faces]

    @cached_property
    def pictures(self) -> list[SafeString]:
        """The GM gets the public's, which hold no hidden place."""
        painters = (one for teller in storytellers(self.board) for one in teller.pictures)
        board = self.public.board if self.board.is_gm else self.board
        return list(filter(None, (paint(board, self.session) for paint in painters)))

    @cached_property
    def source(self) -> str:
        """The draft as Markdown. Whoever asks, it holds only what the public knows."""
        return Links(self.public.board, self.draft.sentences).markdown(self.draft)

    @property
    def editable(self) -> bool:
        return writes_recaps(self.board)

    @property
    def outdated(self) -> bool:
        """For its editors: the log no longer tells what it did when they wrote."""
        return self.editable and self.written and self.chronicle.basis != self.draft.digest


def story_of(board: Board, session: GameSession) -> Story:
    """For the public's, pass `Board(the_public(campaign))`."""
    return Story(board, session)
