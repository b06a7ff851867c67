from fractions import Fraction

import pytest
from msgspec import ValidationError

from campaigns.codec import decode, encode
from campaigns.refusals import Refusal
from campaigns.tables.usage import rows_in_use
from rules.fukai import Leg
from sessions.games.fukai.travel.state import Trip, landscape_here
from tests.sessions.games.fukai.travel.conftest import legs


def test_a_journey_is_laid_out_and_everyone_sees_it_live(road):
    screen = road.alice.screen()
    screen.receive()
    road.set_out(("plain", "12,5"), ("marsh", "40 km", "Pejite", "on"), transport="mount")
    assert road.journey.legs == (Leg("plain", Fraction(25, 2)), Leg("marsh", 40, True, "Pejite"))
    assert "The road to Pejite" in screen.receive()
    assert landscape_here(road.alice.board) == "plain"


def test_roles_left_empty_go_to_whoever_is_best(road):
    road.gm.do("plan-journey", transport="on_foot", **legs(("plain", 30)))
    roles, kushana = road.journey.roles, road.kushana.public_id
    assert (roles.cartographer, roles.guide, roles.quartermaster) == (
        kushana,
        road.asbel.public_id,
        kushana,
    )


def test_the_form_shows_each_character_s_odds_in_each_role(road):
    """Against 6, ten throws fail: 38 of 48 on d6 + d8, and 14 of 24 on d6 + d4."""
    form = road.gm.get("act", "plan-journey", **legs(("plain", 30))).context["form"]
    asbel, kushana = (str(label) for _, label in form.fields["cartographer"].choices)
    assert "58.3%" in asbel
    assert "79.2%" in kushana


def test_without_javascript_a_preview_adds_a_row_and_stores_nothing(road):
    sent = {"transport": "on_foot", "preview": "1", **legs(("plain", 30), ("marsh", 30))}
    html = road.gm.post("act", "plan-journey", **sent).content.decode()
    assert 'name="length-3"' in html
    assert "3 days if every orientation succeeds" in html
    assert road.trip is None


@pytest.mark.parametrize(
    "length", ["", "0", "-3", "far", "1/0", "10001", "1e99", "nan", "\0", "km"]
)
def test_a_senseless_length_is_refused_beside_its_field_and_the_rest_is_kept(road, length):
    sent = legs(("plain", 30, "Pejite"), ("marsh", length, "The mill"))
    response = road.gm.post("act", "plan-journey", transport="on_foot", **sent)
    assert (response.status_code, list(response.context["form"].errors)) == (422, ["length-2"])
    assert 'value="Pejite"' in response.content.decode()


@pytest.mark.parametrize("sent", [{}, legs(("moon", 3)), {**legs(("plain", 3)), "drop-1": "on"}])
def test_a_journey_needs_a_sound_leg(road, sent):
    assert road.gm.post("act", "plan-journey", transport="on_foot", **sent).status_code == 422


def test_there_is_one_journey_at_a_time(road):
    road.set_out()
    with pytest.raises(Refusal, match="already under way"):
        road.set_out()


def test_a_journey_needs_travellers(gm):
    assert gm.get("act", "plan-journey").status_code == 409
    assert "Lay out a journey" in gm.get("journey").content.decode()


def test_turning_off_keeps_the_road_behind(road):
    road.set_out(("plain", 90), ("desert", 10))
    road.day()
    sent = {**legs(("woods", 20), ("desert", 10)), "drop-2": "on"}
    road.gm.do("change-route", transport="mount", **sent)
    assert road.journey.legs == (Leg("plain", 30), Leg("woods", 20))
    assert landscape_here(road.gm.board) == "woods"


def test_saving_the_route_untouched_keeps_its_exact_distances(road):
    road.set_out(("desert", 100, "Pejite", "on"), transport="mount")
    road.day(orientation=[6, 7])
    form = road.gm.get("act", "change-route").context["form"]
    assert form["length-1"].value() == "83.33"
    road.gm.do("change-route", **{field.name: field.value() for field in form})
    assert road.journey.legs == (Leg("desert", 100, True, "Pejite"),)


def test_legs_typed_before_the_party_moved_are_not_taken_in_silence(road):
    road.set_out()
    road.day()
    with pytest.raises(Refusal, match="moved meanwhile"):
        road.gm.do("change-route", transport="mount", position="0", **legs(("plain", 90)))


def test_a_party_that_has_arrived_can_go_further(road):
    road.set_out(("plain", 30))
    road.day()
    assert "The party has arrived" in road.page(road.alice)
    assert landscape_here(road.gm.board) is None
    road.gm.do("change-route", transport="on_foot", **legs(("woods", 10)))
    assert (road.journey.day, road.journey.step, road.journey.remaining) == (2, "dawn", 10)


def test_rows_in_use_are_guarded_until_the_journey_ends(road, campaign):
    road.set_out(("plain", 30), ("marsh", 30))
    road.gm.do("adjust-day", weather="rain")
    used = [("landscapes", "marsh"), ("transports", "on_foot"), ("weather", "rain")]
    assert all(key in rows_in_use(campaign, table) for table, key in used)
    assert "desert" not in rows_in_use(campaign, "landscapes")
    road.gm.do("end-journey")
    assert not any(rows_in_use(campaign, table) for table, _key in used)


@pytest.mark.parametrize("fault", [{"legs": []}, {"position": "91"}, {"day": 0}])
def test_a_stored_journey_that_is_off_its_route_does_not_decode(road, fault):
    road.set_out()
    data = encode(road.trip)
    with pytest.raises(ValidationError):
        decode({**data, "journey": {**data["journey"], **fault}}, Trip)


def test_a_leg_is_moved_before_an_earlier_one(road):
    route = legs(("plain", 10), ("marsh", 20), ("hills", 30))
    road.gm.do("plan-journey", transport="on_foot", **route, **{"before-3": 2})
    assert [leg.length for leg in road.journey.legs] == [10, 30, 20]
