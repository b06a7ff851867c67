"""An open page, and who is behind it."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from importlib import import_module
from zoneinfo import ZoneInfo

from django.conf import settings
from django.contrib import auth
from django.http import HttpRequest, QueryDict
from django.http.cookie import parse_cookie
from django.utils import timezone, translation

from campaigns import screen_links
from campaigns.access import find_seat
from campaigns.middleware import reader_zone
from campaigns.models import Seat
from sessions.frame.journal.viewer import NOBODY, the_public
from sessions.frame.live import handover
from sessions.frame.live.cursor import revision_at
from sessions.frame.screens.drawing import Mark
from sessions.frame.screens.panels import SHARED_SCREEN

LONGEST_QUERY = 4000


@dataclass(eq=False)
class Screen:
    seat: Seat
    session_key: str
    """For the shared screen, which has no account, the token of its link."""
    password: str
    """The account's password hash, so that changing the password ends the stream."""
    language: str
    zone: ZoneInfo
    page: str
    subject: str
    cursor: str
    beside: str = ""
    """What its side pane holds."""
    outdated: bool = False
    """Its page was drawn for another seat or role, which changed while it was not connected."""
    polls: bool = False
    """It takes one message and comes back for the next, as it must behind some proxies."""
    revision: int | None = None
    """What the screen has been brought up to; None until its first update."""
    panels_due: bool = False
    """It has had an event's entry, and not yet the panels that the event changed."""
    drawn_at: int | None = None
    """What its panels have been brought up to."""
    marks: dict[str, Mark] = field(default_factory=dict)
    """The fragments that it holds, by key."""
    digests: tuple[str, ...] = ()
    """For a poll, which has no marks yet: the digests of the fragments that it holds."""

    @property
    def is_public(self) -> bool:
        return self.seat.pk == NOBODY

    @property
    def holder(self) -> int | str:
        """Whose allowance of open streams it counts against."""
        return self.seat.user_id or self.session_key

    def ticket(self, cursor: str) -> Hashable:
        with translation.override(self.language), timezone.override(self.zone):
            return handover.ticket(cursor, self.seat, self.page, self.subject, self.beside)


def reader_of(seat: Seat) -> str:
    return f"{seat.public_id}.{seat.role}"


def _member(campaign: str, cookies: dict[str, str]) -> tuple[Seat, str, str] | None:
    request = HttpRequest()
    store = import_module(settings.SESSION_ENGINE).SessionStore
    request.session = store(cookies.get(settings.SESSION_COOKIE_NAME))
    user = auth.get_user(request)
    seat = find_seat(user.pk, campaign)
    if seat is None:
        return None
    return (seat, request.session.session_key or "", getattr(user, "password", ""))


def _public(campaign: str, cookies: dict[str, str]) -> tuple[Seat, str, str] | None:
    """Even in a browser where the GM is signed in."""
    link = screen_links.remembered(cookies, campaign)
    return (the_public(link.campaign), link.token, "") if link else None


def admit(campaign: str, cookie_header: str, query_string: str) -> Screen | None:
    """The screen of a member, or of whoever holds the shared screen's link; None for anyone else.

    The server need remember nothing between polls: `poll` has the digests of the last answer.
    A poll is answered at once, or with `wait` at the next news or heartbeat.
    """
    cookies, query = parse_cookie(cookie_header), QueryDict(query_string[:LONGEST_QUERY])
    page = query.get("page", "table")
    found = (_public if page == SHARED_SCREEN else _member)(campaign, cookies)
    if found is None:
        return None
    seat, session_key, password = found
    language, cursor = query.get("language", ""), query.get("cursor", "")
    polls = "poll" in query
    revision = revision_at(seat.campaign, cursor) if polls and "wait" in query else None
    screen = Screen(
        seat=seat,
        session_key=session_key,
        password=password,
        language=language if language in dict(settings.LANGUAGES) else settings.LANGUAGE_CODE,
        zone=reader_zone(cookies),
        page=page,
        subject=query.get("subject", ""),
        cursor=cursor,
        beside=query.get("beside", ""),
        outdated=query.get("reader", reader_of(seat)) != reader_of(seat),
        polls=polls,
        revision=revision,
        drawn_at=revision,
        digests=tuple(query.get("poll", "").split(".")),
    )
    if left := handover.take(screen.ticket(cursor)):
        screen.drawn_at, screen.marks = left
    return screen
