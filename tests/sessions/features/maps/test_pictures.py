import io
import re
import zipfile
from xml.etree import ElementTree

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from campaigns import limits
from campaigns.refusals import Refusal
from sessions.features.archive.exporting import export_campaign
from sessions.features.archive.importing import import_campaign
from sessions.features.maps import map_actions
from sessions.features.maps.points import Point
from sessions.features.maps.shapes import Line
from sessions.features.maps.state import Map, Pin
from sessions.features.maps.still import still
from tests.cast import Person
from tests.sessions.features.maps.charting import (
    BLUE,
    RED,
    new_map,
    new_pin,
    painted,
    pins_of,
    upload,
)


def tile(person, sheet, *place):
    response = person.get("map-tile" if place else "map-picture", sheet.id, sheet.picture, *place)
    return Image.open(io.BytesIO(response.content)) if response.status_code == 200 else None


def colour(image):
    return pytest.approx(image.convert("RGB").getpixel((2, 2)), abs=12)


def test_a_picture_is_served_by_tiles_at_each_level(gm, alice):
    sheet = new_map(gm, picture=painted(2200, 700))
    assert (tile(alice, sheet, 0, 0, 0).size, colour(tile(alice, sheet, 0, 0, 0))) == (
        (512, 512),
        RED,
    )
    corner = tile(alice, sheet, 0, 4, 1)
    assert (corner.size, colour(corner)) == ((2200 - 4 * 512, 700 - 512), BLUE)
    assert tile(alice, sheet, 3, 0, 0).size == (275, 88)
    assert tile(alice, sheet).size == (1600, 509)
    assert tile(alice, sheet, 0, 5, 0) is tile(alice, sheet, 4, 0, 0) is None


def test_a_picture_is_kept_at_8000_pixels_at_most(gm):
    sheet = new_map(gm, picture=painted(9000, 90))
    assert (sheet.width, sheet.height) == (8000, 80)


def test_a_player_gets_no_part_of_a_hidden_maps_picture(gm, alice, sheet):
    hidden = new_map(gm, picture=painted(), shown=False)
    assert tile(gm, hidden, 0, 0, 0)
    assert tile(alice, hidden, 0, 0, 0) is tile(alice, hidden) is None
    assert alice.get("map-picture", sheet.id, hidden.picture).status_code == 404
    assert alice.get("handout", hidden.picture).status_code == 404


def test_a_new_picture_keeps_the_pins_and_drops_the_old_tiles(gm, monkeypatch):
    monkeypatch.setattr(map_actions, "FILES_AT_ONCE", 2)
    sheet = new_map(gm, picture=painted(1100, 600))
    pin, entries = new_pin(gm, sheet), len(gm.log)
    upload(gm, painted(300, 500), map=sheet.id, label=sheet.name)
    new = gm.board.get(Map, sheet.id)
    assert (new.width, new.height, tile(gm, new, 0, 0, 0).size) == (300, 500, (300, 500))
    assert (gm.board.get(Pin, pin.id), len(gm.log)) == (pin, entries)
    assert gm.campaign.pictures.count() == 2


def book(pages):
    first, *rest = (Image.new("RGB", (400, 10), paint) for paint in pages)
    first.save(file := io.BytesIO(), "PDF", save_all=True, append_images=rest)
    return SimpleUploadedFile("atlas.pdf", file.getvalue())


def test_any_page_of_a_long_pdf_makes_a_map(gm):
    upload(gm, book([RED] * limits.PDF_PAGES + [BLUE]), label="Atlas", pdf_page=31)
    assert colour(tile(gm, gm.board.one(Map))) == BLUE


@pytest.mark.parametrize(
    ("file", "message"),
    [
        (lambda: book([RED]), "no page 2"),
        (lambda: SimpleUploadedFile("map.png", painted().read()[:200]), "cannot be read"),
    ],
)
def test_a_bad_file_makes_no_map(gm, file, message):
    response = gm.post("act", "write-map", label="Atlas", pdf_page=2, picture=file())
    assert message in response.context["form"].errors["picture"][0]
    assert (gm.board.all(Map), gm.campaign.pictures.count()) == ([], 0)


