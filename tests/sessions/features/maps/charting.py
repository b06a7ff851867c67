"""Maps and pins for tests, made through the real actions."""

import io

from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils.datastructures import MultiValueDict
from PIL import Image

from sessions.features.maps.state import Map, Pin, placed
from sessions.frame.actions.performing import form_data, perform

RED, BLUE = (200, 30, 30), (30, 30, 200)


def painted(width=600, height=400):
    """A PNG whose left half is red, and whose right half is blue."""
    image, file = Image.new("RGB", (width, height), RED), io.BytesIO()
    image.paste(BLUE, (width // 2, 0, width, height))
    image.save(file, "PNG", compress_level=1)
    return SimpleUploadedFile("map.png", file.getvalue())


def upload(gm, file, **fields):
    perform(gm.board.seat, "write-map", form_data(**fields), MultiValueDict({"picture": [file]}))


def new_map(gm, name="The marches", *, picture=None, shown=True, on_table=False):
    if picture:
        upload(gm, picture, label=name)
    else:
        gm.do("write-map", label=name)
    if shown:
        gm.do("show-map", map=gm.board.all(Map)[-1].id, on_table=on_table)
    return gm.board.all(Map)[-1]


def new_pin(person, sheet, name="Dunmere", point="20,30", **fields):
    person.do("write-pin", map=sheet.id, label=name, point=point, **fields)
    return placed(person.board, Pin, sheet.id)[-1]


def pins_of(person, sheet):
    return [pin.name for pin in placed(person.board, Pin, sheet.id)]
