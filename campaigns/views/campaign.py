"""My campaigns, a new one, and a campaign's settings."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.db.models import Prefetch
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control

from campaigns import lifecycle
from campaigns.access import gm_view
from campaigns.forms.campaigns import DeletionForm, FoundingForm, SettingsForm
from campaigns.models import Seat
from campaigns.views.form_handling import posted, refusal_in, signed_in


@cache_control(private=True, no_cache=True)
@login_required
def home(request: HttpRequest) -> HttpResponse:
    company = Prefetch("campaign__seats", Seat.objects.filter(removed=False), to_attr="company")
    seats = signed_in(request).seats.filter(removed=False).order_by("-id")
    context = {"seats": seats.select_related("campaign").prefetch_related(company)}
    return render(request, "campaigns/home.html", context)


@cache_control(private=True, no_cache=True)
@login_required
def new_campaign(request: HttpRequest) -> HttpResponse:
    user = signed_in(request)
    if not user.can_create_campaigns:
        raise PermissionDenied
    form = FoundingForm(posted(request))
    if form.is_valid():
        seat = lifecycle.found_campaign(user=user, **form.cleaned_data)
        return redirect("members", seat.campaign.public_id)
    return render(request, "campaigns/new_campaign.html", {"form": form})


@gm_view
def edit_settings(request: HttpRequest, gm: Seat) -> HttpResponse:
    campaign = gm.campaign
    initial = {"name": campaign.name, "typed_dice": campaign.typed_dice}
    form = SettingsForm(posted(request), initial=initial)
    if form.is_valid():
        with refusal_in(form):
            lifecycle.change_settings(gm=gm, **form.cleaned_data)
            messages.success(request, _("The settings are saved."))
            return redirect("campaign-settings", campaign.public_id)
    return render(request, "campaigns/settings.html", {"form": form, "campaign": campaign})


@gm_view
def delete_campaign(request: HttpRequest, gm: Seat) -> HttpResponse:
    form = DeletionForm(posted(request))
    if form.is_valid():
        with refusal_in(form):
            lifecycle.delete_campaign(gm=gm, typed_name=form.cleaned_data["name"])
            messages.success(request, _("The campaign is deleted."))
            return redirect("home")
    return render(request, "campaigns/delete.html", {"form": form, "campaign": gm.campaign})
