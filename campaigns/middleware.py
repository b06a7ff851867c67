"""What follows a reader from page to page: time zone, colours, and staying signed in."""

from collections.abc import Callable, Mapping
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from django.conf import settings
from django.contrib.auth import SESSION_KEY
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils import timezone

Handler = Callable[[HttpRequest], HttpResponse]

ZONE_COOKIE = "veillee_zone"  # Written by site.js.
THEME_COOKIE = "veillee_theme"
THEMES = ("light", "dark")
RENEWED = "renewed"

_known_zones = cache(available_timezones)


def reader_zone(cookies: Mapping[str, str]) -> ZoneInfo:
    """The time zone that the browser reported, or else the site's."""
    name = cookies.get(ZONE_COOKIE, "")
    return ZoneInfo(name if name and name in _known_zones() else settings.TIME_ZONE)


def renew_session(request: HttpRequest) -> None:
    """Push the session's expiry back, with one write a day at most."""
    today = timezone.now().date().isoformat()
    if SESSION_KEY in request.session and request.session.get(RENEWED) != today:
        request.session[RENEWED] = today


def explain_wrong_method(request: HttpRequest, response: HttpResponse) -> None:
    """Django leaves the page blank when a restored tab or a sign-in opens a form's address."""
    response.content = render_to_string("405.html", request=request)


def reader_preferences(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        theme = request.COOKIES.get(THEME_COOKIE)
        request.theme = theme if theme in THEMES else ""  # type: ignore[attr-defined]
        with timezone.override(reader_zone(request.COOKIES)):
            response = get_response(request)
        if response.status_code == 405 and request.method == "GET":
            explain_wrong_method(request, response)
        if request.session.accessed:
            renew_session(request)
        return response

    return middleware
