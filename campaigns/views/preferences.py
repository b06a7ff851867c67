"""The switches at the foot of every page."""

from datetime import timedelta

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import reverse
from django.utils.encoding import iri_to_uri
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_POST

from campaigns.middleware import THEME_COOKIE, THEMES

YEAR = timedelta(days=365)
LONGEST_ADDRESS = 2_000


def go_back(request: HttpRequest) -> HttpResponse:
    page = iri_to_uri(request.POST.get("next", ""))
    is_ours = url_has_allowed_host_and_scheme(page, request.get_host())
    return HttpResponseRedirect(
        page if is_ours and len(page) <= LONGEST_ADDRESS else reverse("home")
    )


def _remember(response: HttpResponse, name: str, value: str) -> None:
    path, secure = settings.SESSION_COOKIE_PATH, bool(settings.SESSION_COOKIE_SECURE)
    response.set_cookie(name, value, max_age=YEAR, path=path, secure=secure, samesite="Lax")


@require_POST
def set_language(request: HttpRequest) -> HttpResponse:
    response = go_back(request)
    language = request.POST.get("language", "")
    if language in dict(settings.LANGUAGES):
        _remember(response, settings.LANGUAGE_COOKIE_NAME, language)
    return response


@require_POST
def set_theme(request: HttpRequest) -> HttpResponse:
    response = go_back(request)
    theme = request.POST.get("theme", "")
    _remember(response, THEME_COOKIE, theme if theme in THEMES else "")
    return response
