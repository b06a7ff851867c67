import pytest
from msgspec import ValidationError

from campaigns.codec import decode, encode
from campaigns.refusals import Refusal
from campaigns.tables import dump_tables, load_tables
from campaigns.tables.usage import rows_in_use
from sessions.features.archive.importing import import_campaign
from sessions.features.maps.state import Map
from sessions.frame.journal.board import Board
from sessions.games.fukai.roads.itineraries import Route, network_for, way_of
from sessions.games.fukai.roads.network import Network
from sessions.games.fukai.roads.state import Road
from sessions.games.fukai.travel.wording import km
from tests.factories import UserFactory
from tests.sessions.features.archive.files import exported, pack
from tests.sessions.games.fukai.roads.conftest import Land, stretches
from tests.sessions.games.fukai.travel.test_table_edits import remove_row


def legs_of(land, road):
    board = land.gm.board
    way = Network.whole(board, board.get(Map, land.map)).atlas.along(road)
    return [(leg.landscape, leg.length) for leg in way.legs]


def card(land, person, key):
    return person.get("map-card", land.map, at=key).text


def test_a_road_is_measured_along_its_bends_and_leaves_no_trace_in_the_log(land, gm):
    before = gm.log
    road = land.road(land.ash, land.birch, ("plain",), ("marsh",), bends="10,50 60,50")
    assert legs_of(land, road) == [("plain", 70), ("marsh", 70)]
    assert [entry.id for entry in gm.log] == [entry.id for entry in before]


def test_a_new_scale_or_a_moved_pin_changes_only_the_lengths_that_were_not_typed(land, gm):
    road = land.road(land.ash, land.birch, ("plain", "", (), 25), ("hills", "7,5"))
    assert legs_of(land, road) == [("plain", 20), ("hills", 7.5)]
    gm.do("map-scale", map=land.map, first=land.ash, second=land.ford, distance="100 km")
    assert legs_of(land, road) == [("plain", 40), ("hills", 7.5)]
    gm.do("move-pin", pin=land.birch, point="35,20")
    assert legs_of(land, road) == [("plain", 20), ("hills", 7.5)]


@pytest.mark.parametrize(
    ("fields", "field"),
    [
        ({"points": "5,5 5,5", "distance": 10}, "points"),
        ({"distance": 10}, "points"),
        ({"points": "5,5 5.01,5", "distance": 9000}, "distance"),
        ({"points": "5,5 9,9", "distance": 0}, "distance"),
    ],
)
def test_a_scale_that_measures_nothing_is_refused_beside_its_field(land, gm, fields, field):
    assert list(gm.post("act", "map-scale", map=land.map, **fields).context["form"].errors) == [
        field
    ]


@pytest.mark.parametrize(
    ("rows", "field"),
    [
        ([], "landscape-1"),
        ([("plain",), ("", 12)], "landscape-2"),
        ([("plain", "far")], "length-1"),
        ([("plain", "", (), 60), ("hills", "", (), 40), ("marsh",)], "until-2"),
        ([("plain", "", ["rocket"])], "transports-1"),
    ],
)
def test_a_faulty_stretch_is_refused_beside_its_field(land, gm, rows, field):
    ends = {"map": land.map, "start": land.ash, "end": land.birch}
    response = gm.post("act", "write-road", **ends, **stretches(*rows))
    assert list(response.context["form"].errors) == [field]
    assert not land.roads(gm)


def test_a_road_joins_two_different_pins_of_its_own_map(land, gm):
    for end in (land.ash, Land(gm, "Elsewhere").birch):
        with pytest.raises(Refusal, match="end"):
            land.road(land.ash, end)


def test_with_no_scale_lengths_are_typed(gm):
    land = Land(gm, scale=False)
    with pytest.raises(Refusal, match="no scale"):
        land.road(land.ash, land.birch)
    assert legs_of(land, land.road(land.ash, land.birch, ("plain", 12))) == [("plain", 12)]


def as_shown(form):
    return {field.name: field.value() for field in form} | {"bends": str(form["bends"].value())}


def test_saving_the_form_as_it_opens_changes_nothing(land, gm):
    rows = ("plain", "12.25", ["mount"], 33.3), ("marsh",)
    road = land.road(land.ash, land.birch, *rows, bends="20,30.5", label="Low road", secret=True)
    before = land.roads(gm)
    gm.do("write-road", **as_shown(land.form("write-road", road=road)))
    assert land.roads(gm) == before


def test_a_road_is_cut_at_a_point_and_a_stretch_is_removed(land, gm):
    road = land.road(land.ash, land.birch)
    fields = as_shown(land.form("write-road", road=road, point="20,25"))
    gm.do("write-road", **fields | {"landscape-2": "desert"})
    assert legs_of(land, road) == [("plain", 16), ("desert", 64)]
    gm.do("write-road", **as_shown(land.form("write-road", road=road)) | {"landscape-1": ""})
    assert legs_of(land, road) == [("desert", 80)]


def test_a_form_left_open_does_not_overwrite_another_edit_in_silence(land, gm):
    fields = as_shown(land.form("write-road", road=land.road(land.ash, land.birch)))
    gm.do("write-road", **fields | {"length-1": 5})
    with pytest.raises(Refusal, match="meanwhile"):
        gm.do("write-road", **fields | {"length-1": 6})


