"""Each limit refuses and names itself, on a real server that has little memory to spare.

`pytest -s` prints how long each answer took.
"""

import io
import re
import sys
import zipfile
from collections import defaultdict, deque
from contextlib import ExitStack
from types import SimpleNamespace

import pytest
from PIL import Image

from sessions.frame.actions import rate_limit
from tests.servers import serving

MB = 1024 * 1024
MEMORY = 1024 * MB
FAULT = re.compile(r'(?:errorlist|role="alert")[^>]*>(.*?)</(?:ul|div|p)>', re.DOTALL)
SEED = """
    from characters.models import Character
    from rules import fukai
    gm = SeatFactory(name="Gaby", role="gm", user__may_create_campaigns=True)
    SeatFactory(name="Alice", campaign=gm.campaign)
    Seat.objects.bulk_create(Seat(campaign=gm.campaign, name=f"Seat {n}") for n in range(48))
    first = make_character(gm, "Tess", fukai.non_player(6))
    crowd = SeatFactory(name="Oscar", role="gm").campaign
    Character.objects.bulk_create(
        Character(campaign=crowd, name="A", data=first.data, sheet_version=1) for _ in range(2000)
    )
    result = [gm.campaign.public_id, crowd.public_id]
"""


def png(width, height, mode="1"):
    output = io.BytesIO()
    Image.new(mode, (width, height)).save(output, "PNG", compress_level=1)
    return output.getvalue()


def bomb(name, megabytes):
    output = io.BytesIO()
    with (
        zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
        archive.open(name, "w") as member,
    ):
        for _ in range(megabytes):
            member.write(bytes(MB))
    return output.getvalue()


class Site:
    def __init__(self, server):
        self.server = server
        self.home, self.crowded = (f"/c/{campaign}/" for campaign in server.run(SEED))
        cookies = server.sign_in("Gaby", "Alice", "Oscar")
        self.gaby, self.alice, self.oscar = (server.client(cookies=one) for one in cookies)

    def refusal(self, path, client=None, files=None, **fields):
        """The page's error messages, without the separators inside its numbers."""
        address = path if path.startswith("/") else self.home + path
        headers = {"Accept-Language": "en"}
        response = (client or self.gaby).post(address, data=fields, files=files, headers=headers)
        print(f"{path}: {response.status_code} in {response.elapsed.total_seconds():.2f} s")
        assert response.status_code in {200, 413, 422, 429}
        return " ".join(FAULT.findall(response.text)).replace(",", "")


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("limits")) as server:
        if sys.platform == "linux":
            import resource

            resource.prlimit(server.process.pid, resource.RLIMIT_DATA, (MEMORY, MEMORY))
        yield Site(server)
        assert "Traceback" not in server.output


@pytest.mark.parametrize(
    ("action", "fields", "limit"),
    [
        ("dice", {"notation": "1+" * 100_000 + "1"}, "200 characters"),
        ("dice", {"notation": "101d6"}, "100 dice"),
        ("dice", {"notation": "9" * 150 + "d6"}, "100 dice"),
        ("dice", {"notation": "d1001"}, "1000 faces"),
        ("npc", {"label": "n" * 101, "die": 6}, "100 characters"),
        ("note", {"text": "n" * 20_001}, "20000 characters"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_what_is_typed_is_bounded(site, action, fields, limit):
    assert limit in site.refusal(f"do/{action}/", **fields)


def test_a_campaign_holds_50_members_and_2000_characters(site):
    assert "50 members" in site.refusal("members/", name="One more")
    page = site.refusal(f"{site.crowded}do/npc/", site.oscar, label="One more", die=6)
    assert "2000 characters" in page


@pytest.mark.parametrize(
    ("name", "content", "limit"),
    [
        ("heavy.csv", lambda: b"x" * (5 * MB + 1), "5 MB"),
        ("long.csv", lambda: b"key,name\n" + b"a,b\n" * 5001, "5000 rows"),
        ("bomb.xlsx", lambda: bomb("xl/workbook.xml", 51), "50 MB"),
    ],
)
def test_a_table_file_is_bounded(site, name, content, limit):
    page = site.refusal("tables/problems/import/", files={"file": (name, content())})
    assert limit in page


@pytest.mark.parametrize(
    ("content", "limit"),
    [(lambda: bytes(40 * MB + 1), "40 MB"), (lambda: png(12000, 10001), "120 megapixels")],
)
def test_a_picture_is_bounded(site, content, limit):
    files = {"picture": ("map.png", content())}
    assert f"the limit is {limit}" in site.refusal("do/write-page/", files=files, heading="Map")


def test_an_archive_is_bounded(site):
    files = {"archive": ("bomb.zip", bomb("manifest.json", 501))}
    assert "the limit is 500 MB" in site.refusal("/import/", files=files)


def test_one_person_holds_20_streams(site):
    with ExitStack() as held:
        address = f"{site.home}stream/"
        streams = [held.enter_context(site.alice.stream("GET", address)) for _ in range(21)]
        assert [stream.status_code for stream in streams] == [200] * 20 + [429]


@pytest.mark.parametrize("game", ["fukai"])
def test_one_person_acts_30_times_in_5_seconds(alice, settings, monkeypatch):
    """On a stopped clock, since a busy machine may not manage to go that fast."""
    settings.VEILLEE_ACTIONS_PER_5_SECONDS = 30
    monkeypatch.setattr(rate_limit, "time", SimpleNamespace(monotonic=lambda: 0))
    monkeypatch.setattr(rate_limit, "_recent", defaultdict(deque))
    answers = [alice.post("act", "note", text="Again") for _ in range(31)]
    assert [answer.status_code for answer in answers] == [303] * 30 + [429]
    assert "30 actions in 5 seconds" in answers[-1].text
