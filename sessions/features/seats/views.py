"""The GM merges two seats; a member takes the seat that a link was made for."""

from django.contrib import messages
from django.core.validators import slug_re
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from campaigns import seat_requests
from campaigns.access import gm_view, member_view
from campaigns.account_links import DeadLink
from campaigns.forms.seats import MergerForm, holdings
from campaigns.models import Seat
from campaigns.views.form_handling import posted, refusal_as_message, refusal_in
from sessions.features.seats.merging import merge_seats, take_seat


@gm_view
def merge(request: HttpRequest, gm: Seat) -> HttpResponse:
    campaign = gm.campaign
    named = [key for key in request.GET.getlist("seat")[:2] if slug_re.match(key)]
    pair = list(campaign.seats.filter(public_id__in=named).select_related("user"))
    if len(pair) != 2:
        messages.info(request, _("These are not two seats. They may have been merged already."))
        return redirect("members", campaign.public_id)
    form = MergerForm(pair, posted(request))
    if form.is_valid():
        with refusal_in(form):
            (kept, gone), name = form.kept_and_gone(), form.cleaned_data["name"]
            merge_seats(gm=gm, kept=kept, gone=gone, name=name)
            messages.success(request, _("The two seats are now one: %(name)s.") % {"name": name})
            return redirect("members", campaign.public_id)
    context = {
        "campaign": campaign,
        "form": form,
        "seats": [(seat, holdings(seat)) for seat in pair],
        "asked": seat_requests.pending(pair),
        "gives_gm_role": {seat.is_gm for seat in pair if not seat.removed} == {True, False},
    }
    return render(request, "sessions/seats/merge.html", context)


@member_view
@require_POST
def take(request: HttpRequest, seat: Seat) -> HttpResponse:
    token = request.POST.get("token", "")
    try:
        with refusal_as_message(request):
            take_seat(member=seat, token=token if slug_re.match(token) else "")
            messages.success(request, _("The seat is yours."))
    except DeadLink:
        messages.info(request, _("That link is used up or no longer valid."))
    return redirect(seat.campaign)


urlpatterns = [
    path("merge/", merge, name="merge-seats"),
    path("take/", take, name="take-seat"),
]
