"""The shared screen, and the GM's page that hands out its link."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from campaigns import screen_links
from campaigns.access import gm_view
from campaigns.models import ScreenLink, Seat
from campaigns.views.form_handling import refusal_as_message
from campaigns.views.shared_links import share
from sessions.frame.journal.board import Board
from sessions.frame.journal.viewer import the_public
from sessions.frame.screens import log
from sessions.frame.screens.pages import render_live
from sessions.frame.screens.panels import SHARED_SCREEN


@never_cache
@require_safe
def watch(request: HttpRequest, token: str) -> HttpResponse:
    """Whoever is signed in, it is drawn for the public."""
    link = ScreenLink.objects.select_related("campaign").filter(token=token).first()
    if link is None:
        return render(request, "campaigns/dead_link.html", status=404)
    public = the_public(link.campaign)
    request.seat = public  # type: ignore[attr-defined]  # for the game's styles
    context = {"entries": log.latest(public, link.campaign.revision)}
    template = "sessions/shared_screen/screen.html"
    response = render_live(request, Board(public), template, context, page=SHARED_SCREEN)
    screen_links.remember(response, link)
    return response


@gm_view
def show_link(request: HttpRequest, gm: Seat) -> HttpResponse:
    if request.method == "POST":
        with refusal_as_message(request):
            screen_links.create(gm=gm)
        return redirect("screen-link", gm.campaign.public_id)
    standing = ScreenLink.objects.filter(campaign=gm.campaign).first()
    address = standing.get_absolute_url() if standing else ""
    context = {"campaign": gm.campaign, "address": address, "link": share(request, address)}
    return render(request, "sessions/shared_screen/link.html", context)


@gm_view
@require_POST
def revoke_link(request: HttpRequest, gm: Seat) -> HttpResponse:
    with refusal_as_message(request):
        screen_links.revoke(gm=gm)
    return redirect("screen-link", gm.campaign.public_id)


site_patterns = [path("screen/<slug:token>/", watch, name="shared-screen")]
campaign_patterns = (
    path("screen/", show_link, name="screen-link"),
    path("screen/revoke/", revoke_link, name="revoke-screen-link"),
)
