import io

import pytest
from django.core.exceptions import ValidationError
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import ExifTags, Image, ImageChops, ImageOps, ImageStat

from campaigns import limits
from campaigns.pictures import PictureField, picture_response, reencode, store
from tests.campaigns.pictures import files
from tests.campaigns.pictures.files import BLUE, P3_RED, SRGB_RED, display_p3, encoded, exif, halves

SIDEWAYS = (ExifTags.Base.Orientation, 3, 1, b"\6")


def clean(data):
    return PictureField(size=100).clean(SimpleUploadedFile("picture.png", data))


def drawn(data):
    return Image.open(io.BytesIO(clean(data)))


def top_and_bottom(picture):
    assert picture.size == (50, 100)
    return picture.getpixel((25, 20)) + picture.getpixel((25, 80))


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "AVIF", "HEIC"])
def test_a_wide_gamut_photo_taken_sideways_is_upright_and_in_its_true_colours(kind):
    options = {"exif": exif(SIDEWAYS), "icc_profile": display_p3(), "quality": 95}
    data = files.PHONE_PHOTO.read_bytes() if kind == "HEIC" else encoded(halves(), kind, **options)
    assert top_and_bottom(drawn(data)) == pytest.approx(SRGB_RED + BLUE, abs=5)


@pytest.mark.parametrize("orientation", range(1, 9))
def test_each_orientation_is_turned_as_pillow_turns_it(orientation):
    image = halves()
    image.paste("white", (0, 0, 128, 32))
    data = encoded(image.resize((96, 48)), exif=exif((*SIDEWAYS[:3], bytes([orientation]))))
    ours, theirs = drawn(data), ImageOps.exif_transpose(Image.open(io.BytesIO(data)))
    assert max(ImageStat.Stat(ImageChops.difference(ours, theirs)).mean) < 5


@pytest.mark.parametrize(
    "tags",
    [
        [SIDEWAYS, (ExifTags.Base.XResolution, 2, 4, b"300")],
        [SIDEWAYS, (ExifTags.Base.Software, 11, 1, b"\0\0\x80?")],
        [SIDEWAYS, (ExifTags.Base.GPSInfo, 2, 4, b"far")],
        [(ExifTags.Base.Orientation, 2, 2, b"6")],
    ],
    ids=["resolution as text", "software as a number", "place as text", "orientation as text"],
)
def test_a_mistyped_exif_tag_does_not_keep_a_photo_from_being_turned(tags):
    picture = drawn(encoded(halves(), "JPEG", exif=exif(*tags), quality=95))
    assert top_and_bottom(picture) == pytest.approx(P3_RED + BLUE, abs=5)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
@pytest.mark.parametrize("extra", [{"exif": b"Exif\0\0scribble"}, {"icc_profile": b"scribble"}])
def test_unreadable_metadata_is_left_aside(kind, extra):
    picture = drawn(encoded(halves(), kind, quality=95, **extra))
    assert picture.getpixel((20, 25)) == pytest.approx(P3_RED, abs=5)


@pytest.mark.parametrize("mode", ["RGBA", "P"])
def test_a_profile_applies_to_transparent_and_paletted_pictures(mode):
    image = Image.new("RGBA", (8, 8), (*P3_RED, 200))
    data = encoded(image.quantize() if mode == "P" else image, icc_profile=display_p3())
    assert drawn(data).getpixel((4, 4)) == pytest.approx((*SRGB_RED, 200), abs=5)


@pytest.mark.parametrize("mode", ["L", "P", "RGBA"])
def test_a_tall_picture_is_shrunk_whole_and_without_seams(mode):
    original = Image.linear_gradient("L").resize((41, 2001))
    ours = Image.open(io.BytesIO(reencode(io.BytesIO(encoded(original.convert(mode))), size=600)))
    assert ours.size == (12, 600)
    difference = ImageChops.difference(ours.convert("L"), original.resize(ours.size))
    assert difference.getextrema()[1] < 6


def test_a_photo_is_turned_upright_shrunk_and_stripped():
    tags = Image.Exif()
    tags[ExifTags.Base.Orientation], tags[ExifTags.Base.Artist] = 6, "A home address"
    data = clean(encoded(Image.new("RGB", (400, 200)), "JPEG", exif=tags))
    picture = Image.open(io.BytesIO(data))
    assert (picture.format, picture.size) == ("WEBP", (50, 100))
    assert b"home address" not in data


@pytest.mark.parametrize(
    ("mode", "colour", "kind", "pixel"),
    [
        ("RGBA", (0, 0, 0, 0), "PNG", (0, 0, 0, 0)),
        ("I;16", 32768, "PNG", (128, 128, 128, 255)),
        ("CMYK", (0, 255, 255, 0), "JPEG", (255, 0, 0, 255)),
        ("LA", (90, 128), "PNG", (90, 90, 90, 128)),
        ("L", 200, "GIF", (200, 200, 200, 255)),
    ],
)
def test_colours_and_transparency_survive(mode, colour, kind, pixel):
    picture = Image.open(io.BytesIO(clean(encoded(Image.new(mode, (8, 8), colour), kind))))
    assert picture.convert("RGBA").getpixel((4, 4)) == pytest.approx(pixel, abs=4)


@pytest.mark.parametrize(
    "data",
    [
        b"<svg/>",
        encoded(Image.linear_gradient("L"))[:200],
        encoded(halves(), "AVIF")[:-20],
        files.PHONE_PHOTO.read_bytes()[:-20],
    ],
    ids=["svg", "png cut short", "avif cut short", "heic cut short"],
)
def test_what_is_not_a_whole_picture_is_refused(data):
    with pytest.raises(ValidationError, match="cannot be read"):
        clean(data)


@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
def test_each_limit_is_named():
    with pytest.raises(ValidationError, match="40 MB"):
        clean(bytes(limits.PICTURE_FILE + 1))
    with pytest.raises(ValidationError, match="120 megapixels"):
        clean(encoded(Image.new("1", (12000, 10001))))


def test_an_optional_picture_may_be_left_out():
    assert PictureField(size=100, required=False).clean(None) is None


def test_a_picture_is_served_for_its_reader_alone_to_keep(campaign):
    response = picture_response(store(campaign, b"webp"))
    assert (response.content, response["Content-Type"]) == (b"webp", "image/webp")
    assert "private" in response["Cache-Control"]
