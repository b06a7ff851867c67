"""The sessions and entries in which a page came up, as far as the reader may know of them."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, islice

from django.utils.text import Truncator
from django.utils.translation import gettext

from sessions.features.history.plain_text import text_of
from sessions.features.notebook.links import Directory, LinksTo
from sessions.features.notebook.pages import find_page
from sessions.frame import mentions
from sessions.frame.journal.board import Board
from sessions.frame.journal.facts import KINDS
from sessions.frame.journal.visibility import Entry, see, visible_events
from sessions.frame.screens.panels import PART, Context, panel
from sessions.models import Event, GameSession, PageContents
from sessions.models.mention import Mention

MOST = 30
MOST_ACTS = 5
OPEN = 5
LONGEST = 140


@dataclass(frozen=True)
class Appearance:
    event: Event
    entry: Entry
    icon: str
    how: str
    words: str


def _appearance(board: Board, event: Event, entry: Entry, icon: str, how: str) -> Appearance:
    opening = text_of(entry, board.campaign).replace(": — ", ": ").split(" — ")[:2]
    words = Truncator(" — ".join(opening)).chars(LONGEST)
    return Appearance(event, entry, icon, how, words)


def _named(board: Board, page: PageContents) -> Iterator[Appearance]:
    """Only the GM learns that a request was about the page."""
    names = LinksTo(board, page).names
    keys = [mentions.page_key(page.id), *(key for n in names for key in mentions.name_keys(n))]
    keys += [mentions.asked_key(page.id)] * board.is_gm
    indexed = Mention.objects.filter(campaign=board.campaign, key__in=keys).values("event")
    events = visible_events(board.seat).filter(id__in=indexed, undone=False)
    directory: Directory | None = None
    for event in events.select_related("session").order_by("-id").iterator(chunk_size=MOST + 1):
        if (entry := see(board.seat, event, ())) is None:
            continue
        if entry.data.get("page") == page.id:
            yield _appearance(board, event, entry, "eye", gettext("Shown"))
        elif links := mentions.links_said(entry.data.get("text")):
            directory = directory or Directory(board, names)
            if any((to := directory.find(link.target)) and to.id == page.id for link in links):
                yield _appearance(board, event, entry, "link", gettext("Linked"))
        elif "asked" in entry.data:
            yield _appearance(board, event, entry, "lock", gettext("Asked about"))


def _acts(board: Board, page: PageContents) -> Iterator[Appearance]:
    """The latest: the character's story has them all."""
    minor = [kind for kind, facts in KINDS.items() if facts.minor]
    for character in board.known([page.character]):
        events = visible_events(board.seat).filter(character=character, undone=False)
        latest = events.exclude(kind__in=minor).select_related("session").order_by("-id")
        for event in latest[:MOST_ACTS]:
            if entry := see(board.seat, event, ()):
                yield _appearance(board, event, entry, "user", gettext("Character"))


def _sessions(board: Board, page: PageContents) -> list[GameSession]:
    """All those in which its character did something."""
    characters = board.known([page.character])
    if not characters:
        return []
    acts = visible_events(board.seat).filter(character=characters[0], undone=False)
    return list(board.campaign.game_sessions.filter(id__in=acts.values("session")))


@panel("appearances", "sessions/notebook/lore/appearances.html", page=PART, personal=True)
def appearances(board: Board, subject: str) -> Context | None:
    """A roll does not draw it again: a character's latest acts come with the next drawing."""
    board.follow(mentions.TOPIC)
    if (page := find_page(board, subject)) is None:
        return None
    with board.calmly():
        named = list(islice(_named(board, page), MOST + 1))
        found = {one.event.pk: one for one in (*_acts(board, page), *named[:MOST])}
        acted_in = _sessions(board, page)
    rows = sorted(found.values(), key=lambda one: -one.event.pk)
    sessions = {*acted_in, *(one.event.session for one in named if one.event.session)}
    sessions -= {one.event.session for one in rows[:OPEN]}
    return {
        "other_sessions": sorted(sessions, key=lambda session: -session.number),
        "latest": _by_session(rows[:OPEN]),
        "earlier": _by_session(rows[OPEN:]),
        "capped": len(named) > MOST,
        "page": page,
    }


def _by_session(rows: list[Appearance]) -> list[tuple[GameSession | None, list[Appearance]]]:
    return [(session, list(some)) for session, some in groupby(rows, lambda one: one.event.session)]
