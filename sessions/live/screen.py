"""An open page, and who is behind it."""

from dataclasses import dataclass, field
from importlib import import_module
from zoneinfo import ZoneInfo

from django.conf import settings
from django.contrib import auth
from django.http import HttpRequest, QueryDict
from django.http.cookie import parse_cookie

from campaigns.access import find_seat
from campaigns.middleware import reader_zone
from campaigns.models import Seat


@dataclass(eq=False)
class Screen:
    seat: Seat
    session_key: str
    password: str
    """The account's password hash, so that changing the password ends the stream."""
    language: str
    zone: ZoneInfo
    page: str
    subject: str
    cursor: str
    revision: int | None = None
    """What the screen has been brought up to; None until its first update."""
    panels_due: bool = False
    """It has had an event's entry, and not yet the panels that the event changed."""
    panels: dict[str, int] = field(default_factory=dict)
    """A hash of each panel as last sent, so that a secret change sends nothing at all."""


def admit(campaign: str, cookie_header: str, query_string: str) -> Screen | None:
    """The screen of the member whose Django session this is, or None for anyone else."""
    cookies, query = parse_cookie(cookie_header), QueryDict(query_string[:500])
    request = HttpRequest()
    store = import_module(settings.SESSION_ENGINE).SessionStore
    request.session = store(cookies.get(settings.SESSION_COOKIE_NAME))
    user = auth.get_user(request)
    seat = find_seat(user.pk, campaign)
    if seat is None:
        return None
    language = query.get("language", "")
    return Screen(
        seat=seat,
        session_key=request.session.session_key or "",
        password=getattr(user, "password", ""),
        language=language if language in dict(settings.LANGUAGES) else settings.LANGUAGE_CODE,
        zone=reader_zone(cookies),
        page=query.get("page", "table"),
        subject=query.get("subject", ""),
        cursor=query.get("cursor", ""),
    )
