"""Uploads are read from the request's own spool."""

import io
import random
import zipfile

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.handlers.wsgi import WSGIRequest
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart

from config.server.thread_pool import BODY


def received(**fields):
    body = io.BytesIO(encode_multipart(BOUNDARY, fields))
    environ = {"REQUEST_METHOD": "POST", "CONTENT_TYPE": MULTIPART_CONTENT}
    environ |= {"CONTENT_LENGTH": len(body.getvalue()), "wsgi.input": body, BODY: body}
    return WSGIRequest(environ)


@pytest.mark.parametrize("size", [0, 1, 65_535, 65_536, 3_000_000])
def test_files_and_fields_arrive_whole_and_take_no_second_copy(size, settings, tmp_path):
    settings.FILE_UPLOAD_TEMP_DIR = tmp_path
    chance = random.Random(size)
    first, second = chance.randbytes(size), b"\r\n--" + chance.randbytes(200_000) + b"\r\n"
    request = received(
        before="Zoé",
        portrait=SimpleUploadedFile("été.png", first, "image/png"),
        between="x" * 100_000,
        map=SimpleUploadedFile("map.bin", second),
        after="end",
    )
    portrait, plan = request.FILES["portrait"], request.FILES["map"]
    assert request.POST.dict() == {"before": "Zoé", "between": "x" * 100_000, "after": "end"}
    assert (portrait.name, portrait.size, portrait.content_type) == ("été.png", size, "image/png")
    assert plan.read(10) + portrait.read() + plan.read() == second[:10] + first + second[10:]
    assert b"".join(portrait.chunks()) == first
    assert not any(tmp_path.iterdir())


def test_an_uploaded_archive_can_be_read_from_its_end():
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as writing:
        writing.writestr("campaign.json", "{}")
    files = received(
        short=SimpleUploadedFile("a.zip", b"PK"),
        archive=SimpleUploadedFile("b.zip", archive.getvalue()),
    ).FILES
    assert zipfile.ZipFile(files["archive"]).read("campaign.json") == b"{}"
    assert not zipfile.is_zipfile(files["short"])
