import pytest

from campaigns.refusals import Refusal
from rules import fukai
from sessions.frame.requests.state import Request


def answer(road, person, character, dice):
    request = road.gm.board.one(Request)
    person.do(request.action, dice=dice, request=request.id, character=character)


def test_the_costs_land_on_those_who_fail(road):
    """A rockfall: AGI + AGI against 9, or else 3 PV and Injured (7)."""
    road.set_out()
    road.gm.do("problem", problem="rockfall", characters=[road.asbel, road.kushana])
    answer(road, road.alice, road.asbel, [4, 5])
    answer(road, road.bob, road.kushana, [4, 3])
    asbel, kushana = road.sheets
    assert (asbel.pv, asbel.statuses) == (20, {})
    assert (kushana.pv, kushana.statuses) == (5, {"injured": fukai.Status(7)})
    assert "Kushana does not escape it." in road.page(road.alice)


def test_a_problem_with_no_check_lands_at_once_on_the_chosen_even_off_the_road(road):
    road.gm.do("problem", problem="sleepless_night", characters=[road.asbel])
    asbel, kushana = road.sheets
    assert (asbel.pe, asbel.statuses) == (7, {"overexcited": fukai.Status(7)})
    assert (kushana.pe, road.gm.board.one(Request)) == (12, None)


def test_today_s_condition_shrugs_off_the_status(road):
    road.set_out()
    road.morning()
    road.gm.do("problem", problem="sleepless_night", characters=[road.asbel, road.kushana])
    assert [list(sheet.statuses) for sheet in road.sheets] == [[], ["overexcited"]]
    assert "shrugs off" in road.page(road.alice, "table")


def test_a_draw_fits_the_landscape_where_the_party_is_and_tells_players_nothing(road):
    road.set_out(("acid_sea", 90))
    screen = road.alice.screen()
    screen.receive()
    forms = [road.gm.get("act", "problem").context["form"] for _ in range(8)]
    assert {form["problem"].value() for form in forms} <= {
        "acid_spray",
        "homesickness",
        "sleepless_night",
    }
    assert screen.receive() == ""
    assert not any(form.row.name in road.page(road.alice, "table") for form in forms)


def test_the_gm_sees_each_character_s_chance_first(road):
    """36 throws of 64 reach 9 on two d8; on two d4 only the critical escapes."""
    html = road.gm.get("act", "problem", problem="rockfall").content.decode()
    assert "56.2% to escape" in html
    assert "6.2% to escape" in html.replace("56.2%", "")


def test_a_secret_difficulty_never_reaches_a_player(road):
    road.set_out()
    road.gm.do("problem", problem="ohmu_stampede", characters=[road.asbel], secret="on")
    assert road.gm.log[0].facts.terms["difficulty"] == 12
    assert "difficulty" not in road.alice.log[0].facts.terms
    for route in ("table", "journey"):
        assert "· Very hard 12" in road.page(road.gm, route)
        assert "· Very hard 12" not in road.page(road.alice, route)


def test_undoing_a_failed_check_takes_its_costs_back(road):
    road.gm.do("problem", problem="rockfall", characters=[road.kushana])
    answer(road, road.bob, road.kushana, [1, 2])
    road.gm.do("undo", event=road.gm.log[0].id)
    assert (road.sheets[1].pv, road.sheets[1].statuses) == (8, {})
    assert road.gm.board.one(Request).awaits(road.kushana.public_id)


def test_drawing_another_changes_the_problem_and_no_other_choice(road):
    sent = {"landscape": "acid_sea", "characters": [road.kushana.public_id], "secret": "on"}
    for shown in ("acid_spray", "homesickness", "sleepless_night"):
        response = road.gm.post("act", "problem", preview="draw", problem=shown, **sent)
        form = response.context["form"]
        assert form["problem"].value() in {"acid_spray", "homesickness", "sleepless_night"} - {
            shown
        }
        assert (form["characters"].value(), form["secret"].value()) == (sent["characters"], True)
        assert 'name="secret"' in response.text
    assert "fukai.problem" not in [entry.kind for entry in road.gm.log]


def test_a_problem_waits_for_someone_who_has_since_been_marked_absent(road):
    road.gm.do("problem", problem="rockfall", characters=[road.kushana])
    road.gm.do("presence", present=[road.asbel])
    with pytest.raises(Refusal, match="Kushana is not with the party"):
        answer(road, road.bob, road.kushana, [1, 2])


def test_the_gm_can_bring_a_problem_on_someone_absent(road):
    road.gm.do("presence", present=[road.asbel])
    road.gm.do("problem", problem="rockfall", characters=[road.kushana])
    answer(road, road.bob, road.kushana, [1, 2])
    assert road.sheets[1].pv == 5
