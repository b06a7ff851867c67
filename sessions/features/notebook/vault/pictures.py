"""The pictures of an import. Each is named after its bytes, so that none is ever stored twice."""

import io
from collections import defaultdict
from hashlib import blake2b

from django.db.models.functions import Length
from PIL import Image

from campaigns import limits
from campaigns.models import Campaign
from campaigns.pictures import reencode
from campaigns.pictures.decoding import DAMAGE, FORMATS
from sessions.features.notebook.fields import HANDOUT_SIZE
from sessions.features.notebook.vault.plan import Reason, Remark
from sessions.features.notebook.vault.staging import Staging
from sessions.features.notebook.vault.upload import File

# A WebP whose first chunk is this holds one opaque frame, and no metadata.
PLAIN_WEBP = b"WEBPVP8 "


class Pictures:
    def __init__(self, campaign: Campaign, staging: Staging) -> None:
        self.campaign = campaign
        self.staging = staging
        self.ids: dict[str, str] = {}
        self.new: dict[str, str] = {}
        self.left_out: list[Remark] = []
        weights = dict(campaign.pictures.values_list("public_id", Length("data")))
        self.stored = set(weights)
        self.by_weight = defaultdict(list)
        for public_id, weight in weights.items():
            self.by_weight[weight].append(public_id)

    def id_of(self, file: File) -> str:
        """Empty for one that is left out. Only its header is read before the GM confirms."""
        if file.path not in self.ids:
            self.ids[file.path] = self._take(file)
        return self.ids[file.path]

    def _take(self, file: File) -> str:
        heavy = file.size > limits.PICTURE_FILE
        data = b"" if heavy else file.read() or b""
        if fault := Reason.HUGE_PICTURE if heavy else _fault_of(data):
            self.left_out.append(Remark(file.path, fault))
            return ""
        public_id = blake2b(data, digest_size=8).hexdigest()
        if public_id in self.stored or public_id in self.new:
            return public_id
        # One that an export of this campaign wrote.
        alike = self.campaign.pictures.filter(public_id__in=self.by_weight[len(data)], data=data)
        if exported := alike.values_list("public_id", flat=True).first():
            return exported
        self.new[public_id] = file.path
        self.staging.add_picture(public_id, data)
        return public_id


def _fault_of(data: bytes) -> Reason | None:
    try:
        with Image.open(io.BytesIO(data), formats=FORMATS) as image:
            huge = image.width * image.height > limits.PICTURE_PIXELS
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        huge = True
    except DAMAGE:
        return Reason.BAD_PICTURE
    return Reason.HUGE_PICTURE if huge else None


def as_stored(data: bytes) -> bytes:
    """Drawn anew, or a `ValidationError`. An export's stays, or each move would blur it."""
    drawn = reencode(io.BytesIO(data), size=HANDOUT_SIZE)
    one_chunk = int.from_bytes(data[16:20], "little") + 21 >= len(data)
    if data.startswith(PLAIN_WEBP, 8) and one_chunk:
        with Image.open(io.BytesIO(data)) as image:
            return data if max(image.size) <= HANDOUT_SIZE else drawn
    return drawn
