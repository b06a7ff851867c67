import msgspec
import pytest

from campaigns import limits
from campaigns.codec import decode, encode
from campaigns.refusals import Refusal
from sessions.features.maps import extensions
from sessions.features.maps.extensions import Extension
from sessions.features.maps.points import Point
from sessions.features.maps.state import Pin
from sessions.features.seats.merging import merge_seats
from tests.sessions.features.maps.charting import new_map, new_pin, pins_of


def test_a_new_pin_is_hidden_and_leaves_no_entry(gm, alice, sheet):
    entries = len(gm.log)
    pin = new_pin(gm, sheet, point="12.5, 40", category="town")
    assert (pin.at, pin.is_town) == (Point(1250, 4000), True)
    assert len(gm.log) == entries
    assert pins_of(alice, sheet) == []


def test_revealing_is_an_event_whose_undo_hides_the_pin_and_its_name(gm, alice, sheet):
    pin = new_pin(gm, sheet)
    gm.do("show-pin", pin=pin.id, readers="everyone")
    assert pins_of(alice, sheet) == ["Dunmere"]
    assert "Dunmere" in alice.get("table").text
    gm.do("undo", event=gm.log[0].id)
    assert pins_of(alice, sheet) == []
    assert "Dunmere" not in alice.get("table").text


def test_a_pin_shown_to_one_player_tells_the_other_nothing(gm, alice, bob, sheet):
    pin, his = new_pin(gm, sheet), bob.screen("map", sheet.id)
    his.receive()
    gm.do("show-pin", pin=pin.id, readers=[alice.seat])
    assert (pins_of(alice, sheet), pins_of(bob, sheet)) == (["Dunmere"], [])
    assert his.receive() == ""
    hers = alice.screen("map", sheet.id)
    hers.receive()
    gm.do("show-pin", pin=pin.id, readers=[alice.seat, bob.seat])
    assert hers.receive() == ""
    assert list(alice.board.get(Pin, pin.id).readers) == [alice.seat.public_id]


def test_each_reader_is_undone_apart(gm, alice, bob, sheet):
    pin = new_pin(gm, sheet)
    gm.do("show-pin", pin=pin.id, readers=[alice.seat])
    first = gm.log[0].id
    gm.do("show-pin", pin=pin.id, readers=[alice.seat, bob.seat])
    gm.do("undo", event=first)
    assert (pins_of(alice, sheet), pins_of(bob, sheet)) == ([], ["Dunmere"])


def test_a_pin_of_a_hidden_map_waits_for_the_map(gm, alice):
    sheet = new_map(gm, shown=False)
    new_pin(gm, sheet, shared=True)
    assert (pins_of(alice, sheet), gm.log) == ([], [])
    gm.do("show-map", map=sheet.id)
    assert pins_of(alice, sheet) == ["Dunmere"]


def test_a_player_keeps_a_pin_for_all_or_for_the_gm_alone(gm, alice, bob, sheet):
    new_pin(alice, sheet, "Ambush", shared=True)
    new_pin(alice, sheet, "Cache")
    assert pins_of(bob, sheet) == ["Ambush"]
    assert pins_of(gm, sheet) == pins_of(alice, sheet) == ["Ambush", "Cache"]


@pytest.mark.parametrize("action", ["write-pin", "move-pin", "delete-pin"])
def test_a_player_changes_only_their_own_pins(gm, alice, bob, sheet, action):
    hers, hidden = new_pin(alice, sheet, shared=True), new_pin(gm, sheet)
    refusals = []
    for key in (hers.id, hidden.id, "0" * 16):
        with pytest.raises(Refusal) as refused:
            bob.do(action, pin=key, label="Mine", point="1,1")
        refusals.append(refused.value.message)
    assert refusals[0] != refusals[1] == refusals[2]
    alice.do(action, pin=hers.id, label="Moved", point="1,1")
    assert gm.board.piece(Pin, hers.id) != hers


def test_a_pin_tells_nothing_of_a_hidden_page_or_map(gm, alice, sheet):
    gm.do("write-page", heading="The crypt")
    cellar, page = new_map(gm, "Cellars", shown=False), gm.pages[-1]
    pin = new_pin(alice, sheet, "Well")
    gm.do("write-pin", pin=pin.id, label="Well", page="the crypt", leads_to=cellar.id)
    secrets = ("The crypt", "Cellars", page.id, cellar.id)
    assert all(one in gm.get("map", sheet.id, at=pin.id).text for one in secrets)
    hers = alice.get("map", sheet.id, at=pin.id).text
    hers += alice.get("act", "write-pin", pin=pin.id).text
    assert not any(one in hers for one in secrets)
    alice.do("write-pin", pin=pin.id, label="Old well")
    kept = gm.board.get(Pin, pin.id)
    assert (kept.name, kept.page, kept.leads_to) == ("Old well", page.id, cellar.id)


