"""Each game's sample campaign, through every page of the history."""

import pytest

from campaigns.games import GAMES
from sessions.frame.games import INSTALLED
from tests.factories import SeatFactory
from tests.sessions.features.history.playing import (
    assert_rebuilds_the_same,
    download,
    exported,
    recap,
)


@pytest.mark.parametrize("game", GAMES)
def test_the_history_tells_any_game(gm, alice, bob, campaign, game):
    players = [alice.seat, bob.seat, SeatFactory(campaign=campaign)]
    INSTALLED[game].demo.play(gm.seat, players)
    hidden = list(campaign.characters.filter(hidden=True).values_list("public_id", flat=True))
    for person in (gm, alice):
        recaps = [recap(person, session) for session in campaign.game_sessions.all()]
        assert all(page.context["recap"].arcs for page in recaps)
        stories = [person.get("story", character.public_id) for character in person.board.party]
        assert any(page.context["charts"] for page in stories)
        luck = person.get("luck")
        assert luck.context["characters"]
        assert luck.context["dice"]
        others = [
            person.get(route) for route in ("history", "journal", "export-csv", "export-json")
        ]
        text = "".join(download(page) for page in (*recaps, *stories, luck, *others))
        assert person is gm or not any(key in text for key in hidden)
    assert all(entry["text"] or entry["changes"] for entry in exported(gm))
    assert_rebuilds_the_same(campaign)
