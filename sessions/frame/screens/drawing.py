"""Draws a screen's fragments, and works out which of them a change has outdated."""

import re
from collections.abc import Collection, Hashable, Iterable
from functools import cached_property, lru_cache
from hashlib import blake2b
from html import escape
from sys import intern
from typing import NamedTuple

from django.template.loader import render_to_string
from django.utils.html import format_html
from django.utils.safestring import SafeString

from sessions.frame.games import INSTALLED
from sessions.frame.journal.board import Board
from sessions.frame.journal.viewer import the_public
from sessions.frame.screens import tokens
from sessions.frame.screens.panels import PART, Context, Panel
from sessions.frame.screens.remembering import reader, remembered

# What people type is escaped or cleaned, so no comment can come from them.
PLACE = re.compile(r"<!--part ([\w.-]+ [\w.-]*)-->")


def key_of(panel: str, subject: str) -> str:
    return intern(f"{panel} {subject}")


def place_for(panel: str, subject: str) -> SafeString:
    """Where a part goes. It is drawn and sent on its own, so its parent need not follow it."""
    return format_html("<!--part {} {}-->", panel, subject)


class Mark(NamedTuple):
    """All that a screen remembers of a fragment that it holds."""

    digest: str
    """Of its HTML without its parts or its tokens. The same in every worker."""
    topics: tuple[str, ...]
    parts: tuple[str, ...]


Drawn = dict[Hashable, tuple[str, Mark]]


class Drawing:
    """One viewer's fragments. Viewers who share `drawn` share all that they see alike."""

    def __init__(self, board: Board, drawn: Drawn | None = None, csrf_token: str = "") -> None:
        self.board = board
        self.drawn = {} if drawn is None else drawn
        self.panels = INSTALLED[board.campaign.game].panels
        self.reader = reader()
        self.csrf_token = csrf_token
        self.marks: dict[str, Mark] = {}

    def html(self, key: str) -> SafeString:
        """The fragment with all its parts."""
        return tokens.filled(self._with_parts(key), self.csrf_token)

    def _with_parts(self, key: str) -> str:
        html, self.marks[key] = self._fragment(key)
        return PLACE.sub(lambda place: self._with_parts(intern(place[1])), html)

    def everything(self, subject: str = "") -> list[SafeString]:
        """The panels of every page."""
        whole = (panel for panel in self.panels.values() if panel.page != PART)
        return [self.html(key_of(panel.name, subject)) for panel in whole]

    def outdated(
        self,
        keys: Iterable[str],
        held: dict[str, Mark],
        digests: Collection[str],
        touched: set[str] | None,
    ) -> list[str]:
        """The HTML that a screen lacks. `marks` is then what the screen holds.

        A fragment is drawn only if it read a topic that was touched, or if that is not known. It is
        sent only if its digest is new, so a change to a secret sends a player nothing.
        """
        lacking: list[str] = []
        for key in keys:
            mark = old = held.get(key)
            if mark is None or touched is None or not touched.isdisjoint(mark.topics):
                _html, mark = self._fragment(key)
            if mark.digest == old.digest if old else mark.digest in digests:
                self.marks[key] = mark
                lacking += self.outdated(mark.parts, held, digests, touched)
            else:
                lacking.append(self.html(key))
        return lacking

    def _fragment(self, key: str) -> tuple[str, Mark]:
        name, _, subject = key.partition(" ")
        panel = self.panels[name]
        as_gm = self.board.is_gm and not panel.open_to_all
        alike = key, self.reader, as_gm, panel.personal and self.board.seat.pk
        if alike not in self.drawn:
            board = self.board if as_gm or panel.personal else self._public
            self.drawn[alike] = self._draw(board, panel, subject)
        return self.drawn[alike]

    @cached_property
    def _public(self) -> Board:
        return Board(the_public(self.board.campaign), self.board.rows)

    def _draw(self, board: Board, panel: Panel, subject: str) -> tuple[str, Mark]:
        rows = board.rows
        rows.read.clear()
        context = panel.context(board, subject)
        inner = "" if context is None else _rendered(panel, board, context).strip()
        html = _wrapped(panel, subject, inner)
        digest = blake2b(html.encode(), digest_size=6).hexdigest()
        topics, parts = map(intern, sorted(rows.read)), map(intern, PLACE.findall(html))
        return html, _shared(Mark(digest, tuple(topics), tuple(parts)))


class Address(NamedTuple):
    """All that a frozen panel gets of the campaign: enough for its links."""

    public_id: str


def _rendered(panel: Panel, board: Board, context: Context) -> str:
    if panel.frozen:
        campaign = Address(board.campaign.public_id)
        return remembered(panel.template, campaign=campaign, is_gm=board.is_gm, **context)
    shared = {"campaign": board.campaign, "is_gm": board.is_gm}
    return render_to_string(panel.template, {**shared, **context})


@lru_cache(maxsize=2048)
def _shared(mark: Mark) -> Mark:
    """The screens of a table hold mostly the same marks, and keep one copy of each."""
    return mark


def _wrapped(panel: Panel, subject: str, inner: str) -> str:
    if panel.page == PART:
        return f'<div id="panel-{panel.name}-{escape(subject)}" class="live-part">{inner}</div>'
    return f'<div id="panel-{panel.name}" class="live-panel">{inner}</div>'
