"""A page's Markdown as it may be handed to a viewer: to edit, or to take away."""

import re
from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace

from sessions.features.notebook.links import Directory, targets_of
from sessions.features.notebook.pages import find_page
from sessions.frame.journal.board import Board
from sessions.models.page import PageContents
from sessions.passages.cutting import CALLOUT, Passage
from sessions.passages.putting_back import own_source
from sessions.passages.unmarking import unmarked
from sessions.passages.wikilinks import WikiLink, as_target, keys_for, links_in, name_key, rewrite

HEADING = re.compile(r"^[ \t>]*#{1,6} (.*)", re.MULTILINE)


def editable_source(board: Board, page: PageContents) -> str:
    """A player gets no secret but their own, and no target of a link that leads them nowhere."""
    if board.is_gm:
        return page.text
    own = own_source(page.text, page.passages, board.seat.public_id)
    return own if page.private else rewrite(own, _masking(board, page))


def unmasked(board: Board, page: PageContents, edited: str) -> str:
    """A player's edit of `editable_source`, with the links that they left alone as they were."""
    if page.private:
        return edited
    mask, originals = _masking(board, page), defaultdict(list)
    for link in links_in(own_source(page.text, page.passages, board.seat.public_id)):
        originals[mask(link)].append(link.raw)
    return rewrite(edited, lambda link: (originals[link.raw] or [link.raw]).pop(0))


def editable_words(board: Board, text: str) -> str:
    """As `editable_source`, for a text with links that is no page, such as a character's notes."""
    return editable_source(board, PageContents(id="", title="", text=text))


def unmasked_words(board: Board, text: str, edited: str) -> str:
    """An edit of `editable_words`."""
    if board.is_gm:
        return edited
    return unmasked(board, PageContents(id="", title="", text=text), edited)


def known_source(board: Board, page: PageContents) -> str:
    """With links under today's titles. A player's holds what they know, without its marks."""
    if board.is_gm or page.private:
        directory = Directory(board, targets_of(page))
        return rewrite(page.text, lambda link: _renamed(link, page, directory))

    def signs(passage: Passage) -> tuple[str, str]:
        quoted = passage.notation == CALLOUT and page.text.startswith(">", passage.start)
        return "[!note]" * quoted, ""

    return rewrite(unmarked(page.text, page.passages, signs), _masking(board, page, "{}"))


def _is_called(page: PageContents, name: str) -> bool:
    return not set(keys_for(name)).isdisjoint(map(name_key, (page.title, *page.aliases)))


def _renamed(link: WikiLink, page: PageContents, directory: Directory) -> str:
    target = None if link.target in page.embeds else directory.find(link.target, page.id)
    if target is None or _is_called(target, link.target):
        return link.raw
    return replace(link, target=as_target(target.title), label=link.words).written()


def _masking(
    board: Board, page: PageContents, nowhere: str = "[[{}]]"
) -> Callable[[WikiLink], str]:
    directory = Directory(board, targets_of(page))

    def mask(link: WikiLink) -> str:
        if link.embed and link.target in page.embeds:
            return link.raw
        target = directory.find(link.target, page.id) if link.target else page
        if not link.label:
            return _renamed(link, page, directory)
        if target is None:
            return nowhere.format(link.label)
        current = not link.target or _is_called(target, link.target)
        name = link.target if current else as_target(target.title)
        heading = link.heading if link.heading and _has_heading(board, target, link.heading) else ""
        if (name, heading) == (link.target, link.heading):
            return link.raw
        return replace(link, target=name, heading=heading).written()

    return mask


def _has_heading(board: Board, target: PageContents, heading: str) -> bool:
    page = find_page(board, target.id)
    return page is not None and name_key(heading) in map(name_key, HEADING.findall(page.text))
