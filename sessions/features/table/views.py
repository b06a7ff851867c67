from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from campaigns import limits
from campaigns.pictures import picture_response
from sessions.features.characters.cards import card
from sessions.features.log.notes import WriteNote
from sessions.features.table.free_dice import RollDice
from sessions.frame.journal.board import Board
from sessions.frame.screens import log
from sessions.frame.screens.pages import board_view, picture_view, render_live

PAGE = 48


@board_view
def table(request: HttpRequest, board: Board) -> HttpResponse:
    context = {
        "dice": RollDice(board, place="page"),
        "note": WriteNote(board, place="page"),
        "entries": log.latest(board.seat, board.campaign.revision),
        "party": board.party,
    }
    return render_live(request, board, "sessions/table.html", context, page="table")


@board_view
def characters(request: HttpRequest, board: Board) -> HttpResponse:
    """The party, then one page of all the others: the cast, and after it the retired."""
    search = request.GET.get("q", "")[: limits.NAME]
    page = Paginator(board.offstage(search), PAGE).get_page(request.GET.get("page"))
    known = {character.public_id: character for character in board.known(page)}
    cards = [card(board, known[key]) for key in page if key in known]
    context = {
        "campaign": board.campaign,
        "is_gm": board.is_gm,
        "party": [card(board, character) for character in board.party],
        "others": [card for card in cards if not card.retired],
        "retired": [card for card in cards if card.retired],
        "search": search,
        "page": page,
    }
    return render(request, "sessions/characters.html", context)


@board_view
def sheet(request: HttpRequest, board: Board, character: str) -> HttpResponse:
    found = board.readable(character)
    if found is None:
        raise Http404
    context = {"name": found.name}
    return render_live(
        request, board, "sessions/sheet.html", context, page="sheet", subject=character
    )


@picture_view
def portrait(request: HttpRequest, board: Board, character: str, picture: str) -> HttpResponse:
    if not any(c.portrait == picture for c in board.known([character])):
        raise Http404
    return picture_response(get_object_or_404(board.campaign.pictures, public_id=picture))
