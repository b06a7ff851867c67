import io
import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from campaigns import limits
from campaigns.models import Campaign
from campaigns.refusals import Refusal
from sessions.features.archive.importing import import_campaign
from sessions.models import Event, Star
from tests.cast import Person
from tests.sessions.features.archive.files import exported, pack, unpack
from tests.sessions.features.test_roster import picture


@pytest.fixture
def files(gm, alice, tess, stranger):
    alice.post("act", "identity", character=tess.public_id, label="Tessa", portrait=picture())
    alice.do("dice", notation="2d6", dice=[3, 4])
    Star.objects.create(event=Event.objects.last(), seat=alice.seat)
    gm.do("write-page", heading="A letter", text="Meet at dawn ||or dusk||")
    gm.do("show-page", page=gm.pages[0].id, readers=[alice.seat])
    gm.do("note", text="the mayor lies", hidden=True)
    return exported(gm.seat)


def edited(files, name, /, **fields):
    """The files, with other values in the last record of one."""
    *others, last = files[name].splitlines()
    return files | {name: b"\n".join([*others, json.dumps(json.loads(last) | fields).encode()])}


def test_export_import_and_export_again_give_the_same_content(files, newcomer):
    assert exported(import_campaign(user=newcomer, file=pack(files))) == files


def test_an_archive_holds_no_password(gm, files):
    assert gm.user.password.encode() not in b"".join(files.values())


def test_the_importer_is_the_gm_and_other_seats_wait_for_their_players(files, newcomer):
    gm = import_campaign(user=newcomer, file=pack(files))
    seats = [(seat.name, seat.user) for seat in gm.campaign.seats.all()]
    assert seats == [("Gaby", newcomer), ("Alice", None)]


def test_secrets_stay_secret_and_undo_still_works_after_the_move(files, newcomer, outsider):
    gm = Person(import_campaign(user=newcomer, file=pack(files)))
    gm.campaign.seats.filter(name="Alice").update(user=outsider.user)
    alice = Person(gm.campaign.seats.get(name="Alice"))
    assert [entry.kind for entry in alice.log] == ["page-shown", "dice", "edited", "created"]
    assert alice.pages[0].text == "Meet at dawn"
    gm.do("undo", event=alice.log[2].id)
    assert alice.board.party[0].name == "Tess"


def test_an_archive_packed_again_in_a_folder_still_imports(files, newcomer):
    moved = {f"My campaign/{name}": data for name, data in files.items()}
    moved |= {"__MACOSX/._x": b"", "My campaign/pictures/.DS_Store": b"x"}
    assert exported(import_campaign(user=newcomer, file=pack(moved))) == files


@pytest.mark.parametrize(
    ("name", "fields", "cause"),
    [
        ("manifest.json", {"version": 2}, "newer Veillée"),
        ("manifest.json", {"data_version": 99, "game": "chess"}, "newer Veillée.*version 99"),
        ("manifest.json", {"data_version": 0}, "damaged, at: version"),
        ("manifest.json", {"format": "other"}, "not a Veillée campaign archive"),
        ("manifest.json", {"game": "chess"}, "a game or a language"),
        ("manifest.json", {"events": 99}, "events.jsonl"),
        ("characters.jsonl", {"sheet": {"pv": "many"}}, "characters.jsonl, line 2"),
        ("characters.jsonl", {"sheet_version": 99}, "newer Veillée"),
        ("characters.jsonl", {"name": "a\0b"}, "characters.jsonl, line 2"),
        ("events.jsonl", {"seat": "0" * 16}, "events.jsonl, line 6"),
        ("events.jsonl", {"kind": "unheard-of"}, "events.jsonl, line 6"),
        ("events.jsonl", {"created": "yesterday"}, r"line 6 \(created\)"),
        ("manifest.json", {"created": "9999-12-31T23:59:59-23:00"}, "manifest.json"),
        ("sessions.jsonl", {"active": "0001-01-01T00:00:00Z"}, "sessions.jsonl, line 1"),
        ("events.jsonl", {"created": "0001-01-01T00:00:00Z"}, "events.jsonl, line 6"),
        ("pieces.jsonl", {"state": {"title": 3}}, "pieces.jsonl, line 1"),
    ],
)
def test_a_bad_archive_is_refused_with_its_cause_and_leaves_nothing(
    files, newcomer, name, fields, cause
):
    with pytest.raises(Refusal, match=cause):
        import_campaign(user=newcomer, file=pack(edited(files, name, **fields)))
    assert (Campaign.objects.count(), Event.objects.count()) == (1, 6)


