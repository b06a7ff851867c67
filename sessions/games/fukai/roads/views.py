"""The planner's page. Forecasts are slow, so it is a plain page, and holds no lock."""

from urllib.parse import urlencode

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext

from campaigns.refusals import Refusal
from characters.reasons import explain
from rules import RuleError, fukai
from sessions.features.maps.state import Map
from sessions.frame.journal.board import Board
from sessions.frame.screens.pages import game_view
from sessions.frame.screens.panels import Context
from sessions.games.fukai.roads.comparison import compare, picture
from sessions.games.fukai.roads.itineraries import Route, way_of
from sessions.games.fukai.roads.network import Network
from sessions.games.fukai.roads.panels import kept_routes
from sessions.games.fukai.roads.planner import Candidate, find_routes, leaving_now
from sessions.games.fukai.roads.planner_form import HERE, PlannerForm
from sessions.games.fukai.roads.route_actions import may_remove
from sessions.games.fukai.travel.departure import VEILED_LABEL
from sessions.games.fukai.travel.forecast_charts import ASSUMPTIONS
from sessions.games.fukai.travel.state import Trip
from sessions.games.fukai.typed import tables_at

TEMPLATE = "sessions/fukai/roads/planner.html"


@game_view("fukai")
def routes(request: HttpRequest, board: Board, map: str) -> HttpResponse:
    sheet, tables = board.piece(Map, map), tables_at(board)
    if sheet is None:
        raise Http404
    context: dict[str, object] = {"campaign": board.campaign, "is_gm": board.is_gm, "map": sheet}
    if not (tables.landscapes and tables.transports):
        refusal = gettext("The game tables need a landscape and a transport first.")
        return render(request, TEMPLATE, {**context, "refusal": refusal})
    network = Network.whole(board, sheet)
    kept = board.piece(Route, request.GET.get("route"))
    kept = kept.named_anew(board) if kept and kept.itinerary.map == sheet.id else None
    form = PlannerForm(network, _question(kept) if kept else request.GET.dict())
    candidates: list[Candidate] = []
    try:
        if kept:
            candidates = [Candidate(kept.itinerary, way_of(network, kept.itinerary))]
        elif "route" in request.GET:
            raise Refusal(gettext("This route has been taken, or set aside."))
        elif form.is_valid():
            candidates = _found(network, form)
        context.update(_results(network, candidates))
    except Refusal as refused:
        context["refusal"] = refused.message
    except RuleError as error:
        context["refusal"] = explain(error, board.campaign.game)
    context.update(
        form=form,
        kept=kept,
        removable=kept and may_remove(board, kept),
        picture=picture(network, candidates),
        routes=kept_routes(board, sheet.id),
        roadless=not (network.roads or network.survey),
    )
    return render(request, TEMPLATE, context)


def _question(kept: Route) -> dict[str, str]:
    asked = kept.itinerary
    return {"start": asked.start or HERE, "goal": asked.goal, "transport": asked.transport}


def _found(network: Network, form: PlannerForm) -> list[Candidate]:
    goal, transport = form.cleaned_data["goal"], form.cleaned_data["transport"]
    found = find_routes(network, form.origin, goal, transport, form.over)
    if form.named_skies and not any(one.itinerary.over for one in found):
        form.add_error(None, gettext("These lengths add up to more than the whole flight."))
    elif not found:
        message = gettext(
            "No known way leads there for this transport, in %(limit)s legs or fewer."
        )
        raise Refusal(message % {"limit": fukai.MAX_LEGS})
    return found


def _results(network: Network, candidates: list[Candidate]) -> Context:
    if not candidates:
        return {}
    options, asked = compare(network, candidates), candidates[0].itinerary
    turning = leaving_now(network, asked.start) is not None
    back = {"start": asked.goal, "goal": asked.start, "transport": asked.transport}
    forecast = options[0].forecast
    return {
        "options": options,
        "turning": turning,
        "busy": not turning and network.board.one(Trip) is not None,
        "way_back": urlencode(back) if asked.start else "",
        "veiled_label": VEILED_LABEL,
        "assumptions": [ASSUMPTIONS[one] for one in forecast.assumptions] if forecast else [],
        "horizon": fukai.FORECAST_DAYS,
    }
