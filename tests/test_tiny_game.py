"""A fourth game, which the site has never heard of, played from its pages."""

import json
from copy import deepcopy
from pathlib import Path
from unittest.mock import patch

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from campaigns.games import GAMES
from campaigns.models import Seat
from campaigns.tables.table import TABLE_SETS
from characters.creation.steps import CREATIONS
from characters.models import Draft
from characters.reasons import GAME_REASONS
from characters.sheets import SHEET_KINDS
from rules.dice import Scripted
from sessions.frame.games import INSTALLED
from sessions.frame.journal.facts import KINDS
from sessions.frame.requests.state import Request
from tests.cast import Person
from tests.tiny_game.game import LANTERN
from tests.tiny_game.rules import Sheet

FOLDER = Path(__file__).with_name("tiny_game")
# Importing the game declared them, and no other test may meet them.
ITS_KINDS = {kind: KINDS.pop(kind) for kind in list(KINDS) if kind.startswith("lantern.")}


@pytest.fixture
def game(monkeypatch, settings):
    """Lantern, installed for one test."""
    for registry in (GAMES, INSTALLED, TABLE_SETS, SHEET_KINDS, CREATIONS, GAME_REASONS):
        monkeypatch.setitem(registry, LANTERN.key, None)
    for kind, facts in ITS_KINDS.items():
        monkeypatch.setitem(KINDS, kind, facts)
    engines = deepcopy(settings.TEMPLATES)
    engines[0]["DIRS"].append(FOLDER / "templates")
    settings.TEMPLATES = engines
    LANTERN.install()
    return LANTERN.key


def page(person, route, *arguments, **query):
    response = person.get(route, *arguments, **query)
    assert response.status_code == 200
    return " ".join(response.text.split())


def act(person, action, dice=(), **fields):
    """Open the form, then send it, the server's dice showing `dice`."""
    page(person, "act", action, **{name: v for name, v in fields.items() if name != "file"})
    with patch("sessions.frame.journal.storage.Secure", lambda: Scripted(dice)):
        response = person.post("act", action, **fields)
    assert response.status_code == 303, response.text


@pytest.fixture
def wick(alice):
    """Alice's character, from the guided form."""
    assert "You carry a lantern" in page(alice, "create-character")
    assert "What is this character good at?" in page(alice, "creation-step", "gift")
    alice.post("creation-step", "gift", gift="wits")
    alice.post("creation-step", "name", name="Wick")
    assert "<dt>Wits</dt> <dd><bdi>2</bdi></dd>" in page(alice, "creation-step", "summary")
    act(alice, "confirm-character", draft=Draft.objects.get().public_id)
    return alice.board.party[0]


def test_the_whole_game_takes_at_most_300_lines():
    files = [p for p in FOLDER.rglob("*") if p.is_file() and "__pycache__" not in p.parts]
    assert {path.suffix for path in files} == {".py", ".html"}
    assert sum(len(path.read_text("utf-8").splitlines()) for path in files) <= 300


def test_the_site_does_not_offer_it_outside_these_tests():
    assert LANTERN.key not in GAMES
    assert ITS_KINDS
    assert ITS_KINDS.keys().isdisjoint(KINDS)


def test_a_campaign_is_founded_and_each_of_its_tabs_opens(gm):
    type(gm.user).objects.update(may_create_campaigns=True)
    gm.client.post(reverse("new-campaign"), {"name": "Dusk", "game": "lantern", "language": "en"})
    founder = Person(Seat.objects.get(campaign__name="Dusk"))
    pages = {tab.route: page(founder, tab.route) for tab in LANTERN.tabs}
    assert "refer to its book" in pages["rules"]
    assert founder.url("tables") not in pages["table"]
    assert "no tables to edit" in page(founder, "tables")


def test_the_guided_form_gives_a_sheet_that_the_site_can_show(alice, wick):
    assert (wick.name, wick.sheet) == ("Wick", Sheet(might=1, wits=2, life=5))
    assert "<dt>Might</dt> <dd><bdi>1</bdi></dd>" in page(alice, "sheet", wick.public_id)
    assert alice.url("act", "check") in page(alice, "table")
    assert 'name="trait"' in page(alice, "act", "check")


