"""A chapter for each session: its story, its stretch of the map, and the players' words."""

from collections.abc import Container, Iterator
from functools import partial

from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext, pgettext

from campaigns.routes import route
from sessions.features.book.parts import Part, Section
from sessions.features.fireside.cards import cards_of
from sessions.features.history.plain_text import gist_of
from sessions.features.notebook.rendering import render_bare
from sessions.features.story.state import chronicles
from sessions.features.story.stories import story_of
from sessions.frame.journal.board import Board
from sessions.models import GameSession


def recap_pages(board: Board, known: Container[str]) -> dict[str, str]:
    """The session that each of the known recaps tells. They are read in its chapter."""
    held = set(board.campaign.game_sessions.values_list("public_id", flat=True))
    told = (one for one in chronicles(board) if one.session in held)
    return {page: one.session for one in told for page in one.pages if page in known}


def chapters(board: Board, recaps: dict[str, str]) -> Part:
    campaign = board.campaign.public_id
    sections = {
        session.public_id: _section(rank, session)
        for rank, session in enumerate(board.campaign.game_sessions.all(), 1)
    }
    places = {route("recap", campaign, key): one.anchor for key, one in sections.items()}
    places |= {route("page", campaign, page): sections[key].anchor for page, key in recaps.items()}
    title = pgettext("book", "The story")
    return Part(anchor="story", title=title, sections=list(sections.values()), places=places)


def _section(rank: int, session: GameSession) -> Section:
    numbered = gettext("Session %(number)s") % {"number": session.number}
    return Section(
        anchor=f"chapter-{rank}",
        title=str(session),
        eyebrow=numbered if session.name else "",
        aside=date_format(timezone.localdate(session.started)),
        write=partial(_chapter, session),
    )


def _chapter(session: GameSession, board: Board) -> Iterator[str]:
    story = story_of(board, session)
    context = {
        "campaign": board.campaign,
        "story": story,
        "written": [render_bare(board, page, top=4) for page in story.pages],
        "cards": [
            (card, card.favourite and gist_of(card.favourite, board.campaign))
            for card in cards_of(board, session)
        ],
    }
    yield render_to_string("sessions/book/chapter.html", context)
