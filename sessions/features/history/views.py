"""The pages of the history. They only read."""

from django.core.paginator import Page, Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from characters.models import Character
from characters.sheets import sheet_kind
from sessions.features.characters.cards import card
from sessions.features.history import luck, paging
from sessions.features.history.character_story import chart_of, story_page
from sessions.features.history.markdown import as_markdown
from sessions.features.history.paging import session_or_404
from sessions.features.history.recap import recap_of
from sessions.features.history.search import Search
from sessions.features.history.session_summaries import evenings
from sessions.features.story.spans import neighbours
from sessions.features.story.stories import story_of
from sessions.frame.journal.board import Board
from sessions.frame.screens.pages import board_view, render_live
from sessions.models import GameSession

SESSIONS = 10
HIGHLIGHTS = 3
NEIGHBOURS = 5


def _show(request: HttpRequest, board: Board, template: str, **context: object) -> HttpResponse:
    shared = {"campaign": board.campaign, "is_gm": board.is_gm}
    return render(request, f"sessions/history/{template}.html", {**shared, **context})


def _readable(board: Board, public_id: str) -> Character:
    if character := board.readable(public_id):
        return character
    raise Http404


def _session_page(request: HttpRequest, board: Board) -> Page[GameSession]:
    sessions = board.campaign.game_sessions.order_by("-number")
    return Paginator(sessions, SESSIONS).get_page(request.GET.get("page"))


@board_view
def sessions(request: HttpRequest, board: Board) -> HttpResponse:
    page = _session_page(request, board)
    found = evenings(board, list(page), HIGHLIGHTS)
    return _show(request, board, "sessions", page=page, evenings=found)


@board_view
def recap(request: HttpRequest, board: Board, session: str) -> HttpResponse:
    found = session_or_404(board, session)
    tale = story_of(board, found)
    told = recap_of(tale)
    before, after = neighbours(found)
    context = {
        "recap": told,
        "story": tale,
        "before": before,
        "after": after,
        "markdown": as_markdown(told, board.campaign),
    }
    template = "sessions/history/recap.html"
    return render_live(request, board, template, context, page="recap", subject=session)


@board_view
def opening(request: HttpRequest, board: Board, session: str) -> HttpResponse:
    """For the list, which asks for each story as it comes into view."""
    story = story_of(board, session_or_404(board, session)).public
    return render(request, "sessions/history/opening.html", {"story": story})


@board_view
def journal(request: HttpRequest, board: Board) -> HttpResponse:
    search = Search(board, request.GET)
    page = search.page(paging.Cursor.of(board.campaign, request.GET))
    return _show(request, board, "journal", search=search, page=page)


@board_view
def entry(request: HttpRequest, board: Board, event: str) -> HttpResponse:
    found = paging.find_event(board.seat, event)
    moments = paging.around(board, found, NEIGHBOURS)
    place = [moment.entry.id for moment in moments].index(event)
    parts = {"before": moments[:place], "focus": moments[place], "after": moments[place + 1 :]}
    return _show(request, board, "entry", address=request.build_absolute_uri(request.path), **parts)


@board_view
def story(request: HttpRequest, board: Board, character: str) -> HttpResponse:
    found, value = _readable(board, character), request.GET.get("value", "")
    if not value.isprintable() or value.count("/") > 10:
        raise Http404
    page = story_page(board, found, value, paging.Cursor.of(board.campaign, request.GET))
    gauges = sheet_kind(board.campaign.game).gauges(found.sheet, board.tables)
    charted = [gauge for gauge in gauges if value in {"", gauge.path}]
    return _show(
        request,
        board,
        "story",
        character=card(board, found),
        value=value,
        charted=charted,
        charts=[c for gauge in charted if (c := chart_of(board, found, gauge, page.newer))],
        page=page,
    )


@board_view
def fortunes(request: HttpRequest, board: Board) -> HttpResponse:
    session = session_or_404(board, key) if (key := request.GET.get("session")) else None
    character = _readable(board, key) if (key := request.GET.get("character")) else None
    party, page = paging.past_party(board), _session_page(request, board)
    return _show(
        request,
        board,
        "luck",
        session=session,
        character=character,
        party=[character for character in party if not character.removed],
        characters=luck.by_character(board, [character] if character else party, session),
        page=page,
        sessions=[] if session else luck.by_session(board, character, list(page)),
        dice=luck.dice(board, character, session),
    )
