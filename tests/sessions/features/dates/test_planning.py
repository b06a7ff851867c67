import pytest

from campaigns import membership
from campaigns.middleware import ZONE_COOKIE
from campaigns.refusals import Refusal
from rules import fukai
from sessions.features.archive.importing import import_campaign
from sessions.features.dates.state import next_date
from sessions.features.seats.merging import merge_seats
from sessions.frame.journal.board import Board
from tests.factories import SeatFactory, UserFactory, make_character
from tests.sessions.features.archive.files import exported, pack
from tests.sessions.features.dates.planning import fix, propose, set_date, tick

FRIDAY, SATURDAY, SUNDAY = "2025-03-07 20:00", "2025-03-08 20:00", "2025-03-09 14:00"


def in_utc(date):
    return [f"{evening.starts:%m-%d %H:%M %z}" for evening in date.asked.values()]


def answers(person):
    asked = next_date(person.board).asked.values()
    return [evening.answers.get(person.seat.public_id) for evening in asked]


def test_each_evening_takes_the_offset_of_its_own_day(gm):
    date = propose(gm, "2025-03-30 20:00", "2025-03-29 20:00", "2025-03-29 20:00")
    assert in_utc(date) == ["03-29 19:00 +0000", "03-30 18:00 +0000"]
    assert gm.log == []


@pytest.mark.parametrize(
    ("evening", "reason"),
    [
        ("2025-03-30 02:30", "The clocks change"),
        ("2025-10-26 02:30", "The clocks change"),
        ("2025-03-01 12:59", "in the past"),
        ("0001-01-01 00:00", "in the past"),
        ("9999-12-31 23:59", "5 years ahead"),
        ("2025-03-07 ", "Give the hour"),
        (" 20:00", "Pick a day"),
    ],
)
def test_an_impossible_evening_is_refused_and_the_form_keeps_the_rest(gm, evening, reason):
    day, hour = evening.split(" ")
    fields = {"day0": day, "hour0": hour, "zone": "Europe/Paris", "hours": 4, "where": "At Bob’s"}
    page = gm.post("act", "propose-dates", **fields)
    assert (page.status_code, next_date(gm.board)) == (422, None)
    assert reason in page.text
    assert "At Bob’s" in page.text


def test_each_reader_has_the_hour_of_their_own_zone_even_with_no_script(gm, alice, bob):
    set_date(gm, "2025-03-15 20:00")
    alice.client.cookies[ZONE_COOKIE] = "America/Montreal"
    bob.post("choose-zone", zone="Asia/Tokyo")
    # America has changed its clocks by then, and Europe has not.
    assert "2025-03-15T15:00:00-04:00" in alice.get("next-date").text
    assert "2025-03-16T04:00:00+09:00" in bob.get("next-date").text


def test_with_no_script_the_form_remembers_the_gm_s_zone(gm):
    propose(gm, FRIDAY)
    form = gm.get("act", "propose-dates").context["form"]
    assert (form["zone"].value(), f"{form['hour0'].value():%H:%M}") == ("Europe/Paris", "20:00")


def test_a_tick_shows_at_once_and_the_unticked_count_as_no(gm, alice, bob):
    date = propose(gm, FRIDAY, SATURDAY, SUNDAY)
    screen = gm.screen()
    screen.receive()
    tick(alice, 1)
    assert "Cannot come" in screen.receive()
    tick(alice, 2)
    tick(alice, 2)
    assert answers(alice) == [False, True, True]
    tick(alice, 1, comes=False)
    bob.do("answer-date", date=date.id)
    assert (answers(alice), answers(bob)) == ([False, False, True], [False] * 3)


def test_changing_the_evenings_keeps_the_answers_of_those_that_stay(gm, alice):
    old = propose(gm, FRIDAY, SATURDAY)
    tick(alice, 1)
    propose(gm, SATURDAY, SUNDAY)
    assert answers(alice) == [True, None]
    with pytest.raises(Refusal, match="changed meanwhile"):
        alice.do("answer-date", date=old.id, evening=next(iter(old.asked)), comes=True)


def test_a_form_opened_before_another_gm_s_proposal_does_not_replace_it(gm):
    propose(gm, FRIDAY)
    with pytest.raises(Refusal, match="changed meanwhile"):
        propose(gm, SUNDAY, date="")


def test_a_small_move_keeps_the_answers_and_a_large_one_asks_again(gm, alice):
    propose(gm, FRIDAY, SATURDAY)
    tick(alice, 0)
    fix(gm, 0)
    set_date(gm, "2025-03-07 21:00")
    assert answers(alice) == [True]
    set_date(gm, SATURDAY)
    assert answers(alice) == [False]
    set_date(gm, SUNDAY)
    assert answers(alice) == [None]


