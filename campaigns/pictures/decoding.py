"""From any picture that a phone or a scanner saves to an upright WebP in its true colours."""

import io
import struct
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from math import ceil
from typing import IO

import pi_heif
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from PIL import ExifTags, Image, ImageCms

from campaigns import limits

FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "AVIF", "HEIF")
# What the decoders raise on a damaged file.
DAMAGE = (OSError, ValueError, SyntaxError, EOFError, RuntimeError, TypeError, struct.error)
BAND = 256
TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
"""What sets a picture upright, by its EXIF orientation."""

pi_heif.register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
# Pillow would warn in the host's terminal of pictures that are within our limit.
Image.MAX_IMAGE_PIXELS = limits.PICTURE_PIXELS

# A picture at the limit takes hundreds of megabytes to decode.
_one_at_a_time = threading.Lock()


def reencode(file: IO[bytes], *, size: int) -> bytes:
    """An upright WebP, at most `size` pixels a side, with no metadata; or a `ValidationError`."""
    with redrawn(file, size=size) as image:
        return as_webp(image)


@contextmanager
def redrawn(file: IO[bytes], *, size: int) -> Iterator[Image.Image]:
    """The same, not encoded yet. No other picture is decoded meanwhile."""
    try:
        with Image.open(file, formats=FORMATS) as image:
            if image.width * image.height > limits.PICTURE_PIXELS:
                raise Image.DecompressionBombError
            with _one_at_a_time:
                yield _redrawn(image, size)
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        message = _("This picture is too large: the limit is %(limit)d megapixels.")
        raise ValidationError(message % {"limit": limits.PICTURE_PIXELS // 10**6}) from None
    except DAMAGE:
        message = _(
            "This file cannot be read as a picture. Choose a JPEG, PNG, HEIC, AVIF, WebP or GIF."
        )
        raise ValidationError(message) from None


def as_webp(image: Image.Image) -> bytes:
    image.info.clear()
    output = io.BytesIO()
    image.save(output, "WEBP", quality=85)
    return output.getvalue()


def _redrawn(image: Image.Image, size: int) -> Image.Image:
    """Shrunk first, so that the rest is done on few pixels."""
    image.draft(None, (size, size))
    image.load()
    turn, profile = _turn(image), image.info.get("icc_profile")
    image = _in_srgb(_shrunk(image, size), profile)
    return image if turn is None else image.transpose(turn)


def _turn(image: Image.Image) -> Image.Transpose | None:
    """Not `exif_transpose`, which writes all the other tags back, and fails on a bad one."""
    with suppress(*DAMAGE):
        return TURNS.get(int(image.getexif().get(ExifTags.Base.Orientation, 1)))
    return None


def _shrunk(image: Image.Image, size: int) -> Image.Image:
    """A band at a time: a second copy of the whole could use up a small host's memory."""
    (width, height), ratio = image.size, max(1, max(image.size) / size)
    factor = max(1, int(ratio / 1.5))  # The rest of the way is left to a finer filter.
    rows = BAND * factor
    mode = _in_plain_mode(image.crop((0, 0, 1, 1))).mode
    small = Image.new(mode, (ceil(width / factor), ceil(height / factor)))
    for top in range(0, height, rows):
        band = image.crop((0, top, width, min(top + rows, height)))
        small.paste(_in_plain_mode(band).reduce(factor), (0, top // factor))
    wanted = max(1, round(width / ratio)), max(1, round(height / ratio))
    return small.resize(wanted, box=(0, 0, width / factor, height / factor))


def _in_plain_mode(image: Image.Image) -> Image.Image:
    """Eight bits a channel and no palette, but still in the colour space of its profile."""
    if image.mode.startswith("I"):  # Sixteen-bit greys, which a plain conversion clips to white.
        return image.point(lambda grey: grey / 256).convert("L")
    if image.mode == "CMYK":
        return image
    colours = "L" if image.mode in {"1", "L", "LA"} else "RGB"
    mode = f"{colours}A" if image.has_transparency_data else colours
    return image if image.mode == mode else image.convert(mode)


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    """A picture with no profile, or a broken one, is taken to be sRGB already, as browsers do."""
    colours = image.convert(image.mode.removesuffix("A"))
    if profile:
        with suppress(ImageCms.PyCMSError):
            source, target = io.BytesIO(profile), ImageCms.createProfile("sRGB")
            colours = (
                ImageCms.profileToProfile(colours, source, target, outputMode="RGB") or colours
            )
    colours = colours.convert("RGB")
    if image.mode.endswith("A"):
        colours.putalpha(image.getchannel("A"))
    return colours