def test_non_player_characters_are_brought_in_and_harmed_out_of_the_players_sight(gm, alice, wick):
    screen = alice.screen()
    screen.receive()
    act(gm, "npc", label="Moth", count=2, score=3)
    second = gm.board.cast[1]
    act(gm, "harm", characters=[second.public_id], points=5)
    assert [(c.name, c.sheet) for c in gm.board.cast] == [
        ("Moth 1", Sheet(3, 3, life=5)),
        ("Moth 2", Sheet(3, 3, life=0)),
    ]
    assert "snuffed out" in page(gm, "table")
    assert (screen.receive(), "Moth" in page(alice, "table")) == ("", False)


def test_harm_to_both_camps_tells_players_of_their_own_only(gm, alice, wick):
    act(gm, "npc", label="Moth", score=1, shown="on")
    act(gm, "harm", characters=[wick.public_id, gm.board.cast[0].public_id], points=2)
    told = ("<bdi>Wick</bdi> loses 2", "<bdi>Moth</bdi> loses 2")
    assert [words in page(gm, "table") for words in told] == [True, True]
    assert [words in page(alice, "table") for words in told] == [True, False]


def test_a_secret_request_is_answered_on_its_terms(gm, alice, wick):
    act(gm, "ask", characters=[wick.public_id], trait="wits", difficulty=7, secret="on")
    assert "Wits against ?" in page(alice, "table")
    act(alice, "check", [5], request=alice.board.one(Request).id, character=wick.public_id)
    assert "7</strong> against 7: success" in page(gm, "table")
    assert "7</strong> against ?: success" in page(alice, "table")
    assert alice.board.all(Request) == []


def test_a_fumble_lands_and_is_undone(gm, alice, wick):
    act(alice, "check", [1], trait="might", difficulty=2)
    assert alice.sheet(wick).life == 4
    assert "Life 5 → 4" in page(alice, "table")
    act(gm, "undo", event=gm.log[0].id)
    assert alice.sheet(wick).life == 5


def test_the_history_tells_the_evening(gm, alice, wick):
    act(alice, "check", [1], trait="might", difficulty=4)
    act(alice, "check", [6], trait="wits", difficulty=8)
    assert "against 8: success" in page(alice, "journal")
    assert "Life 5 → 4" in page(alice, "story", wick.public_id)
    assert "Wick" in page(alice, "luck")
    evening = gm.board.session.public_id
    assert evening in page(alice, "history")
    assert "Wick" in page(alice, "recap", evening)
    assert "against 4: fumble" in b"".join(alice.get("export-csv")).decode()


def test_a_campaign_is_exported_and_imported_and_can_still_be_undone(gm, alice, wick):
    act(alice, "check", [1], trait="might", difficulty=4)
    archive = SimpleUploadedFile("dusk.zip", b"".join(gm.get("export-campaign")))
    type(gm.user).objects.update(may_create_campaigns=True)
    assert gm.client.post(reverse("import-campaign"), {"archive": archive}).status_code == 302
    moved = Person(gm.user.seats.exclude(campaign=gm.campaign).get())
    assert moved.sheet(wick) == Sheet(might=1, wits=2, life=4)
    assert "against 4: fumble" in page(moved, "table")
    act(moved, "undo", event=moved.log[0].id)
    assert (moved.sheet(wick).life, gm.sheet(wick).life) == (5, 4)


def test_a_character_is_exported_and_imported_if_the_rules_allow_it(alice, bob, wick):
    exported = alice.get("export-character", wick.public_id).json()

    def file(**sheet):
        content = exported | {"sheet": exported["sheet"] | sheet}
        return SimpleUploadedFile("wick.json", json.dumps(content).encode())

    refused = bob.post("act", "import-character", file=file(life=9))
    assert (refused.status_code, bob.board.playable) == (422, [])
    assert "the sheet" in refused.context["form"].errors["file"][0]
    act(bob, "import-character", file=file())
    assert [character.sheet for character in bob.board.playable] == [wick.sheet]
