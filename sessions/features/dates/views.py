"""The page of the next date, its calendar file, and each member's link to subscribe."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import path
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from campaigns import calendar_links
from campaigns.access import member_view
from campaigns.middleware import ZONE_COOKIE
from campaigns.models import CalendarLink, Seat
from campaigns.views.form_handling import refusal_as_message
from campaigns.views.preferences import YEAR
from campaigns.views.shared_links import share
from sessions.features.archive.views import attachment
from sessions.features.dates import calendar_file
from sessions.features.dates.panels import PAGE
from sessions.features.dates.state import NextDate
from sessions.features.dates.zones import zone_choices
from sessions.frame.journal.board import Board
from sessions.frame.journal.viewer import the_public
from sessions.frame.screens.pages import board_view, render_live

CALENDAR = "text/calendar; charset=utf-8"


@board_view
def page(request: HttpRequest, board: Board) -> HttpResponse:
    context: dict[str, object] = {"zones": zone_choices(timezone.get_current_timezone_name())}
    if standing := CalendarLink.objects.filter(seat=board.seat).first():
        link = share(request, standing.get_absolute_url())
        context |= {"link": link, "webcal": f"webcal:{link.url.partition(':')[2]}"}
    return render_live(request, board, "sessions/dates/page.html", context, page=PAGE)


@board_view
def download(request: HttpRequest, board: Board, date: str) -> HttpResponse:
    found = board.piece(NextDate, date)
    if found is None or not found.fixed:
        raise Http404
    headers = attachment(board.campaign.name, "ics", dated=False)
    return HttpResponse(calendar_file.download(board.campaign, found), CALENDAR, headers=headers)


@member_view
@require_POST
def subscribe(request: HttpRequest, seat: Seat) -> HttpResponse:
    with refusal_as_message(request):
        calendar_links.create(seat=seat)
    return redirect("next-date", seat.campaign.public_id)


@member_view
@require_POST
def revoke(request: HttpRequest, seat: Seat) -> HttpResponse:
    with refusal_as_message(request):
        calendar_links.revoke(seat=seat)
    return redirect("next-date", seat.campaign.public_id)


@member_view
@require_POST
def choose_zone(request: HttpRequest, seat: Seat) -> HttpResponse:
    """For a browser with no JavaScript. Any other writes this cookie by itself."""
    response = redirect("next-date", seat.campaign.public_id)
    if (zone := request.POST.get("zone", "")) in dict(zone_choices("UTC")):
        response.set_cookie(ZONE_COOKIE, zone, max_age=YEAR, samesite="Lax")
    return response


@never_cache
@require_safe
def feed(request: HttpRequest, token: str) -> HttpResponse:
    """It signs nobody in, and holds no name of a member and no address."""
    if (link := calendar_links.standing(token)) is None:
        raise Http404
    campaign = link.seat.campaign
    dates = calendar_file.fixed_dates(Board(the_public(campaign)))
    return HttpResponse(calendar_file.feed(campaign, dates), CALENDAR)


site_patterns = [path("calendar/<slug:token>.ics", feed, name="calendar-feed")]
campaign_patterns = (
    path("date/", page, name="next-date"),
    path("date/<slug:date>.ics", download, name="download-date"),
    path("date/subscribe/", subscribe, name="calendar-link"),
    path("date/revoke/", revoke, name="revoke-calendar-link"),
    path("date/zone/", choose_zone, name="choose-zone"),
)