@pytest.mark.parametrize("side", ["facts", "veiled"])
def test_an_old_entry_that_cannot_be_drawn_is_found_however_long_the_log(files, newcomer, side):
    *first, note = map(json.loads, files["events.jsonl"].splitlines())
    undoing = {"event": note["id"], "of": "note"}
    unsound = note | {"kind": "undo", "facts": undoing, side: undoing | {"of": "unheard-of"}}
    events = [*first, unsound, *(note | {"id": f"{n:016x}"} for n in range(1001))]
    files = edited(files, "manifest.json", events=len(events))
    files["events.jsonl"] = "\n".join(map(json.dumps, events)).encode()
    with pytest.raises(Refusal, match=r"events.jsonl, line 6\."):
        import_campaign(user=newcomer, file=pack(files))


def test_entries_and_sheets_are_checked_outside_any_transaction(files, newcomer, monkeypatch):
    outside, depths = len(connection.savepoint_ids), []
    for check in ("event_import.check_entry", "importing.check_sheet"):
        monkeypatch.setattr(
            f"sessions.features.archive.{check}",
            lambda *checked: depths.append(len(connection.savepoint_ids)),
        )
    import_campaign(user=newcomer, file=pack(files))
    assert depths == [outside] * (6 + 2)


def test_a_reader_of_the_first_format_finds_pages_among_the_pieces(files):
    manifest, page = json.loads(files["manifest.json"]), json.loads(files["pieces.jsonl"])
    assert (manifest["version"], manifest["data_version"]) == (1, 2)
    assert (page["kind"], page["state"]["text"]) == ("page", "Meet at dawn ||or dusk||")


@pytest.mark.parametrize("game", ["histoire_veritable"])
def test_a_draft_that_lost_what_the_server_rolled_is_refused(gm, newcomer):
    gm.post("creation-step", "name", name="Nora")
    files = exported(gm.seat)
    assert exported(import_campaign(user=newcomer, file=pack(files))) == files
    for rolled in ({}, {"beauty": "x"}):
        with pytest.raises(Refusal, match=r"drafts\.jsonl, line 1"):
            import_campaign(user=newcomer, file=pack(edited(files, "drafts.jsonl", rolled=rolled)))


def test_pages_past_a_limit_are_refused(files, newcomer, monkeypatch):
    state = json.loads(files["pieces.jsonl"])["state"] | {"text": "a" * 100_001}
    with pytest.raises(Refusal, match=r"pieces\.jsonl, line 1"):
        import_campaign(user=newcomer, file=pack(edited(files, "pieces.jsonl", state=state)))
    monkeypatch.setattr(limits, "PAGES", 0)
    with pytest.raises(Refusal, match="at most 0 pages"):
        import_campaign(user=newcomer, file=pack(files))


def test_an_archive_that_unpacks_too_large_is_refused(files, newcomer, monkeypatch):
    monkeypatch.setattr(limits, "ARCHIVE_UNPACKED", limits.MEGABYTE)
    with pytest.raises(Refusal, match="the limit is 1 MB"):
        import_campaign(user=newcomer, file=pack(files | {"x": bytes(limits.MEGABYTE)}))


def test_a_download_cut_short_is_refused(files, newcomer):
    with pytest.raises(Refusal, match="cut short"):
        import_campaign(user=newcomer, file=io.BytesIO(pack(files).read()[:-100]))


@settings(max_examples=25, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(data=st.data())
def test_any_damaged_byte_gives_the_same_campaign_or_a_refusal(files, newcomer, data):
    raw = bytearray(pack(files).read())
    raw[data.draw(st.integers(0, len(raw) - 1))] ^= data.draw(st.integers(1, 255))
    before = Campaign.objects.count()
    try:
        gm = import_campaign(user=newcomer, file=io.BytesIO(raw))
    except Refusal:
        assert Campaign.objects.count() == before
    else:
        assert exported(gm) == files


def test_the_pages_export_and_import_once(gm, files, newcomer, client):
    download = b"".join(gm.get("export-campaign").streaming_content)
    assert unpack(download) == files
    client.force_login(newcomer, "django.contrib.auth.backends.ModelBackend")
    for _ in range(2):
        form = {"archive": SimpleUploadedFile("a.zip", download), "token": "same"}
        assert client.post("/import/", form).status_code == 302
    assert newcomer.seats.count() == 1


def test_a_player_neither_exports_nor_imports_a_campaign(alice):
    assert alice.get("export-campaign").status_code == 404
    assert alice.client.get("/import/").status_code == 404
