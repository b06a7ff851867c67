"""The GM's page. It never calls Discord: even the trial message leaves through the outbox."""

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.utils.translation import gettext
from django.views.decorators.debug import sensitive_post_parameters, sensitive_variables
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRefresh

from campaigns import membership
from campaigns.access import gm_view, is_htmx
from campaigns.models import Campaign, Seat, new_id
from campaigns.refusals import Refusal
from campaigns.views.form_handling import posted, refusal_as_message, refusal_in
from sessions.features.discord import connecting, outbox
from sessions.features.discord.forms import AddressForm, ChoicesForm
from sessions.features.discord.messages import Subject
from sessions.features.discord.status import status_of
from sessions.models.discord import Outgoing, Webhook

TEMPLATE = "sessions/discord/settings.html"


@gm_view
@sensitive_post_parameters("address")
@sensitive_variables()
def edit_settings(request: HttpRequest, gm: Seat) -> HttpResponse:
    form = AddressForm(posted(request))
    webhook = connecting.webhook_of(gm.campaign)
    choices = ChoicesForm(initial=ChoicesForm.initial_of(webhook or Webhook()))
    if webhook is None and form.is_bound:
        choices = ChoicesForm(request.POST)
    if form.is_valid():
        with refusal_in(form), membership.acting(gm) as campaign:
            _require_allowed()
            webhook = connecting.connect(campaign, form.cleaned_data["address"])
            if choices.is_valid():
                choices.save(webhook)
            messages.success(request, gettext("The address is saved. Try it with a message."))
            return _back(gm)
    status = status_of(webhook) if webhook else None
    context = {
        "campaign": gm.campaign,
        "allowed": settings.VEILLEE_DISCORD,
        "form": form,
        "choices": choices,
        "status": status,
    }
    if is_htmx(request):
        return _status_alone(request, context, stopped=not status or bool(status.stopped))
    return render(request, TEMPLATE, context)


def _status_alone(
    request: HttpRequest, context: dict[str, object], *, stopped: bool
) -> HttpResponse:
    """A stop changes the rest of the page too."""
    if stopped:
        return HttpResponseClientRefresh()
    return render(request, f"{TEMPLATE}#status", context)


@gm_view
@require_POST
def choose(request: HttpRequest, gm: Seat) -> HttpResponse:
    form = ChoicesForm(request.POST)
    with refusal_as_message(request), membership.acting(gm) as campaign:
        webhook = _webhook(campaign)
        if form.is_valid():
            form.save(webhook)
            if not webhook.stopped:
                outbox.queue(campaign, outbox.reviews(Subject.DATE))
            messages.success(request, gettext("Your choices are saved."))
    return _back(gm)


@gm_view
@require_POST
def send_trial(request: HttpRequest, gm: Seat) -> HttpResponse:
    """It also sets a stopped channel going again."""
    with refusal_as_message(request), membership.acting(gm) as campaign:
        webhook = _webhook(campaign)
        if webhook.stopped:
            connecting.start(campaign, webhook)
        if not Outgoing.objects.filter(campaign=campaign, subject=Subject.TRIAL).exists():
            outbox.queue(campaign, [Outgoing(subject=Subject.TRIAL, key=new_id())])
    return _back(gm)


@gm_view
@require_POST
def remove(request: HttpRequest, gm: Seat) -> HttpResponse:
    with refusal_as_message(request), membership.acting(gm) as campaign:
        if connecting.webhook_of(campaign):
            connecting.disconnect(campaign)
        messages.success(request, gettext("The address is forgotten. Nothing more is sent."))
    return _back(gm)


def _back(gm: Seat) -> HttpResponse:
    return redirect("discord", gm.campaign.public_id)


def _require_allowed() -> None:
    if not settings.VEILLEE_DISCORD:
        raise Refusal(gettext("Discord is switched off on this site."))


def _webhook(campaign: Campaign) -> Webhook:
    _require_allowed()
    webhook = connecting.webhook_of(campaign)
    if webhook is None or not webhook.token:
        raise Refusal(gettext("Paste a webhook’s address first."))
    return webhook


campaign_patterns = (
    path("settings/discord/", edit_settings, name="discord"),
    path("settings/discord/choices/", choose, name="discord-choices"),
    path("settings/discord/trial/", send_trial, name="discord-trial"),
    path("settings/discord/remove/", remove, name="discord-remove"),
)