def test_the_limit_of_maps_is_named(gm, sheet, monkeypatch):
    monkeypatch.setattr(limits, "MAPS", 1)
    with pytest.raises(Refusal, match="at most 1 maps"):
        new_map(gm)


def test_a_map_travels_in_the_archive_and_its_reveals_can_still_be_undone(gm):
    sheet = new_map(gm, picture=painted(1100, 600))
    pin = new_pin(gm, sheet, shared=True)
    archive = io.BytesIO(b"".join(export_campaign(gm.seat)))
    there = Person(import_campaign(user=gm.user, file=archive))
    assert (there.board.one(Map), pins_of(there, sheet)) == (sheet, ["Dunmere"])
    assert colour(tile(there, sheet, 0, 2, 1)) == BLUE
    there.do("undo", event=there.log[0].id)
    assert not there.board.get(Pin, pin.id).everyone


def test_an_archive_without_its_pictures_keeps_the_pins_and_names_the_map(gm):
    sheet, notices = new_map(gm, picture=painted()), []
    new_pin(gm, sheet)
    whole = zipfile.ZipFile(io.BytesIO(b"".join(export_campaign(gm.seat))))
    with zipfile.ZipFile(bare := io.BytesIO(), "w") as archive:
        for name in (name for name in whole.namelist() if not name.endswith(".webp")):
            archive.writestr(name, whole.read(name))
    there = Person(import_campaign(user=gm.user, file=bare, warn=notices.append))
    assert (there.board.one(Map).picture, pins_of(there, sheet)) == ("", ["Dunmere"])
    assert sheet.name in notices[0]


def test_a_still_holds_what_its_viewer_knows_within_its_crop(gm, alice):
    sheet = new_map(gm, picture=painted(1200, 750))
    new_pin(gm, sheet, "<East> & co", "90,50", shared=True)
    new_pin(gm, sheet, "West", "10,50", shared=True)
    new_pin(gm, sheet, "Lair", "88,48")
    road = Line([Point(0, 5000), Point(9000, 5000)], label="Road")

    def names(person, **options):
        drawn = ElementTree.fromstring(still(person.board, sheet, extra=[road], **options))
        return {title.text for title in drawn.findall(".//{*}title")}

    assert names(alice) == {"<East> & co", "West", "Road"}
    assert names(gm, around=[Point(9000, 5000)]) == {"<East> & co", "Lair", "Road"}
    assert names(gm, layers=()) == {"Road"}


@pytest.mark.parametrize(("x", "paint"), [(500, RED), (9500, BLUE)])
def test_a_still_links_only_the_part_that_it_shows(gm, x, paint):
    sheet, around = new_map(gm, picture=painted(2600, 600)), [Point(x, 5000)]
    links = re.findall('href="(.*?)"', still(gm.board, sheet, around=around))
    parts = [Image.open(io.BytesIO(gm.client.get(link).content)) for link in links]
    assert parts
    assert all(colour(part) == paint for part in parts)


def test_an_undo_does_not_bring_back_one_map_too_many(gm, sheet, monkeypatch):
    monkeypatch.setattr(limits, "MAPS", 1)
    gm.do("delete-map", map=sheet.id)
    new_map(gm, shown=False)
    with pytest.raises(Refusal, match="at most 1 maps"):
        gm.do("undo", event=gm.log[0].id)
    assert len(gm.board.all(Map)) == 1


@pytest.mark.parametrize(("limit", "named"), [("MAPS", "1 maps"), ("MAP_PINS", "1 pins")])
def test_an_archive_is_held_to_the_limits_less_what_was_deleted_or_is_a_players(
    gm, alice, sheet, monkeypatch, limit, named
):
    def there_and_back():
        import_campaign(user=gm.user, file=io.BytesIO(b"".join(export_campaign(gm.seat))))

    new_pin(gm, sheet)
    new_pin(alice, sheet)
    pin, other = new_pin(gm, sheet), new_map(gm)
    monkeypatch.setattr(limits, limit, 1)
    with pytest.raises(Refusal, match=named):
        there_and_back()
    gm.do("delete-pin", pin=pin.id)
    gm.do("delete-map", map=other.id)
    there_and_back()
