"""What is secret changes nothing at all in what a player gets."""

import re

import pytest

from tests.sessions.features.history.playing import (
    check,
    download,
    found,
    last_session,
    note,
    recap,
    wound,
)

TOKENS = re.compile(
    r'(name="(?:csrfmiddlewaretoken|token)" value|X-CSRFToken": |data-cursor)=?"\w+"'
)
SEARCHES = [
    {},
    {"q": "planted"},
    {"q": "ohmu"},
    {"outcome": "fumble"},
    {"outcome": "critical"},
    {"kind": "note"},
    {"only": "starred"},
    {"only": "highlights"},
    {"only": "secret"},
    {"session": "none"},
    {"since": "2001-01-01", "until": "2999-01-01"},
]


def addresses(campaign, character):
    session, last = last_session(campaign).public_id, campaign.events.filter(audience="all").last()
    return [
        *(
            (route, query)
            for route in ("journal", "export-csv", "export-json")
            for query in SEARCHES
        ),
        ("history", {}),
        ("luck", {}),
        ("luck", {"session": session}),
        ("recap", session, {}),
        ("export-recap", session, {}),
        ("entry", last.public_id, {}),
        ("story", character.public_id, {}),
        ("story", character.public_id, {"value": "pv"}),
    ]


def everything(person, pages):
    responses = [person.get(*route, **query) for *route, query in pages]
    assert {response.status_code for response in responses} == {200}
    return [TOKENS.sub("", download(response)) for response in responses]


def test_planted_secrets_change_no_page_count_chart_or_file(
    gm, alice, bob, asbel, campaign, request
):
    check(alice, 4, 5)
    wound(alice, asbel, 3)
    pages = addresses(campaign, asbel)
    before, gms = everything(bob, pages), everything(gm, pages[:1])
    ohmu = request.getfixturevalue("ohmu")
    check(gm, 8, 8, character=ohmu, purpose="planted")
    check(gm, 1, 1, character=asbel, visibility="hidden", purpose="planted")
    alice.post("star", check(alice, 8, 8, visibility="private"))
    wound(gm, ohmu, 4)
    gm.post("star", note(gm, "planted", hidden=True))
    note(alice, "planted", hidden=True)
    alice.do("identity", character=asbel, label="Asbel", notes="planted")
    assert everything(bob, pages) == before
    assert everything(gm, pages[:1]) != gms
    assert len(found(gm, q="planted")) == 4


def test_a_hidden_character_is_no_more_known_than_one_who_never_was(alice, ohmu):
    def answers(key):
        pages = [alice.get("story", key), alice.get("luck", character=key)]
        return [page.status_code for page in pages], alice.get("journal", character=key).context[
            "search"
        ].form.errors

    assert answers(ohmu.public_id) == answers("0123456789abcdef")


def test_an_outcome_under_a_secret_difficulty_is_searched_as_the_player_knows_it(gm, bob, asbel):
    roll = check(gm, 4, 5, character=asbel, difficulty=23, keep_secret=True)
    shown = bob.log[0].facts.verdict()
    assert found(gm, outcome="failure") == [roll]
    assert found(bob, outcome="failure") == ([roll] if shown == "failure" else [])
    assert re.search(r"\b23\b", download(gm.get("export-csv")).partition('"Alice"')[2])
    assert "23" not in bob.get("export-json").getvalue().decode().rpartition('"text"')[2]


def test_the_gms_recap_is_safe_to_share(gm, alice, asbel):
    check(alice, 4, 5)
    check(gm, 1, 1, character=asbel, visibility="hidden", purpose="planted")
    gm.post("star", note(gm, "planted", hidden=True))
    page = recap(gm)
    assert "planted" not in page.text
    assert page.context["markdown"] == recap(alice).context["markdown"]


def test_a_note_hidden_afterwards_leaves_search_and_recap(gm, alice, bob, asbel):
    check(alice, 4, 5)
    spoiler = note(bob, "planted")
    alice.post("star", spoiler)
    gm.do("hide", event=spoiler)
    assert found(alice, q="planted") == []
    assert "planted" not in recap(alice).text
    assert recap(alice).context["recap"].evening.came == ["Alice"]


@pytest.mark.parametrize("route", ["history", "journal", "luck", "export-csv", "export-json"])
def test_an_outsider_gets_nothing(gm, outsider, route):
    assert outsider.client.get(gm.url(route)).status_code == 404


def test_another_campaigns_ids_open_nothing(alice, asbel, outsider, campaign):
    roll, session = check(alice, 4, 5), last_session(campaign).public_id
    for route in (("entry", roll), ("recap", session), ("story", asbel.public_id)):
        assert outsider.get(*route).status_code == 404
    assert outsider.post("act", "edit-session", session=session, label="x").status_code == 409
