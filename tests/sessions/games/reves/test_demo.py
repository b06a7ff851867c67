import pytest
from django.utils import translation

from sessions.games.reves import demo
from tests.factories import SeatFactory
from tests.sessions.games.reves.cast import hunt_of


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_demo_ends_on_the_first_players_move(gm, alice, bob, campaign, language):
    with translation.override(language):
        demo.play(gm.seat, [alice.seat, bob.seat, SeatFactory(campaign=campaign)])
    assert (campaign.game_sessions.count(), hunt_of(gm).phase) == (2, "move")
    assert list(hunt_of(gm).choices("quarry")) == ["pursuer", "pursuer2"]
    assert "data-calls" in alice.get("table").text
