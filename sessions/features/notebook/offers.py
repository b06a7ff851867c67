"""What a link offers the GM, in a page or in a draw: to bring on, give, show or draw its target."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from django.utils.safestring import SafeString, mark_safe

from sessions.features.notebook.links import resolve
from sessions.features.notebook.lore.buttons import Button, drawn
from sessions.features.notebook.pages import find_pages
from sessions.frame.journal.board import Board
from sessions.models.page import PageContents
from sessions.passages.wikilinks import WikiLink

MOST_LINKS = 60
"""Further ones are plain links, so that an index does not load the notebook."""


@dataclass(frozen=True)
class Linked:
    """`page` is None where the link names something else, such as a row of the game's tables."""

    board: Board
    link: WikiLink
    page: PageContents | None
    origin: PageContents


OFFERS: list[Callable[[Linked], Sequence[Button]]] = []
"""Each is asked about every link, in any game: keep what it queries in a `PerBoard`."""
LAST_OFFERS: list[Callable[[Linked], Sequence[Button]]] = []
"""Asked only about a link for which the others have nothing."""
THINGS: list[Callable[[Board, str], bool]] = []
"""Whether a name is that of something in the game, even while it has nothing to offer."""


def is_thing(board: Board, link: WikiLink) -> bool:
    """Players are not told: the name may be that of a problem which they have not met."""
    return board.is_gm and any(knows(board, link.target) for knows in THINGS)


def offers(
    board: Board, links: Iterable[WikiLink], origin: PageContents
) -> dict[str, list[Button]]:
    """By each link as it was typed. Players are offered nothing."""
    if not board.is_gm:
        return {}
    wanted = list({link.raw: link for link in links}.values())[:MOST_LINKS]
    named = resolve(board, (link.target for link in wanted if link.target), origin.id)
    pages = {page.id: page for page in find_pages(board, (one.id for one in named.values()))}
    by_name = {name: pages.get(one.id) for name, one in named.items()} | {"": origin}
    found = (Linked(board, link, by_name.get(link.target), origin) for link in wanted)
    return {one.link.raw: _ask(OFFERS, one) or _ask(LAST_OFFERS, one) for one in found}


def _ask(asked: Iterable[Callable[[Linked], Sequence[Button]]], linked: Linked) -> list[Button]:
    return [button for offer in asked for button in offer(linked)]


def as_html(board: Board, buttons: Iterable[Button], *, live: bool = True) -> SafeString:
    return mark_safe(" ".join(drawn(board, button, live=live) for button in buttons))
