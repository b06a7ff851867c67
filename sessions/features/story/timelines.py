"""One character's part in each evening."""

from dataclasses import dataclass

from django.core.paginator import Paginator
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.safestring import SafeString

from characters.models import Character
from sessions.features.characters.cards import card
from sessions.features.history.sheet_changes import standing
from sessions.features.story.hooks import storytellers
from sessions.features.story.rendering import Links
from sessions.features.story.stories import story_of
from sessions.frame.journal.board import Board
from sessions.frame.screens.pages import board_view
from sessions.models import GameSession

SESSIONS = 5


@dataclass(frozen=True)
class Chapter:
    session: GameSession
    deeds: list[SafeString]
    asides: list[SafeString]
    """Those that not everyone knows."""
    more: list[SafeString]


def _chapter(board: Board, session: GameSession, character: Character) -> Chapter:
    story, key = story_of(board, session), character.public_id
    deeds = [one for one in story.draft.sentences if one.concerns(key)]
    asides = [one for one in story.private.sentences if one.concerns(key)]
    links = Links(board, [*deeds, *asides])
    links.pictured.add(key)
    others = (one for teller in storytellers(board) for one in teller.timeline)
    more = list(filter(None, (other(board, session, character) for other in others)))
    return Chapter(session, [*map(links.sentence, deeds)], [*map(links.sentence, asides)], more)


def _sessions_of(board: Board, character: Character) -> QuerySet[GameSession]:
    """Every one since its arrival. For a retired character, those in which it acted."""
    own = standing(board.seat).filter(character=character)
    sessions = board.campaign.game_sessions.order_by("-number")
    if arrival := own.order_by("id").values_list("created", flat=True).first():
        there = Exists(own.filter(session=OuterRef("pk")))
        return sessions.filter(there if character.retired else there | Q(active__gte=arrival))
    return sessions.none()


@board_view
def timeline(request: HttpRequest, board: Board, character: str) -> HttpResponse:
    found = board.readable(character)
    if found is None:
        raise Http404
    page = Paginator(_sessions_of(board, found), SESSIONS).get_page(request.GET.get("page"))
    context = {
        "campaign": board.campaign,
        "character": card(board, found),
        "page": page,
        "chapters": [_chapter(board, session, found) for session in page],
    }
    return render(request, "sessions/story/timeline.html", context)
