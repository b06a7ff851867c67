import io

import pytest
from django.core.exceptions import ValidationError
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from campaigns.pictures import HandoutField
from tests.campaigns.pictures.files import encoded, pdf


def pages(data):
    drawn = HandoutField(size=100).clean(SimpleUploadedFile("letter", data))
    return [Image.open(io.BytesIO(page)) for page in drawn]


def test_every_page_is_drawn_in_order_and_in_its_colours():
    colours = [(200, 0, 0), (0, 200, 0), (0, 0, 200)]
    drawn = pages(pdf(*colours))
    assert [page.size for page in drawn] == [(71, 100)] * 3
    assert [page.getpixel((30, 50)) for page in drawn] == [pytest.approx(c, abs=5) for c in colours]


def test_a_page_marked_as_turned_is_drawn_turned():
    (page,) = pages(pdf("red").replace(b"/MediaBox", b"/Rotate 90 /MediaBox"))
    assert page.size == (100, 71)


def test_a_picture_is_a_handout_of_one_page():
    assert len(pages(encoded(Image.new("RGB", (8, 8))))) == 1


def test_thirty_pages_are_taken_and_one_more_is_refused():
    assert len(pages(pdf(*["white"] * 30, size=(8, 8)))) == 30
    with pytest.raises(ValidationError, match="31 pages: the limit is 30"):
        pages(pdf(*["white"] * 31, size=(8, 8)))


def test_a_pdf_cut_short_is_called_so():
    with pytest.raises(ValidationError, match="cut short"):
        pages(pdf("red")[:300])


def test_a_password_is_named_as_the_cause():
    key = b"(" + b"k" * 32 + b")"
    lock = b"/Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O " + key + b" /U " + key + b" >> /Root"
    with pytest.raises(ValidationError, match="has a password"):
        pages(pdf("red").replace(b"/Root", lock))
