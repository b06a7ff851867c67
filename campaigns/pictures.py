"""Portraits and handouts. Nothing uploaded is served as it came: each picture is drawn anew."""

import io
import threading
from typing import IO, Any

from django import forms
from django.core.exceptions import ValidationError
from django.http import HttpResponse
from django.utils.cache import patch_cache_control
from django.utils.translation import gettext as _
from PIL import Image, ImageOps

from campaigns import limits
from campaigns.models import Campaign, Picture

FORMATS = ("JPEG", "PNG", "WEBP", "GIF")
YEAR = 365 * 24 * 3600

# A picture at the limit takes hundreds of megabytes to decode.
_one_at_a_time = threading.Lock()


def reencode(file: IO[bytes], *, size: int) -> bytes:
    """An upright WebP, at most `size` pixels a side, with no metadata; or a `ValidationError`."""
    try:
        with _one_at_a_time, Image.open(file, formats=FORMATS) as image:
            if image.width * image.height > limits.PICTURE_PIXELS:
                raise Image.DecompressionBombError
            return _as_webp(image, size)
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        message = _("This picture is too large: the limit is %(limit)d megapixels.")
        raise ValidationError(message % {"limit": limits.PICTURE_PIXELS // 10**6}) from None
    except (OSError, ValueError, SyntaxError, EOFError):
        message = _("This file cannot be read as a picture. Choose a JPEG, PNG, WebP or GIF.")
        raise ValidationError(message) from None


def _as_webp(image: Image.Image, size: int) -> bytes:
    image.draft(None, (size, size))
    ImageOps.exif_transpose(image, in_place=True)
    if image.mode.startswith("I"):  # Sixteen-bit greys, which a plain conversion clips to white.
        image = image.point(lambda grey: grey / 256).convert("L")
    mode = "RGBA" if image.has_transparency_data else "RGB"
    if image.mode != mode:
        image = image.convert(mode)
    image.thumbnail((size, size))
    image.info.clear()
    output = io.BytesIO()
    image.save(output, "WEBP", quality=85)
    return output.getvalue()


class PictureField(forms.FileField):
    """An upload, cleaned to the bytes of a WebP of at most `size` pixels a side, or to None."""

    widget = forms.FileInput(attrs={"accept": "image/jpeg,image/png,image/webp,image/gif"})

    def __init__(self, *, size: int, **options: Any) -> None:
        super().__init__(**options)
        self.size = size

    def clean(self, data: Any, initial: Any = None) -> bytes | None:
        upload = super().clean(data)
        if not upload:
            return None
        if upload.size > limits.PICTURE_FILE:
            message = _("This picture is too heavy: the limit is %(limit)d MB.")
            raise ValidationError(message % {"limit": limits.PICTURE_FILE // limits.MEGABYTE})
        return reencode(upload, size=self.size)


def store(campaign: Campaign, data: bytes) -> Picture:
    return Picture.objects.create(campaign=campaign, data=data)


def picture_response(picture: Picture) -> HttpResponse:
    """A picture never changes, so its reader's browser keeps it: put its id in its address."""
    response = HttpResponse(bytes(picture.data), content_type="image/webp")
    patch_cache_control(response, private=True, max_age=YEAR, immutable=True)
    return response
