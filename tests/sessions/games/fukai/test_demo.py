import pytest
from django.utils import translation

from sessions.frame.requests.state import Request
from sessions.games.fukai import demo
from tests.cast import Person
from tests.factories import SeatFactory


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_demo_plays_two_sessions_and_leaves_something_waiting(
    campaign, gm, alice, bob, language
):
    carol = Person(SeatFactory(campaign=campaign, name="Carol"))
    with translation.override(language):
        demo.play(gm.board.seat, [person.board.seat for person in (alice, bob, carol)])
    assert campaign.game_sessions.count() == 2
    assert {"critical", "fumble"} <= set(campaign.events.values_list("outcome", flat=True))
    assert gm.board.all(Request)
    for person in (gm, alice):
        response = person.client.get(person.url("table"), headers={"accept-language": language})
        assert response.status_code == 200
