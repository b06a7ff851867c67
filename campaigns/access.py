"""The one door into a campaign: it fetches the reader's seat, or answers 404."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate

from django.contrib.auth.views import redirect_to_login
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponseBase
from django.utils.cache import patch_cache_control, patch_vary_headers
from django_htmx.http import HttpResponseClientRefresh

from campaigns.models import Seat
from campaigns.statements import Select

SeatView = Callable[Concatenate[HttpRequest, Seat, ...], HttpResponseBase]
View = Callable[..., HttpResponseBase]


@Select
def _seat(user_id: int, campaign: str) -> QuerySet[Seat]:
    seats = Seat.objects.select_related("campaign")
    return seats.filter(user_id=user_id, campaign__public_id=campaign, removed=False).order_by()


def find_seat(user_id: int | None, campaign: str) -> Seat | None:
    return None if user_id is None else _seat.first(user_id, campaign)


def is_htmx(request: HttpRequest) -> bool:
    return bool(getattr(request, "htmx", False))


def member_view(view: SeatView, *, gm_only: bool = False) -> View:
    """Call `view` with the reader's seat in place of the URL's campaign.

    A visitor is sent to sign in whether or not the campaign exists.
    """

    @wraps(view)
    def door(request: HttpRequest, campaign: str, **arguments: str) -> HttpResponseBase:
        if not request.user.is_authenticated:
            if is_htmx(request):
                return HttpResponseClientRefresh()
            return redirect_to_login(request.get_full_path())
        seat = find_seat(request.user.pk, campaign)
        if seat is None or (gm_only and not seat.is_gm):
            raise Http404
        request.seat = seat  # type: ignore[attr-defined]  # for the navigation bar
        response = view(request, seat, **arguments)
        if not response.has_header("Cache-Control"):
            patch_cache_control(response, private=True, no_cache=True)
        patch_vary_headers(response, ["HX-Request"])
        return response

    return door


def gm_view(view: SeatView) -> View:
    return member_view(view, gm_only=True)
