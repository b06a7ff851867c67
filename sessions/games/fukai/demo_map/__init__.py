"""The demo's map. `python -m tests.demo_map` paints its picture."""

from pathlib import Path
from typing import NamedTuple

from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils.datastructures import MultiValueDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from campaigns.models import Seat
from sessions.features.demo import do
from sessions.features.maps.pin_kinds import PinKind
from sessions.features.maps.points import PER_CENT, Point
from sessions.features.maps.state import Map, Pin
from sessions.features.notebook.links import resolve
from sessions.frame.actions.performing import form_data, perform
from sessions.frame.journal.board import Board
from sessions.frame.journal.preparing import prepare
from sessions.frame.journal.storage import playing
from sessions.models.page import EVERYONE

PICTURE = Path(__file__).with_name("map.webp")


class Place(NamedTuple):
    name: StrOrPromise
    x: int
    y: int
    """Both in percent."""
    category: PinKind
    icon: str = ""
    hidden: bool = False


PLACES = {
    "valley": Place(_("The valley"), 12, 62, PinKind.TOWN, "wind"),
    "heron": Place(_("The Grey Heron"), 19, 43, PinKind.PLACE, "search"),
    "ford": Place(_("Three Stones Ford"), 31, 68, PinKind.PLACE, "signpost"),
    "salt-well": Place(_("Salt Well"), 44, 58, PinKind.TOWN, "droplet"),
    "pillars": Place(_("The Salt Pillars"), 57, 78, PinKind.PLACE),
    "beacon": Place(_("The Old Beacon"), 33, 31, PinKind.PLACE, "flag"),
    "forest": Place(_("The toxic forest"), 67, 46, PinKind.DANGER, "trees"),
    "ruins": Place(_("The Sunken City"), 55, 22, PinKind.PLACE, "landmark"),
    "pass": Place(_("Kite Pass"), 76, 20, PinKind.PLACE, "mountain"),
    "highmill": Place(_("Highmill"), 86, 33, PinKind.TOWN, "castle"),
    "harbour": Place(_("Reed Harbour"), 80, 80, PinKind.TOWN, "anchor"),
    "camp": Place(_("Ash Company camp"), 72, 62, PinKind.DANGER, "tent", hidden=True),
    "nest": Place(_("The nest"), 64, 36, PinKind.DANGER, "bug", hidden=True),
}


def draw(gm: Seat, players: list[Seat]) -> tuple[Map, dict[str, Pin]]:
    """Once the notebook is written, so that pins find their pages."""
    upload = SimpleUploadedFile(PICTURE.name, PICTURE.read_bytes())
    name = form_data(label=gettext("The Windward Marches"))
    perform(gm, "write-map", name, MultiValueDict({"picture": [upload]}))
    key = Board(gm).all(Map)[-1].id
    with playing(gm) as play:
        pages = resolve(play, [str(place.name) for place in PLACES.values()])
        ids = {title: page.id for title, page in pages.items()}
        pins = {one: prepare(play, _pin(key, place, ids)) for one, place in PLACES.items()}
    do(gm, "show-map", map=key, on_table=True)
    note = {"label": gettext("Wings heard at night"), "category": PinKind.NOTE.value}
    do(players[-1], "write-pin", map=key, point="26,55", shared=True, **note)
    return Board(gm).get(Map, key), pins


def _pin(sheet: str, place: Place, pages: dict[str, str]) -> Pin:
    return Pin(
        map=sheet,
        name=str(place.name),
        at=Point(place.x * PER_CENT, place.y * PER_CENT),
        category=place.category,
        icon=place.icon,
        page=pages.get(str(place.name), ""),
        readers={} if place.hidden else {EVERYONE: True},
    )
