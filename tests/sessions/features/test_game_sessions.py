from datetime import timedelta

import pytest
from django.db.models import F

from campaigns.refusals import Refusal
from sessions.models import GameSession


def let_pass(**time):
    GameSession.objects.update(active=F("active") - timedelta(**time))


def test_a_roll_with_no_session_open_starts_one(alice):
    alice.do("note", text="hello")
    assert alice.board.session is None
    alice.do("dice", notation="d6")
    assert alice.board.session.number == 1


def test_a_hidden_roll_starts_no_session(gm):
    gm.do("dice", notation="d6", visibility="hidden")
    assert gm.board.session is None


@pytest.mark.parametrize(("hours", "sessions"), [(11.9, 1), (12, 2)])
def test_twelve_idle_hours_end_a_session(alice, hours, sessions):
    alice.do("dice", notation="d6")
    let_pass(hours=hours)
    alice.do("dice", notation="d6")
    assert GameSession.objects.count() == sessions


def test_play_keeps_a_session_open_past_twelve_hours(alice):
    for _ in range(3):
        alice.do("dice", notation="d6")
        let_pass(hours=11)
    assert GameSession.objects.count() == 1


def test_the_gm_opens_names_and_closes_sessions(gm):
    gm.do("open-session", label="The ford")
    with pytest.raises(Refusal, match="already open"):
        gm.do("open-session")
    gm.do("close-session")
    gm.do("dice", notation="d6")
    assert [str(session) for session in GameSession.objects.all()] == ["The ford", "Session 2"]


def test_a_player_cannot_open_a_session(alice):
    assert alice.post("act", "open-session").status_code == 404
