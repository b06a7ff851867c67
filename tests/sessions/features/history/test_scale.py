from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.filling import fill
from tests.sessions.features.history.playing import (
    assert_rebuilds_the_same,
    check,
    last_session,
    note,
    wound,
)


def play(gm, alice, asbel):
    for dice in [(1, 1), (8, 8), (4, 5), (2, 3), (6, 7)] * 4:
        roll = check(alice, *dice)
    gm.do("undo", event=wound(alice, asbel, 1))
    wound(alice, asbel, 2)
    note(gm, "Aside", hidden=True)
    alice.post("star", note(alice, "A fine sword"))
    return roll


def queries(act):
    with CaptureQueriesContext(connection) as captured:
        act()
    return len(captured)


def counts(gm, alice, asbel, roll):
    session = last_session(gm.campaign).public_id
    filters = {"session": session, "character": asbel.public_id, "since": "2001-01-01"}
    pages = [
        ("history", {}),
        ("recap", session, {}),
        ("journal", {}),
        ("journal", {"before": roll}),
        ("journal", {"outcome": "fumble", **filters}),
        ("journal", {"q": "sword"}),
        ("journal", {"q": "nowhere"}),
        ("entry", roll, {}),
        ("story", asbel.public_id, {}),
        ("luck", {}),
    ]
    found = []
    for person in (gm, alice):
        person.get("history")
        found += [(r, queries(lambda p=person, r=r, q=q: p.get(*r, **q))) for *r, q in pages]
    check(alice, 4, 4)
    found.append((["roll"], queries(lambda: check(alice, 4, 4))))
    return [(route[0], count) for route, count in found]


def test_query_counts_are_the_same_at_100_and_100_000_events(gm, alice, asbel, campaign):
    roll = play(gm, alice, asbel)
    fill(campaign, 100)
    few = counts(gm, alice, asbel, roll)
    fill(campaign, 100_000)
    assert campaign.events.count() == 100_000
    assert counts(gm, alice, asbel, roll) == few
    assert max(count for route, count in few if route != "recap") <= 30
    assert max(count for _, count in few) <= 50


def test_a_filled_campaign_has_the_tallies_of_one_really_played(gm, alice, asbel, campaign):
    play(gm, alice, asbel)
    fill(campaign, 640)
    assert_rebuilds_the_same(campaign)
