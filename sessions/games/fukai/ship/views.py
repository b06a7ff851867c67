"""A ship's picture."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from campaigns.pictures import picture_response
from sessions.frame.journal.board import Board
from sessions.frame.screens.pages import game_view
from sessions.games.fukai.ship.state import PartyShip


@game_view("fukai")
def ship_picture(request: HttpRequest, board: Board, ship_picture: str) -> HttpResponse:
    if all(owned.picture != ship_picture for owned in board.all(PartyShip)):
        raise Http404
    return picture_response(get_object_or_404(board.campaign.pictures, public_id=ship_picture))
