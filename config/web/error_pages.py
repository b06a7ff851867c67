"""Plain answers when the machine, rather than the game, says no."""

import sys
from collections.abc import Callable

from django.conf import settings
from django.core.exceptions import DisallowedHost, TooManyFilesSent
from django.db import InterfaceError, OperationalError, connection
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.cache import add_never_cache_headers
from django.utils.html import format_html
from django.utils.translation import gettext as _
from django.views import defaults
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from campaigns import limits
from config.server.thread_pool import FAILURE, Stalled, TooLarge
from config.storage import disk

Handler = Callable[[HttpRequest], HttpResponse]


def explain(request: HttpRequest, status: int, title: str, advice: str) -> HttpResponse:
    """A page, or a fragment for htmx, that reads nothing from the database."""
    if request.headers.get("HX-Request"):
        fragment = '<p class="notice error" role="alert"><strong>{}.</strong> {}</p>'
        response = HttpResponse(format_html(fragment, title, advice), status=status)
    else:
        page = render_to_string("problem.html", {"title": title, "message": advice})
        response = HttpResponse(page, status=status)
    add_never_cache_headers(response)
    return response


def outage(request: HttpRequest, error: BaseException | None) -> HttpResponse | None:
    """The answer to an error, if a full disk or an unreachable database caused it."""
    if disk.is_full(error, settings.DATA_DIR):
        title = _("The server’s disk seems to be full")
        advice = _("Nothing was changed. Ask the host to free some space, then try again.")
    elif any(isinstance(cause, OperationalError | InterfaceError) for cause in disk.causes(error)):
        title = _("The database is not answering")
        advice = _("Nothing is lost. Try again in a moment, and tell the host if this goes on.")
    else:
        return None
    response = explain(request, 503, title, advice)
    response["Retry-After"] = "5"
    return response


def server_error(request: HttpRequest) -> HttpResponse:
    return outage(request, sys.exception()) or defaults.server_error(request)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, DisallowedHost):
        advice = _("If you are its host, start Veillée with --public-url and this address.")
        return explain(request, 400, _("The site does not answer to this address"), advice)
    if isinstance(exception, TooManyFilesSent):
        advice = _("At most %(limit)s files can be sent at once.")
        limit = {"limit": settings.DATA_UPLOAD_MAX_NUMBER_FILES}
        return explain(request, 400, _("There are too many files"), advice % limit)
    # Django reports a session that it could not save as a bad request.
    return outage(request, exception) or defaults.bad_request(request, exception)


def explain_transfer_failure(get_response: Handler) -> Handler:
    """Say why an upload or a download could not go through, in the reader's language."""

    def middleware(request: HttpRequest) -> HttpResponse:
        match request.META.get(FAILURE):
            case None:
                return get_response(request)
            case TooLarge(limit=limit):
                advice = _("Nothing over %(size)d MB can be sent here. Choose a smaller file.")
                size = limit // limits.MEGABYTE
                return explain(request, 413, _("This file is too large"), advice % {"size": size})
            case Stalled():
                advice = _("Nothing was changed. Check your connection, then try again.")
                return explain(request, 408, _("The upload was interrupted"), advice)
            case error:
                raise error

    return middleware


@require_safe
@never_cache
def health(request: HttpRequest) -> HttpResponse:
    """200 while the site can reach its database, and 503 otherwise."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1")
    return HttpResponse("ok\n", content_type="text/plain")
