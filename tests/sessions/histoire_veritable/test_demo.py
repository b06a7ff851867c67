import pytest
from django.utils import translation

from sessions.histoire_veritable import demo
from sessions.requests.state import Request
from tests.factories import SeatFactory


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_demo_plays_two_sessions_and_leaves_a_request_waiting(
    campaign, gm, alice, bob, language
):
    with translation.override(language):
        demo.play(gm.seat, [alice.seat, bob.seat, SeatFactory(campaign=campaign)])
    assert campaign.game_sessions.count() == 2
    assert {"critical", "fumble"} <= set(campaign.events.values_list("outcome", flat=True))
    assert len(gm.board.one(Request).asked) == 3
    assert not gm.board.characters[-1].sheet.conscious
    assert "Orphée Conseil" in alice.get("case-file").text
    assert "villa" not in alice.get("case-file").text + alice.get("table").text
