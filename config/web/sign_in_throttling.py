"""How django-axes tells one guesser of passwords from the rest of the table."""

from ipaddress import IPv6Address, IPv6Network, ip_address

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from campaigns import limits
from campaigns.models.people import name_key
from config.web.error_pages import explain


def attempted_name(request: HttpRequest, credentials: dict[str, str] | None) -> str:
    """Names ignore letter case, so every spelling draws on the same tries."""
    name = (credentials or request.POST).get("username") or ""
    return name_key(str(name)).replace("\0", "")[: limits.NAME]


def client_address(request: HttpRequest) -> str | None:
    """The address that the server settled on. One IPv6 home has a whole /64 to pick from."""
    try:
        address = ip_address(request.META.get("REMOTE_ADDR", ""))
    except ValueError:
        return None
    if isinstance(address, IPv6Address):
        home = IPv6Network((int(address), 64), strict=False)
        return str(address.ipv4_mapped or home.network_address)
    return str(address)


def ask_to_wait(request: HttpRequest, *_details: object) -> HttpResponse:
    minutes = settings.AXES_COOLOFF_TIME.seconds // 60
    advice = _("Wait %(minutes)d minutes, or ask your GM for a link to reset your password.")
    return explain(request, 429, _("Too many wrong passwords"), advice % {"minutes": minutes})
