"""Asking for a waiting seat, and the GM's no. The GM's yes is a merger, done in `sessions`."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from campaigns import membership, seat_requests
from campaigns.access import gm_view, member_view
from campaigns.forms.seats import WaitingSeatForm
from campaigns.models import Seat
from campaigns.views.form_handling import posted, refusal_as_message, refusal_in


@member_view
def ask_for_seat(request: HttpRequest, seat: Seat) -> HttpResponse:
    campaign, form = seat.campaign, WaitingSeatForm(seat, posted(request))
    if form.is_valid():
        with refusal_in(form):
            seat_requests.ask(member=seat, wanted=form.wanted)
            if form.wanted or not membership.needs_character(seat):
                return redirect(campaign)
            return redirect("create-character", campaign.public_id)
    return render(request, "campaigns/ask_for_seat.html", {"campaign": campaign, "form": form})


@gm_view
@require_POST
def turn_down(request: HttpRequest, gm: Seat, public_id: str) -> HttpResponse:
    asker = get_object_or_404(membership.members(gm.campaign), public_id=public_id)
    with refusal_as_message(request):
        seat_requests.turn_down(gm=gm, asker=asker)
        messages.success(request, _("%(name)s keeps a seat of their own.") % {"name": asker.name})
    return redirect("members", gm.campaign.public_id)
