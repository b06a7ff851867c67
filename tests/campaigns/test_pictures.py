import io

import pytest
from django.core.exceptions import ValidationError
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import ExifTags, Image

from campaigns import limits
from campaigns.pictures import PictureField, picture_response, store


def encoded(image, kind="PNG", **options):
    output = io.BytesIO()
    image.save(output, kind, **options)
    return output.getvalue()


def clean(data):
    return PictureField(size=100).clean(SimpleUploadedFile("picture.png", data))


def test_a_photo_is_turned_upright_shrunk_and_stripped():
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Artist] = 6, "A home address"
    data = clean(encoded(Image.new("RGB", (400, 200)), "JPEG", exif=exif))
    picture = Image.open(io.BytesIO(data))
    assert (picture.format, picture.size) == ("WEBP", (50, 100))
    assert b"home address" not in data


@pytest.mark.parametrize(
    ("mode", "colour", "kind", "pixel"),
    [
        ("RGBA", (0, 0, 0, 0), "PNG", (0, 0, 0, 0)),
        ("I;16", 32768, "PNG", (128, 128, 128, 255)),
        ("CMYK", (0, 255, 255, 0), "JPEG", (255, 0, 0, 255)),
        ("L", 200, "GIF", (200, 200, 200, 255)),
    ],
)
def test_colours_and_transparency_survive(mode, colour, kind, pixel):
    picture = Image.open(io.BytesIO(clean(encoded(Image.new(mode, (8, 8), colour), kind))))
    assert picture.convert("RGBA").getpixel((4, 4)) == pytest.approx(pixel, abs=4)


@pytest.mark.parametrize(
    "data", [b"<svg/>", encoded(Image.linear_gradient("L"))[:200]], ids=["svg", "cut short"]
)
def test_what_is_not_a_whole_picture_is_refused(data):
    with pytest.raises(ValidationError, match="cannot be read"):
        clean(data)


def test_each_limit_is_named():
    with pytest.raises(ValidationError, match="15 MB"):
        clean(bytes(limits.PICTURE_FILE + 1))
    with pytest.raises(ValidationError, match="60 megapixels"):
        clean(encoded(Image.new("1", (8000, 7501))))


def test_an_optional_picture_may_be_left_out():
    assert PictureField(size=100, required=False).clean(None) is None


def test_a_picture_is_served_for_its_reader_alone_to_keep(campaign):
    response = picture_response(store(campaign, b"webp"))
    assert (response.content, response["Content-Type"]) == (b"webp", "image/webp")
    assert "private" in response["Cache-Control"]