def test_the_limit_on_roads_is_named(land, monkeypatch):
    monkeypatch.setattr("sessions.games.fukai.roads.state.MOST_ROADS", 1)
    land.road(land.ash, land.birch)
    with pytest.raises(Refusal, match="at most 1 roads"):
        land.road(land.ash, land.ford)


def test_a_secret_road_reaches_players_by_an_event_that_can_be_undone(land, gm, alice):
    screen = alice.screen("map", land.map)
    screen.receive()
    road = land.road(land.ash, land.birch, label="Gully", secret=True)
    assert (screen.receive(), land.roads(alice)) == ("", [])
    assert card(land, alice, road) == card(land, alice, "0" * 16)
    gm.do("reveal-road", road=road)
    assert f'data-card=\\"{road}' in screen.receive() + screen.receive()
    assert alice.log[0].facts.name == "Gully"
    assert "80\u00a0km" in card(land, alice, road)
    gm.do("undo", event=gm.log[0].id)
    assert not land.roads(alice)
    assert "Gully" not in alice.get("table").text


def test_a_road_to_a_hidden_pin_comes_with_that_pin_to_those_who_see_it(land, gm, alice, bob):
    cave = land.pin("Cave", "80,80", shared=False)
    road = land.road(land.ash, cave, secret=True)
    gm.do("reveal-road", road=road)
    assert "Cave" not in alice.get("table").text
    screen = alice.screen("map", land.map)
    assert road not in screen.receive()
    gm.do("show-pin", pin=cave, readers=[alice.seat])
    assert road in screen.receive() + screen.receive()
    assert ([one.id for one in land.roads(alice)], land.roads(bob)) == ([road], [])
    assert road not in bob.get("map", land.map, at=land.ash).text


def test_the_roads_of_a_deleted_pin_go_and_come_back_with_it(two_ways, gm):
    assert "2 roads go with it" in two_ways.form("delete-pin", pin=two_ways.ford).warning
    gm.do("delete-pin", pin=two_ways.ford)
    assert [road.id for road in two_ways.roads(gm)] == [two_ways.hills]
    gm.do("undo", event=gm.log[0].id)
    assert len(two_ways.roads(gm)) == 3


def test_changing_a_road_warns_of_the_journey_on_it_and_leaves_it_alone(two_ways, gm):
    land = two_ways
    land.set_out(goal=land.ford)
    before = land.trip
    for action in ("write-road", "remove-road"):
        assert "journey under way" in land.form(action, road=land.west).warning
        assert not land.form(action, road=land.east).warning
    gm.do("write-road", **as_shown(land.form("write-road", road=land.west)) | {"length-1": 5})
    gm.do("remove-road", road=land.west)
    assert land.trip == before


def test_the_tables_keep_what_a_road_cannot_do_without(land, campaign):
    land.road(land.ash, land.birch, ("marsh", "", ["mount"]), ("hills", "", ["cart", "on_foot"]))
    assert set(rows_in_use(campaign, "landscapes")) == {"marsh", "hills"}
    assert set(rows_in_use(campaign, "transports")) == {"mount"}


def test_a_road_that_an_undo_brings_back_without_its_rows_is_closed(land, gm, campaign):
    book = dump_tables(campaign)
    book["landscapes"].append(book["landscapes"][0] | {"key": "moor", "name": "Moor"})
    load_tables(campaign, book)
    for table, key, row in (
        ("landscapes", "moor", ("moor",)),
        ("transports", "cart", ("plain", "", ["cart"])),
    ):
        road = land.road(land.ash, land.birch, row)
        gm.do("remove-road", road=road)
        remove_row(campaign, table, key)
        gm.do("undo", event=gm.log[0].id)
        assert "Closed" in gm.get("map", land.map, at=road).text
        assert not land.options(gm)
        assert land.form("write-road", road=road)


@pytest.mark.parametrize(
    "fault",
    [
        {"stretches": []},
        {"stretches": [{"id": "a", "landscape": "plain", "until": 500}]},
        {"stretches": [{"id": "a", "landscape": "plain", "length": "-3"}]},
        {"bends": [[1e300, 0]]},
    ],
)
def test_an_imported_road_is_checked(two_ways, gm, fault):
    data = encode(two_ways.roads(gm)[0])
    with pytest.raises(ValidationError):
        decode(data | {"link": data["link"] | fault}, Road)


def test_roads_and_routes_travel_in_the_archive(two_ways, gm):
    gm.do("save-route", itinerary=two_ways.options(gm)[1].itinerary.text)
    campaign = import_campaign(user=UserFactory(), file=pack(exported(gm.seat))).campaign
    board = Board(campaign.seats.get(role="gm", user__isnull=False))
    itinerary = board.one(Route).itinerary
    assert way_of(network_for(board, itinerary), itinerary).length == 100


def test_replacing_the_picture_of_a_measured_map_warns_of_its_scale(land):
    assert "check the scale" in land.form("write-map").warning
    assert not land.form("delete-map").warning


def test_a_dragged_bend_changes_the_measure_and_leaves_no_trace(two_ways, gm):
    log = gm.log
    gm.do("bend-road", road=two_ways.hills, bends="35,50")
    assert [option.length for option in two_ways.options(gm)][:1] == [km(100)]
    assert gm.log == log
