"""Links as they are handed to someone: a full address and its QR code."""

from dataclasses import dataclass
from urllib.parse import urlsplit

import segno
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.cache import add_never_cache_headers
from django.utils.safestring import SafeString, mark_safe

from campaigns import account_links
from campaigns.models import User
from campaigns.views.form_handling import signed_in


@dataclass(frozen=True)
class SharedLink:
    url: str

    @property
    def qr_code(self) -> SafeString:
        code = segno.make_qr(self.url, error="m")
        return mark_safe(code.svg_inline(omitsize=True, dark="#1d1510", light="#fff"))

    @property
    def is_local(self) -> bool:
        """Whether the link leads nowhere from any other device."""
        return urlsplit(self.url).hostname in {"127.0.0.1", "localhost", "::1"}


def share(request: HttpRequest, path: str) -> SharedLink:
    origin = settings.VEILLEE_LINK_ORIGIN.rstrip("/")
    return SharedLink(origin + path if origin else request.build_absolute_uri(path))


def show_reset_link(request: HttpRequest, user: User, *, back: str) -> HttpResponse:
    link = share(request, account_links.reset_path(user, issuer=signed_in(request)))
    context = {"account": user, "link": link, "days": account_links.RESET_LIFE.days, "back": back}
    response = render(request, "campaigns/reset_link.html", context)
    add_never_cache_headers(response)
    return response