def test_a_pin_finds_the_page_of_its_name_which_then_lists_it(gm, alice, sheet):
    gm.do("write-page", heading="Dunmere")
    page = gm.pages[-1]
    gm.do("show-page", page=page.id, readers="everyone")
    pin, reading = new_pin(gm, sheet), alice.screen("page", page.id)
    assert pin.id in gm.get("page", page.id).text
    assert pin.id not in reading.receive()
    gm.do("show-pin", pin=pin.id, readers="everyone")
    assert pin.id in "".join(reading.update()["panels"])


@pytest.mark.parametrize("point", ["", "50", "101,4", "-1,4", "nan,1", "1,2 3,4", "٣,٤"])
def test_a_bad_position_is_refused_beside_its_field(gm, sheet, point):
    response = gm.post("act", "write-pin", map=sheet.id, label="Dunmere", point=point)
    assert response.status_code == 422
    assert list(response.context["form"].errors) == ["point"]


def test_the_limit_of_pins_tells_a_player_nothing_of_hidden_ones(gm, alice, sheet, monkeypatch):
    monkeypatch.setattr(limits, "MAP_PINS", 2)
    monkeypatch.setattr(limits, "PLAYER_PINS", 1)
    new_pin(gm, sheet), new_pin(gm, sheet)
    with pytest.raises(Refusal, match="at most 2 pins"):
        new_pin(gm, sheet)
    new_pin(alice, sheet)
    with pytest.raises(Refusal, match="at most 1 pins"):
        new_pin(alice, sheet)


def test_a_game_warns_before_a_pin_is_moved_or_deleted(gm, sheet, monkeypatch):
    pin, deleted = new_pin(gm, sheet), []
    extension = Extension(
        game="fukai",
        pin_warning=lambda board, pin, deleting: f"Mind {pin.name} {deleting}.",
        pin_deleted=lambda play, pin: deleted.append(pin.name),
    )
    assert "data-at-once" in gm.get("map-card", sheet.id, at=pin.id).text
    monkeypatch.setattr(extensions, "EXTENSIONS", [extension])
    assert "data-at-once" not in gm.get("map-card", sheet.id, at=pin.id).text
    assert "Mind Dunmere False." in gm.get("act", "move-pin", pin=pin.id).text
    assert "Mind Dunmere True." in gm.get("act", "delete-pin", pin=pin.id).text
    gm.do("delete-pin", pin=pin.id)
    assert (deleted, pins_of(gm, sheet)) == (["Dunmere"], [])
    gm.do("undo", event=gm.log[0].id)
    assert pins_of(gm, sheet) == ["Dunmere"]


def test_merged_seats_keep_the_pins_of_both(gm, alice, bob, sheet):
    new_pin(bob, sheet, "Cache")
    gm.do("show-pin", pin=new_pin(gm, sheet).id, readers=[bob.seat])
    merge_seats(gm=gm.board.seat, kept=alice.board.seat, gone=bob.board.seat, name="Alice")
    assert pins_of(alice, sheet) == ["Cache", "Dunmere"]


def test_the_list_is_searched_and_the_finder_finds_what_one_knows(gm, alice, sheet):
    new_pin(gm, sheet, "Épée d’or", shared=True)
    new_pin(gm, sheet, "Épée noire")
    new_pin(gm, sheet, "Moulin", shared=True)
    for found in (alice.get("map-list", sheet.id, q="epee"), alice.get("find", q="epee")):
        assert [name in found.text for name in ("d’or", "noire", "Moulin")] == [True, False, False]
    assert "noire" in gm.get("find", q="epee").text


@pytest.mark.parametrize("damage", [{"at": [1, 10001]}, {"icon": "nothing"}, {"page": "../x"}])
def test_an_imported_pin_is_checked(damage):
    data = encode(Pin(map="0" * 16, name="Dunmere", at=Point(1, 1)))
    with pytest.raises(msgspec.ValidationError):
        decode(data | damage, Pin)
