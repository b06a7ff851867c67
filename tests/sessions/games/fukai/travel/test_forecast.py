from fractions import Fraction

import pytest

from sessions.models import Event
from tests.sessions.games.fukai.travel.conftest import legs


def test_it_agrees_with_a_day_worked_out_by_hand_and_changes_nothing(road):
    """Kushana orients on d6 + d8 against 6, whatever her morning: 38 throws of 48 succeed.

    Her own condition is never above 10, and she picks a status that spares those dice.
    """
    events = Event.objects.count()
    response = road.gm.get("forecast", transport="on_foot", **legs(("plain", 30)))
    (outlook,) = response.context["outlooks"]
    assert outlook.forecast.arrival_by_day[0] == pytest.approx(Fraction(38, 48), abs=0.05)
    html = response.content.decode()
    assert "Played 600 times" in html
    assert "Nobody helps, and nobody concentrates." in html
    assert (Event.objects.count(), road.trip) == (events, None)


@pytest.mark.parametrize(
    "other", [{"other_transport": "glider"}, legs(("plain", 20), prefix="other-")]
)
def test_two_transports_or_two_routes_are_compared(road, other):
    response = road.gm.get("forecast", transport="on_foot", **legs(("plain", 150)), **other)
    assert [outlook.planned for outlook in response.context["outlooks"]] == [5, 1]
    assert response.context["arrival"].rows[-1][1] == ["100%", "100%"]


def test_under_way_it_starts_from_where_the_party_stands(road):
    road.set_out()
    road.day()
    (outlook,) = road.gm.get("forecast").context["outlooks"]
    assert (outlook.planned, outlook.forecast.arrival_by_day[0]) == (2, 0)


def test_a_plan_opens_the_form_that_adopts_it(road):
    response = road.gm.get("forecast", transport="cart", **legs(("woods", 12, "Pejite", "on")))
    form = road.gm.client.get(response.context["outlooks"][0].take).context["form"]
    road.gm.do("plan-journey", **{field.name: field.value() for field in form})
    assert (road.journey.transport, road.journey.legs[0].town) == ("cart", True)


def test_a_road_too_long_to_finish_says_so(road):
    response = road.gm.get("forecast", transport="on_foot", **legs(("high_mountain", 10000)))
    assert "never arrived within 365 days" in response.content.decode()


def test_a_fault_is_shown_beside_its_field(road):
    response = road.gm.get("forecast", transport="on_foot", **legs(("plain", "far")))
    assert list(response.context["form"].errors) == ["length-1"]


def test_it_needs_a_party(gm):
    assert gm.get("forecast", transport="on_foot", **legs(("plain", 3))).context["refusal"]


def test_it_is_the_gm_s_alone(road):
    assert road.alice.get("forecast").status_code == 404


def take(road, link):
    response = road.gm.client.get(link)
    road.gm.do("change-route", **{field.name: field.value() for field in response.context["form"]})
    return response.text


def test_a_road_taken_after_the_party_moved_on_is_no_longer(road):
    road.set_out(("plain", 80, "Pejite", "on"), ("hills", 280), transport="mount")
    road.day()
    link = road.gm.get("forecast").context["outlooks"][0].take
    road.day(camp=None)
    road.gm.do("inn")
    assert "has covered 30\u00a0km since" in take(road, link)
    assert (road.journey.position, road.journey.length, len(road.journey.legs)) == (80, 360, 2)


def test_a_road_taken_after_a_day_was_undone_is_no_shorter(road):
    road.set_out(("plain", 360), transport="mount")
    road.day()
    link = road.gm.get("forecast").context["outlooks"][0].take
    road.gm.do("undo-travel-day")
    take(road, link)
    assert (road.journey.position, road.journey.length) == (0, 360)


def test_a_route_form_left_open_adds_nothing_when_it_is_sent_again(road):
    road.set_out(("plain", 360), transport="mount")
    sent = {f.name: f.value() or "" for f in road.gm.get("act", "change-route").context["form"]}
    road.day()
    refused = road.gm.post("act", "change-route", **sent)
    assert refused.status_code == 422
    road.gm.do("change-route", **{f.name: f.value() for f in refused.context["form"]})
    assert (road.journey.position, road.journey.length) == (50, 360)


def test_a_forecast_worked_out_again_after_the_party_moved_starts_from_there(road):
    road.set_out()
    sent = road.gm.get("forecast").context["form"].data
    road.day()
    assert road.gm.get("forecast", **sent).context["outlooks"][0].planned == 2


def forecast_from(road, action, **fields):
    query = road.gm.get("act", action, **fields).context["form"].sketch["query"]
    return road.gm.client.get(f"{road.gm.url('forecast')}?{query}").context


def test_the_route_forms_forecast_plays_with_the_roles_chosen_and_hands_them_back(road):
    """Asbel orients on d6 + d4, which reach 6 in 14 throws of 24: Kushana would do far better."""
    choices = {"cartographer": road.asbel.public_id, "origin": "The valley", "from_town": "on"}
    context = forecast_from(road, "plan-journey", **choices, **legs(("plain", 30)))
    (outlook,) = context["outlooks"]
    assert outlook.forecast.arrival_by_day[0] == pytest.approx(Fraction(14, 24), abs=0.07)
    form = road.gm.client.get(outlook.take).context["form"]
    assert [form.value(name) for name in choices] == [road.asbel.public_id, "The valley", True]


def test_the_route_forms_forecast_plays_under_the_present_weather(road):
    """Against 11, Kushana's d6 + d8 succeed in 10 throws of 48."""
    road.set_out(("plain", 30))
    road.gm.do("adjust-day", weather="tempest")
    (outlook,) = forecast_from(road, "change-route")["outlooks"]
    assert outlook.forecast.arrival_by_day[0] == pytest.approx(Fraction(10, 48), abs=0.05)


@pytest.mark.parametrize("position", ["1/0", "-5", "1e999999999", "9" * 5000, "x"])
def test_a_start_that_cannot_be_read_means_here(road, position):
    road.set_out()
    response = road.gm.get("forecast", start=f"{road.trip.id}:{position}")
    assert response.context["outlooks"][0].planned == 3
