from datetime import UTC, datetime, timedelta
from fractions import Fraction

import pytest

from campaigns import limits
from campaigns.refusals import Refusal
from sessions.features.history.views import HIGHLIGHTS, SESSIONS
from sessions.frame.journal.facts import KINDS, Facts
from sessions.frame.journal.storage import playing
from tests.factories import SeatFactory, make_character
from tests.sessions.features.history.playing import (
    assert_rebuilds_the_same,
    check,
    days_pass,
    found,
    last_session,
    note,
    recap,
    wound,
)


class Walked(Facts, frozen=True, kw_only=True):
    kind = "test.walked"
    heading = "Walk"
    template = "sessions/entries/note.html"

    text: str
    distance: Fraction

    def highlight(self):
        return f"Reached {self.text}"


del KINDS[Walked.kind]


@pytest.fixture(autouse=True)
def walking(monkeypatch):
    """The kind exists for these tests alone."""
    monkeypatch.setitem(KINDS, Walked.kind, Walked)


def walk(gm, place, distance):
    with playing(gm.board.seat) as play:
        return play.record(Walked(text=place, distance=Fraction(distance))).public_id


def courses(person, session=None):
    arcs = recap(person, session).context["recap"].arcs
    return {
        arc.name: [(int(c.start), int(c.end), int(c.lowest)) for c in arc.courses] for arc in arcs
    }


def test_the_list_gives_date_length_who_came_and_highlights(gm, alice, bob, asbel, campaign):
    check(alice, 8, 8)
    check(alice, 1, 1)
    for rank in range(HIGHLIGHTS + 1):
        walk(gm, f"inn {rank}", "15/2")
    start = datetime(2025, 3, 7, 19, tzinfo=UTC)
    campaign.game_sessions.update(started=start, active=start + timedelta(minutes=185))
    bob.client.cookies["veillee_zone"] = "Europe/Paris"
    page = bob.get("history").text
    for words in (">Friday March 7, 2025<", ">8 p.m.<"):
        assert words in page
    for words in ("3 h 05", ">Gaby, Alice<", "30 km travelled"):
        assert words in page
    for words in (">2 rolls<", ">1 critical<", ">1 fumble<", "Reached inn 2"):
        assert words in page
    assert "Reached inn 3" not in page
    assert "Reached inn 3" in recap(bob).text


def test_a_player_without_an_account_came_if_their_character_rolled(gm, asbel, campaign):
    seat = SeatFactory(campaign=campaign, name="Granny", user=None)
    check(gm, 4, 4, character=make_character(seat, "Oba", asbel.sheet))
    assert gm.get("history").context["evenings"][0].came == ["Gaby", "Granny"]


def test_older_sessions_are_on_the_next_page(gm):
    for _ in range(SESSIONS + 1):
        gm.do("open-session")
        gm.do("close-session")
    assert [e.session.number for e in gm.get("history", page=2).context["evenings"]] == [1]


def test_what_was_undone_leaves_the_recap(gm, alice, asbel):
    check(alice, 4, 4)
    gm.do("undo", event=check(alice, 1, 1))
    gm.do("undo", event=walk(gm, "the sea", 12))
    gm.do("undo", event=wound(alice, asbel, 5))
    told = recap(alice).context["recap"]
    evening = told.evening
    assert (evening.rolls, evening.distance, evening.highlights, told.extremes) == (1, 0, [], [])
    assert courses(alice) == {"Asbel": [(20, 20, 20), (8, 8, 8)]}


def test_a_recap_keeps_how_each_began_and_ended_that_day(gm, alice, bob, asbel, kushana, campaign):
    wound(alice, asbel, 2)
    check(alice, 4, 4)
    check(bob, 2, 2)
    wound(alice, asbel, 15)
    wound(alice, asbel, -4)
    first = last_session(campaign)
    gm.do("close-session")
    wound(alice, asbel, -13)
    wound(bob, kushana, 3)
    assert courses(bob, first) == {
        "Asbel": [(18, 7, 3), (8, 8, 8)],
        "Kushana": [(8, 8, 8), (12, 12, 12)],
    }


