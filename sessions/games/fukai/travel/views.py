"""The Journey tab, a journey's whole diary, and the forecast."""

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path

from characters.reasons import explain
from rules import RuleError, fukai
from sessions.frame.journal.board import Board
from sessions.frame.screens.pages import game_view, render_live
from sessions.frame.screens.panels import Context
from sessions.games.fukai.draws.supplies import supplies
from sessions.games.fukai.travel import diary as travel_diary
from sessions.games.fukai.travel.forecast_charts import (
    ASSUMPTIONS,
    Outlook,
    arrival_chart,
    vitality_chart,
)
from sessions.games.fukai.travel.forecast_form import ForecastForm
from sessions.games.fukai.travel.panels import overview
from sessions.games.fukai.travel.wording import ROLES
from sessions.games.fukai.wayfaring.excerpts import excerpt_of


@game_view("fukai")
def journey(request: HttpRequest, board: Board) -> HttpResponse:
    return render_live(request, board, "sessions/fukai/travel/journey.html", page="journey")


@game_view("fukai")
def diary(request: HttpRequest, board: Board, trip: str) -> HttpResponse:
    found = next((known for known in travel_diary.trips(board) if known.id == trip), None)
    if found is None:
        raise Http404
    days = range(1, travel_diary.last_page(board, found) + 1)
    part = Paginator(days, travel_diary.DAYS_A_PAGE).get_page(request.GET.get("page"))
    context = {
        **overview(board, found),
        "campaign": board.campaign,
        "excerpt": excerpt_of(board, found),
        "part": part,
        "pages": travel_diary.pages(board, trip, range(part.start_index(), part.end_index() + 1)),
        "me": board.seat.public_id,
        "board": board,
    }
    return render(request, "sessions/fukai/travel/diary.html", context)


@game_view("fukai", gm_only=True)
def forecast(request: HttpRequest, board: Board) -> HttpResponse:
    form = ForecastForm(board, request.GET)
    context: dict[str, object] = {"campaign": board.campaign, "form": form}
    if "more" in request.GET:
        form.errors.clear()
    elif form.is_valid():
        try:
            context.update(_results(board, form.outlooks()))
        except RuleError as error:
            context["refusal"] = explain(error, board.campaign.game)
    return render(request, "sessions/fukai/travel/forecast.html", context)


def _results(board: Board, outlooks: list[Outlook]) -> Context:
    names = {character.public_id: character.name for character in board.present}
    roles = outlooks[0].picture.journey.roles
    return {
        "outlooks": outlooks,
        "arrival": arrival_chart(outlooks),
        "vitality": vitality_chart(outlooks),
        "lows": [(n, [o.forecast.lowest_pv_of[who] for o in outlooks]) for who, n in names.items()],
        "roles": [(label, names[roles.holder(role)]) for role, label in ROLES.items()],
        "assumptions": [ASSUMPTIONS[one] for one in outlooks[0].forecast.assumptions],
        "supplies": supplies(board, [outlook.forecast for outlook in outlooks]),
        "horizon": fukai.FORECAST_DAYS,
    }


urlpatterns = [
    path("", journey, name="journey"),
    path("forecast/", forecast, name="forecast"),
    path("diary/<slug:trip>/", diary, name="diary"),
]
