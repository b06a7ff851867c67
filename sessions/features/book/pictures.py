"""Each picture is in the file once, where it is first shown. Later places refer to that one."""

import io
import re
from base64 import b64encode
from dataclasses import dataclass, replace

from PIL import Image

from campaigns.models import Campaign
from sessions.features.maps.tiles import Tile

ADDRESS = re.compile(r"/([0-9a-f]{16})/(?:(\d{1,3})/(\d{1,3})/(\d{1,3})/)?$")
"""The site's address for a picture ends with its id, and for a map's tile with its position."""
QUALITY = 80


@dataclass(frozen=True)
class Drawing:
    width: int
    height: int
    markup: str
    """For an `svg` element whose view box has that size."""


class Album:
    """It decides nothing: give it only addresses that were drawn for the reader."""

    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self.shown: dict[str, Drawing] = {}

    def drawing(self, address: str, longest_side: int) -> Drawing | None:
        key = _picture_at(address)
        if key in self.shown:
            return self.shown[key]
        stored = self.campaign.pictures.filter(public_id=key).values_list("data", flat=True).first()
        image = _fitted(bytes(stored), longest_side) if stored else None
        if image is None:
            return None
        name, (width, height) = f"picture-{len(self.shown) + 1}", image.size
        self.shown[key] = Drawing(width, height, f'<use href="#{name}"/>')
        whole = f'<image id="{name}" width="{width}" height="{height}" href="{_as_data(image)}"/>'
        return replace(self.shown[key], markup=whole)


def _picture_at(address: str) -> str:
    if (found := ADDRESS.search(address)) is None:
        return ""
    return Tile(*map(int, found.groups()[1:])).id_in(found[1]) if found[2] else found[1]


def _fitted(data: bytes, longest_side: int) -> Image.Image | None:
    """An archive's pictures are known to open, not to be whole."""
    try:
        with Image.open(io.BytesIO(data)) as image:
            image.thumbnail((longest_side, longest_side))
            return image.convert("RGBA")
    except OSError:
        return None


def _as_data(image: Image.Image) -> str:
    """JPEG where nothing shows through: a PDF takes it as it is, and unpacks any other kind."""
    opaque = image.getchannel("A").getextrema()[0] == 255
    kind, output = "jpeg" if opaque else "webp", io.BytesIO()
    image.convert("RGB" if opaque else "RGBA").save(output, kind, quality=QUALITY)
    return f"data:image/{kind};base64,{b64encode(output.getvalue()).decode()}"