def test_a_recap_tells_the_statuses_that_lasted_and_those_that_passed(gm, alice, asbel):
    check(alice, 4, 4)
    (cured, first), (kept, second), *_ = gm.board.tables.statuses.items()
    gm.do("inflict", character=asbel, status=cured, difficulty=6)
    gm.do("inflict", character=asbel, status=kept, difficulty=4)
    gm.do("end-status", character=asbel, status=cured)
    (arc,) = recap(alice).context["recap"].arcs
    assert (arc.passing, arc.lasting) == ([f"{first.name} (6)"], [f"{second.name} (4)"])


def test_stars_belong_to_each_seat_and_reach_the_recap(gm, alice, bob, asbel):
    roll = check(alice, 4, 5)
    note(bob, "Not this one")
    for person in (alice, alice, bob):
        assert person.post("star", roll).status_code == 303
    assert [m.admirers for m in recap(gm).context["recap"].starred] == [["Alice", "Bob"]]
    alice.post("star", roll, remove="")
    assert found(gm, only="starred") == [roll]
    assert 'aria-pressed="true"' in bob.get("entry", roll).text.partition('class="focus"')[2][:4000]
    bob.post("star", roll, remove="")
    assert found(gm, only="starred") == []


def test_the_live_log_gets_the_readers_own_star_back(alice):
    answer = alice.client.post(alice.url("star", note(alice, "Hi")), headers={"HX-Request": "true"})
    assert answer.text.lstrip().startswith('<form class="stars"')
    assert 'name="remove"' in answer.text


def test_nobody_stars_what_they_cannot_see(gm, alice):
    assert alice.post("star", note(gm, "Aside", hidden=True)).status_code == 404


def test_the_gm_names_a_session_and_writes_its_summary(gm, alice, asbel, campaign):
    check(alice, 4, 4)
    fields = {"session": last_session(campaign).public_id, "label": "The ford"}
    assert alice.post("act", "edit-session", **fields).status_code == 404
    gm.do("edit-session", summary="They *nearly* drowned. <script>", **fields)
    assert "<em>nearly</em> drowned. &lt;script&gt;" in recap(alice).text
    assert "The ford" in alice.get("history").text


def test_two_gms_writing_one_summary_lose_nothing(gm, campaign):
    gm.do("open-session")
    session = last_session(campaign).public_id
    gm.do("edit-session", session=session, summary="First version")
    late = gm.post(
        "act", "edit-session", session=session, summary="Mine", **{"initial-summary": ""}
    )
    assert late.status_code == 422
    assert "First version" in late.text
    assert "Mine" in late.text


@pytest.fixture
def three(gm, alice, asbel, campaign):
    """Sessions with one fumble each: one a week ago, and two today of which the last is open."""
    check(alice, 1, 1)
    days_pass(campaign, 7)
    check(alice, 1, 1)
    gm.do("close-session", label="The ford")
    check(alice, 1, 1)
    return list(campaign.game_sessions.all())


def test_an_evening_cut_in_two_is_made_whole_and_stays_open(gm, alice, three, campaign):
    gm.do("merge-session", session=three[2], into=three[1])
    merged = last_session(campaign)
    assert (merged.name, merged.started, merged.is_open) == ("The ford", three[1].started, True)
    assert len(found(alice, session=merged.public_id)) == 2
    assert recap(alice).context["recap"].evening.fumbles == 2
    assert_rebuilds_the_same(campaign)


def test_a_roll_days_before_joins_a_session_without_stretching_it(gm, three, campaign):
    gm.do("edit-session", session=three[0], summary="Prologue")
    gm.do("edit-session", session=three[1], label="The ford", summary="The crossing")
    gm.do("merge-session", session=three[0], into=three[1])
    merged, last = campaign.game_sessions.all()
    assert (merged.number, last.number, merged.started) == (1, 2, three[1].started)
    assert merged.summary == "Prologue\n\nThe crossing"


def test_a_merger_is_refused_whole_if_it_cannot_be_done(gm, three, campaign):
    with pytest.raises(Refusal):
        gm.do("merge-session", session=three[0], into=three[2])
    campaign.game_sessions.update(summary="x" * limits.TEXT)
    with pytest.raises(Refusal, match="Shorten one"):
        gm.do("merge-session", session=three[0], into=three[1])
    assert [session.events.count() for session in campaign.game_sessions.all()] == [1, 1, 1]
