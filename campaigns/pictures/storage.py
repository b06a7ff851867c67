"""Keeping a picture, and serving it."""

from django.http import HttpResponse
from django.utils.cache import patch_cache_control

from campaigns.models import Campaign, Picture

YEAR = 365 * 24 * 3600


def store(campaign: Campaign, data: bytes) -> Picture:
    return Picture.objects.create(campaign=campaign, data=data)


def picture_response(picture: Picture) -> HttpResponse:
    """A picture never changes, so its reader's browser keeps it: put its id in its address."""
    response = HttpResponse(bytes(picture.data), content_type="image/webp")
    patch_cache_control(response, private=True, max_age=YEAR, immutable=True)
    return response
