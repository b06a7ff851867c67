"""The workshop's pages, the forecast of an encounter, and the bestiary's file."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.utils.translation import gettext

from campaigns.access import is_htmx
from campaigns.refusals import Refusal
from sessions.features.archive.views import attachment
from sessions.features.draws.adding import RandomTables
from sessions.features.notebook.pages import find_pages
from sessions.features.workshop import shelves
from sessions.features.workshop.bestiary_file import export_entries
from sessions.features.workshop.encounters import find_encounters
from sessions.features.workshop.forecast import forecast
from sessions.features.workshop.game_rules import rules_of
from sessions.features.workshop.panels import Query
from sessions.features.workshop.plan import WritePlan
from sessions.frame.actions.base import Action
from sessions.frame.journal.board import Board
from sessions.frame.screens.pages import gm_board_view, render_live


@gm_board_view
def show_shelf(request: HttpRequest, board: Board, shelf: str) -> HttpResponse:
    query = Query.read(request.GET)
    counts = {name: request.GET.get(name, "")[:4] for name in ("imported", "skipped")}
    report = counts if all(map(str.isdecimal, counts.values())) else None
    forms: list[type[Action]] = [*rules_of(board).prepares, RandomTables, WritePlan]
    others = [(form.name, form.title) for form in forms]
    context = {"shelf": shelf, "query": query, "report": report, "others": others}
    template = "sessions/workshop/workshop.html"
    return render_live(request, board, template, context, page=shelf, subject=str(query))


@gm_board_view
def foresee(request: HttpRequest, board: Board, encounter: str) -> HttpResponse:
    found = find_encounters(board, [encounter])
    if not (found and rules_of(board).tactics):
        raise Http404
    context: dict[str, object] = {"campaign": board.campaign, "prepared": found[0]}
    try:
        context.update(forecast(board, found[0].groups, together=found[0].encounter.together))
    except Refusal as refusal:
        context["refusal"] = refusal.message
    template = "sessions/workshop/forecast.html" + ("#dialog" if is_htmx(request) else "")
    return render(request, template, context)


@gm_board_view
def download_bestiary(request: HttpRequest, board: Board) -> HttpResponse:
    """The GM's own entries: the one named, or those that a search finds."""
    query, entry = Query.read(request.GET), request.GET.get("entry")
    labels = shelves.narrowed(shelves.own_entries(board), query.q, query.tag)
    labels = [label for label in labels if entry in {None, label.key}]
    try:
        file = export_entries(board, find_pages(board, (label.key for label in labels)))
    except Refusal as refusal:
        context = {"title": gettext("Export my entries"), "message": refusal.message}
        return render(request, "problem.html", context, status=409)
    name = labels[0].name if len(labels) == 1 else board.campaign.name
    return HttpResponse(file, "application/json", headers=attachment(name, "bestiary.json"))


urlpatterns = [
    path("", show_shelf, {"shelf": "encounters"}, name="workshop"),
    path("reserve/", show_shelf, {"shelf": "reserve"}, name="reserve"),
    path("bestiary/", show_shelf, {"shelf": "bestiary"}, name="bestiary"),
    path("bestiary/export/", download_bestiary, name="export-bestiary"),
    path("encounter/<slug:encounter>/forecast/", foresee, name="encounter-forecast"),
]
