"""The row about one table's upload, as another table feels it."""

import statistics
import time
from concurrent.futures import ThreadPoolExecutor

from PIL import Image

from tests.benchmarks.figures import Figure, Result, side_by_side
from tests.benchmarks.sites import Veillee
from tests.campaigns.pictures.files import encoded

BETWEEN_NOTES = 0.05


def photo(megapixels):
    """As a PNG, which cannot be decoded at a smaller size as a JPEG can."""
    side = int((megapixels * 1e6) ** 0.5)
    grain = Image.merge("RGB", [Image.effect_noise((side // 24,) * 2, 60) for _ in "RGB"])
    return encoded(grain.resize((side, side), Image.Resampling.NEAREST), compress_level=1)


def note(site, client):
    """Its milliseconds."""
    start = time.perf_counter()
    answer = client.post(f"/c/{site.seeded[1]['id']}/do/note/", data={"text": "Meanwhile"})
    took = time.perf_counter() - start
    assert answer.status_code == 303, answer.text
    time.sleep(BETWEEN_NOTES)
    return 1000 * took


def notes_during(site, gm, player, file):
    address = f"/c/{site.seeded[0]['id']}/do/write-page/"
    form = {"data": {"heading": "Map"}, "files": {"picture": ("map", file)}, "timeout": None}
    with ThreadPoolExecutor(1) as pool:
        upload, times = pool.submit(gm.post, address, **form), []
        while not (times and upload.done()):
            times.append(note(site, player))
    assert upload.result().status_code == 303, upload.result().text
    return times


def uploads(plan):
    site = Veillee(plan.folder / "uploads", 2)
    with site.running(), site.client(0, seat=0) as gm, site.client(1, seat=1) as player:
        for megapixels in plan.megapixels:
            file = photo(megapixels)
            figures = {name: Figure([], "ms") for name in ("at rest", "median", "slowest")}
            for _ in range(plan.runs):
                rest = [note(site, player) for _ in range(plan.samples)]
                during = notes_during(site, gm, player, file)
                figures["at rest"].runs.append(statistics.median(rest))
                figures["median"].runs.append(statistics.median(during))
                figures["slowest"].runs.append(max(during))
            work = f"a note in another campaign, during an upload of {megapixels} megapixels"
            yield Result(work, side_by_side(figures))
