from fractions import Fraction

import pytest

from sessions.models import Event
from tests.sessions.fukai.travel.conftest import legs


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
