"""Starring in one tap, from the live log as from the history."""

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_POST

from campaigns.access import is_htmx, member_view
from campaigns.models import Seat
from campaigns.refusals import Refusal
from sessions.features.history.actions import StarEntry
from sessions.features.history.paging import find_event, moments
from sessions.frame.actions.performing import form_data, perform
from sessions.frame.actions.rate_limit import too_fast
from sessions.frame.journal.board import Board


@member_view
@require_POST
def star(request: HttpRequest, seat: Seat, event: str) -> HttpResponse:
    """Answers with the reader's own button, which an entry shared between screens cannot hold."""
    if too_fast(request.user.pk or 0):
        return HttpResponse(status=429)
    try:
        perform(seat, StarEntry.name, form_data(event=event, remove="remove" in request.POST))
    except Refusal as refusal:
        raise Http404 from refusal
    if not is_htmx(request):
        link = reverse("entry", args=[seat.campaign.public_id, event])
        return HttpResponseRedirect(link, status=303)
    (moment,) = moments(Board(seat), [find_event(seat, event)])
    context = {"campaign": seat.campaign, "moment": moment}
    return render(request, "sessions/history/moments.html#star", context)
