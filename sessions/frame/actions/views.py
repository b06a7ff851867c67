"""The one route of every action: GET shows its form, POST acts."""

from django.forms.utils import ErrorDict
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_http_methods
from django_htmx.http import HttpResponseClientRedirect

from campaigns.access import is_htmx, member_view
from campaigns.models import Seat
from campaigns.refusals import Refusal
from characters.reasons import explain
from rules import RuleError
from sessions.frame.actions.base import Action
from sessions.frame.actions.performing import Invalid, action_for, perform
from sessions.frame.actions.rate_limit import TooFast, too_fast
from sessions.frame.journal.board import Board


@member_view
@require_http_methods(["GET", "HEAD", "POST"])
def act(request: HttpRequest, seat: Seat, name: str) -> HttpResponse:
    action = action_for(seat, name)
    if request.method != "POST" or "preview" in request.POST:
        return _show(request, seat, action)
    if too_fast(request.user.pk or 0):
        return _show(request, seat, action, TooFast(), status=429)
    try:
        location = perform(seat, name, request.POST, request.FILES)
    except Refusal as refusal:
        return _show(request, seat, action, refusal, status=422)
    if is_htmx(request):
        return HttpResponseClientRedirect(location) if location else HttpResponse(status=204)
    return HttpResponseRedirect(location or _way_back(request, seat), status=303)


def _show(
    request: HttpRequest,
    seat: Seat,
    action: type[Action],
    refusal: Refusal | None = None,
    status: int = 200,
) -> HttpResponse:
    context: dict[str, object] = {
        "campaign": seat.campaign,
        "is_gm": seat.is_gm,
        "title": action.title,
    }
    context["next"] = _way_back(request, seat)
    try:
        context["form"] = _form(request, seat, action, refusal)
    except Refusal as senseless:
        context["refusal"], status = senseless.message, 409
    except RuleError as error:
        context["refusal"], status = explain(error, seat.campaign.game), 409
    template = "sessions/action.html#form" if is_htmx(request) else "sessions/action.html"
    return render(request, template, context, status=status)


def _form(
    request: HttpRequest, seat: Seat, action: type[Action], refusal: Refusal | None
) -> Action:
    """The form again, on a fresh board: a refused attempt may have half changed its own."""
    if request.method != "POST":
        return action(Board(seat), query=request.GET)
    on_page = is_htmx(request) and request.POST.get("place") == "page"
    form = action(Board(seat), request.POST, request.FILES, place="page" if on_page else "dialog")
    if refusal is None or isinstance(refusal, TooFast):
        # Nothing was tried, so no field is judged and no upload is read.
        form._errors, form.cleaned_data = ErrorDict(), {}  # type: ignore[attr-defined]
    if refusal and form.is_valid() and not isinstance(refusal, Invalid):
        form.add_error(refusal.field if refusal.field in form.fields else None, refusal.message)
    return form


def _way_back(request: HttpRequest, seat: Seat) -> str:
    for url in (request.POST.get("next"), request.headers.get("Referer")):
        usable = url and url.isprintable() and "/do/" not in url
        if url and usable and url_has_allowed_host_and_scheme(url, request.get_host()):
            return url
    return seat.campaign.get_absolute_url()
