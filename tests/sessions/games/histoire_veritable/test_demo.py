import pytest
from django.utils import translation

from sessions.features.archive.importing import import_campaign
from sessions.frame.journal.board import Board
from sessions.frame.requests.state import Request
from sessions.games.histoire_veritable import demo
from sessions.games.histoire_veritable.leads.state import FiledLead
from tests.factories import SeatFactory, UserFactory
from tests.sessions.features.archive.files import exported, pack


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_demo_plays_two_sessions_and_leaves_a_request_waiting(
    campaign, gm, alice, bob, language
):
    with translation.override(language):
        demo.play(gm.seat, [alice.seat, bob.seat, SeatFactory(campaign=campaign)])
    assert campaign.game_sessions.count() == 2
    assert {"critical", "fumble"} <= set(campaign.events.values_list("outcome", flat=True))
    assert len(gm.board.one(Request).asked) == 3
    assert not gm.board.at_hand[-1].sheet.conscious
    assert "Orphée Conseil" in alice.get("case-file").text
    assert "villa" not in alice.get("case-file").text + alice.get("table").text


def test_the_history_of_the_affair_tells_what_was_found_and_nothing_else(campaign, gm, alice, bob):
    demo.play(gm.seat, [alice.seat, bob.seat, SeatFactory(campaign=campaign)])
    pages = [(route,) for route in ("history", "journal", "luck", "export-csv", "export-json")]
    pages += [("story", character.public_id) for character in alice.board.party]
    for session in campaign.game_sessions.all():
        pages += [("recap", session.public_id), ("export-recap", session.public_id)]
    hers, his = (
        "".join(one.get(*page).getvalue().decode() for page in pages) for one in (alice, gm)
    )
    assert "signature on them is forged" in hers
    assert "was destroyed" in hers
    for secret in ("villa", "left traces"):
        assert (secret in hers, secret in his) == (False, True)
    assert "deleted message" not in hers


def test_the_affair_moves_to_another_site_with_its_case_file(campaign, gm, alice, bob):
    demo.play(gm.seat, [alice.seat, bob.seat, SeatFactory(campaign=campaign)])
    moved = import_campaign(
        user=UserFactory(may_create_campaigns=True), file=pack(exported(gm.seat))
    )
    assert len(gm.board.all(FiledLead)) == 4
    assert Board(moved).all(FiledLead) == gm.board.all(FiledLead)
