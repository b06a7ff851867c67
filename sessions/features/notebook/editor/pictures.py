"""Pictures reach the site before the page that will show them, and are their sender's till then."""

import time
from collections.abc import Iterable
from datetime import timedelta

from django import forms
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404
from django.utils import timezone
from django.utils.translation import gettext
from django.views.decorators.http import require_POST

from campaigns import membership
from campaigns.access import member_view
from campaigns.locking import PAUSE_SECONDS, writing
from campaigns.models import Picture, Seat
from campaigns.pictures import HandoutField, picture_response, store
from campaigns.refusals import Refusal
from sessions.features.notebook.fields import HANDOUT_SIZE
from sessions.features.notebook.pages import sees_picture
from sessions.frame.journal.board import Board
from sessions.frame.screens.pages import board_view
from sessions.models.pasted_picture import PastedPicture

MOST_WAITING = 200
STORED_AT_ONCE = 5
KEPT_FOR = timedelta(days=30)


class UploadForm(forms.Form):
    upload = HandoutField(size=HANDOUT_SIZE)


def name_of(picture: str) -> str:
    """What `![[…]]` calls it."""
    return f"image-{picture[:8]}.webp"


def _waiting(seat: Seat) -> QuerySet[Picture]:
    return Picture.objects.filter(pasted__seat=seat)


def waiting_pictures(seat: Seat) -> set[str]:
    return set(_waiting(seat).values_list("public_id", flat=True))


def embeds_in(text: str, waiting: Iterable[str]) -> dict[str, str]:
    return {name_of(picture): picture for picture in waiting if name_of(picture) in text}


def keep_waiting(seat: Seat, drawn: list[bytes], *, limited: bool = True) -> list[str]:
    """Store pictures that are already decoded. Those that were never saved in a page lapse."""
    _drop(_waiting(seat).filter(pasted__created__lt=timezone.now() - KEPT_FOR))
    kept: list[str] = []
    try:
        for start in range(0, len(drawn), STORED_AT_ONCE):
            if start:
                time.sleep(PAUSE_SECONDS)
            kept += _keep_first(seat, drawn[start:], limited=limited)
    except Exception:
        drop_waiting(seat, kept)
        raise
    return kept


def _keep_first(seat: Seat, drawn: list[bytes], *, limited: bool) -> list[str]:
    """The seat is checked, since a picture that waited on an absorbed one would outlive it."""
    with membership.acting(seat, as_gm=False):
        if limited and _waiting(seat).count() + len(drawn) > MOST_WAITING:
            message = gettext("At most %(limit)s pictures may wait for their page to be saved.")
            raise Refusal(message % {"limit": MOST_WAITING}, field="upload")
        pictures = [store(seat.campaign, data) for data in drawn[:STORED_AT_ONCE]]
        PastedPicture.objects.bulk_create(PastedPicture(picture=p, seat=seat) for p in pictures)
    return [picture.public_id for picture in pictures]


def drop_waiting(seat: Seat, pictures: list[str]) -> None:
    """Those of them that no page has taken."""
    _drop(_waiting(seat).filter(public_id__in=pictures))


def _drop(pictures: QuerySet[Picture]) -> None:
    while keys := list(pictures.values_list("pk", flat=True)[:STORED_AT_ONCE]):
        with writing():
            pictures.filter(pk__in=keys).only("id").delete()


def mark_saved(seat: Seat, pictures: Iterable[str]) -> None:
    PastedPicture.objects.filter(seat=seat, picture__public_id__in=list(pictures)).delete()


@member_view
@require_POST
def upload(request: HttpRequest, seat: Seat) -> HttpResponse:
    form = UploadForm(request.POST, request.FILES)
    if not form.is_valid():
        return JsonResponse({"error": form.errors["upload"][0]}, status=422)
    try:
        kept = keep_waiting(seat, form.cleaned_data["upload"])
    except Refusal as refusal:
        return JsonResponse({"error": refusal.message}, status=422)
    return JsonResponse({"pictures": [{"id": key, "name": name_of(key)} for key in kept]})


@board_view
def picture(request: HttpRequest, board: Board, picture: str) -> HttpResponse:
    """One that a page shows to this reader, or that they have just sent."""
    if picture not in waiting_pictures(board.seat) and not sees_picture(board, picture):
        raise Http404
    return picture_response(get_object_or_404(board.campaign.pictures, public_id=picture))