def test_past_evenings_lapse_one_by_one(gm, alice, clock):
    propose(gm, FRIDAY, SATURDAY)
    clock("2025-03-07 19:00")
    assert in_utc(next_date(alice.board)) == ["03-08 19:00 +0000"]
    fix(gm)
    clock("2025-03-08 19:30")
    assert "Add to my calendar" in alice.get("table").text
    clock("2025-03-08 20:00")
    assert "Add to my calendar" not in alice.get("table").text
    assert propose(gm, SUNDAY).fixed == ""


def test_a_date_that_is_off_says_so_and_takes_no_answer(gm, alice):
    date = set_date(gm, FRIDAY)
    gm.do("call-off-date", date=date.id)
    assert "Called off" in alice.get("table").text
    with pytest.raises(Refusal):
        alice.do("answer-date", date=date.id, evening=date.fixed, comes=True)
    gm.do("call-off-date", date=propose(gm, SUNDAY).id)
    assert next_date(alice.board) is None


def test_the_answers_suggest_who_is_present_when_the_session_opens(gm, alice, bob, tess, clock):
    make_character(bob.board.seat, "Ugo", fukai.non_player(6))
    set_date(gm, FRIDAY)
    tick(alice, comes=False)
    clock("2025-03-07 19:10")
    assert "Away tonight" not in gm.get("table").text
    gm.do("open-session")
    assert "Away tonight, by the answers: Tess." in gm.get("table").text
    assert "Away tonight" not in bob.get("table").text

    gm.do("call-the-roll", follow=True)
    assert [character.name for character in gm.board.present] == ["Ugo"]
    gm.do("undo", event=gm.log[0].id)
    assert "Away tonight" in gm.get("table").text
    gm.do("call-the-roll")
    assert "Away tonight" not in gm.get("table").text
    assert len(gm.board.present) == 2


def test_a_session_on_another_day_gets_no_suggestion(gm, alice, tess):
    set_date(gm, FRIDAY)
    tick(alice, comes=False)
    gm.do("open-session")
    assert "Away tonight" not in gm.get("table").text


def test_answers_follow_a_merger_and_leave_with_a_member(gm, alice, bob):
    propose(gm, FRIDAY)
    tick(alice)
    tick(bob, comes=False)
    propose(gm, FRIDAY, SATURDAY)
    tick(bob, 1)
    merge_seats(gm=gm.seat, kept=alice.seat, gone=bob.seat, name="Alice")
    assert answers(alice) == [True, True]
    membership.remove_member(gm=gm.seat, seat=alice.seat)
    assert "Alice" not in gm.get("next-date").text


def test_a_date_travels_in_the_archive_and_a_damaged_one_is_refused(gm, alice):
    date = set_date(gm, FRIDAY, where="At Bob’s")
    tick(alice)
    files = exported(gm.seat)
    moved = import_campaign(user=UserFactory(), file=pack(files))
    assert next_date(Board(moved)) == next_date(gm.board)
    files["pieces.jsonl"] = files["pieces.jsonl"].replace(
        f'"fixed":"{date.fixed}'.encode(), b'"fixed":"x'
    )
    with pytest.raises(Refusal, match=r"pieces\.jsonl"):
        import_campaign(user=UserFactory(), file=pack(files))


def test_the_gm_answers_for_a_seat_with_no_account_and_for_no_other(gm, alice):
    granny = SeatFactory(campaign=gm.campaign, name="Granny & co", user=None)
    date = propose(gm, FRIDAY, SATURDAY)
    assert "Answer for Granny &amp; co" in gm.get("next-date").text
    assert "Answer for" not in alice.get("next-date").text
    form = gm.get("act", "answer-date-for", date=date.id, seat=granny.public_id).text
    assert "March 8, 2025</time>" in form
    gm.do("answer-date-for", date=date.id, seat=granny, evenings=[list(date.asked)[1]])
    asked = next_date(alice.board).asked.values()
    assert [one.answers for one in asked] == [{granny.public_id: comes} for comes in (False, True)]
    with pytest.raises(Refusal):
        gm.do("answer-date-for", date=date.id, seat=alice.seat)


def test_a_date_put_off_at_the_table_suggests_who_is_present_again(gm, alice, tess, clock):
    set_date(gm, FRIDAY)
    tick(alice, comes=False)
    clock("2025-03-07 19:10")
    gm.do("open-session")
    gm.do("call-the-roll")
    set_date(gm, SUNDAY)
    gm.do("close-session")
    tick(alice, comes=False)
    clock("2025-03-09 13:00")
    gm.do("open-session")
    assert "Away tonight" in gm.get("table").text
