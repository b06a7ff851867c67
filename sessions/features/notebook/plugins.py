"""What other features add to a page as it is drawn."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from django.utils.safestring import SafeString

from sessions.frame.journal.board import Board
from sessions.models.page import PageContents
from sessions.passages.cutting import Passage


@dataclass(frozen=True)
class Widget:
    """Stands in for what `pattern` finds in a reader's source. None leaves that as text."""

    pattern: re.Pattern[str]
    draw: Callable[[re.Match[str], Board, PageContents | None, bool], SafeString | None]
    """The last argument is false in a preview and under "See as", where nothing may act."""


WIDGETS: list[Widget] = []
PASSAGE_TOOLS: list[Callable[[Board, PageContents, Passage], SafeString]] = []
"""Drawn for the GM, beside the buttons that reveal a passage."""
BLOCK_TOOLS: list[Callable[[Board, PageContents, bool], Iterable[tuple[int, SafeString]]]] = []
"""Drawn for the GM, each above a line of the page's `unmarked` text, counted from 0."""
