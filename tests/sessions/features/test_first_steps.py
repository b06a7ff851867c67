from campaigns import screen_links
from rules import fukai
from sessions.features.table.first_steps import first_steps
from tests.factories import SeatFactory, make_character
from tests.sessions.features.notebook.writing import write


def to_do(person):
    shown = first_steps.context(person.board, "")
    return shown and [step.url for step in shown["steps"] if not step.done]


def test_each_step_leads_to_a_page_and_ticks_itself_off(gm):
    assert [gm.client.get(url).status_code for url in to_do(gm)] == [200] * 5
    SeatFactory(campaign=gm.seat.campaign)
    write(gm, title="Pejite")
    gm.do("write-map", label="The valley")
    assert to_do(gm) == [gm.url("act", "write-encounter"), gm.url("screen-link")]
    screen_links.create(gm=gm.seat)
    assert to_do(gm) == [gm.url("act", "write-encounter")]


def test_only_the_gm_gets_them_until_they_are_put_away(gm, alice):
    assert "First steps" in gm.get("table").text
    assert "First steps" not in alice.get("table").text
    gm.do("dismiss-first-steps")
    assert "First steps" not in gm.get("table").text
    assert gm.log == []


def test_they_outlast_a_trial_roll_but_give_way_to_play(gm, alice, django_assert_num_queries):
    gm.do("dice", notation="2d6")
    assert to_do(gm)
    make_character(alice.seat, "Kiri", fukai.non_player(6))
    board = gm.board
    assert board.session
    assert board.party
    with django_assert_num_queries(0):
        assert first_steps.context(board, "") is None


def test_they_come_back_after_the_first_session_and_never_after_the_second(gm):
    for expected in (True, False):
        gm.do("open-session")
        gm.do("close-session")
        assert bool(to_do(gm)) is expected
