"""A step that renames fields, run on data that is made to look older by replacing its text."""

import json

import pytest
from django.apps import apps
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db.migrations.loader import MigrationLoader

from characters.models import Character
from rules import fukai
from sessions.features.archive.character_file import export_character
from sessions.features.archive.importing import import_campaign
from sessions.frame.journal.recounting import recount_as_asked
from sessions.frame.upgrades import edits
from sessions.frame.upgrades.database import UpgradeTo, upgrade_database
from sessions.frame.upgrades.edits import Add, Convert, Rename
from sessions.frame.upgrades.steps import STEPS, Step, data_version
from sessions.frame.upgrades.upgrade import Upgrade
from sessions.models import Change, Event, Piece, Recount
from tests.cast import Person
from tests.factories import UserFactory, make_character
from tests.sessions.features.archive.files import exported, pack

NEXT = data_version() + 1
RENAMING = Step(
    edits=(
        Rename(edits.characters("fukai"), at="sheet", old="life", new="pv"),
        Rename(edits.characters("fukai"), at="sheet", old="traits", new="attributes"),
        Rename(edits.pieces("request"), at="", old="replied", new="answered"),
        Rename(edits.facts("fukai.check"), at="", old="cast", new="throw"),
        Rename(edits.facts("fukai.affected"), at="", old="life", new="pv"),
        Rename(edits.facts("fukai.affected"), at="landed/*", old="life", new="pv"),
        Rename(edits.pieces("request"), at="terms", old="aim", new="purpose"),
        Rename(edits.facts("asked"), at="terms", old="aim", new="purpose"),
    )
)
OLD_NAMES = {
    "pv": "life",
    "attributes": "traits",
    "answered": "replied",
    "purpose": "aim",
    "throw": "cast",
}


def aged(text):
    """JSON or a path, as it would have been written before the step."""
    for new, old in OLD_NAMES.items():
        for form in ('"{}":', "sheet/{}", '"{}/'):
            text = text.replace(form.format(new), form.format(old))
    return text


@pytest.fixture
def played(gm, alice):
    """A sheet made and changed, a secret request whose roll is revealed with it, and a wound."""
    tess = make_character(alice.board.seat, "Tess", fukai.non_player(6))
    gm.do("ask", characters=[tess], common="sneak", difficulty=7, secret=True, purpose="Hush")
    asking = gm.log[0].id
    request = gm.campaign.pieces.get(kind="request").public_id
    alice.do("check", dice=[3, 5], request=request, character=tess)
    gm.do("reveal", event=asking)
    gm.do("ask", characters=[tess], common="notice", difficulty=9, secret=True, purpose="Shh")
    gm.do("affect", characters=[tess], what="harm", pv=5)
    return tess


@pytest.fixture
def today(gm, played):
    return exported(gm.seat)


@pytest.fixture
def step(today, monkeypatch):
    monkeypatch.setitem(STEPS, NEXT, RENAMING)


def assert_upgraded(gm, today, tess):
    now = exported(gm.seat)
    assert json.loads(now.pop("manifest.json"))["data_version"] == NEXT
    version = b'"sheet_version":%d'
    assert now == {name: today[name].replace(version % 1, version % NEXT) for name in now}
    assert Change.objects.filter(event__campaign=gm.campaign, topic="pv").count() == 1
    assert gm.sheet(tess).pv == 7
    gm.do("undo", event=gm.log[0].id)
    assert gm.sheet(tess).pv == 12


def test_the_play_puts_an_old_name_in_every_place_that_holds_one(today):
    events = [json.loads(aged(line.decode())) for line in today["events.jsonl"].splitlines()]
    changes = [change for event in events for change in event["changes"]]
    (reveal,) = (event["facts"] for event in events if event["kind"] == "revealed")
    assert "life" in changes[0]["sides"]["after"]["sheet"]
    assert changes[-1]["path"] == "sheet/life"
    assert any(change["path"].startswith("replied/") for change in changes)
    assert any("/sheet/traits/" in used for event in events for used in event["used"])
    assert "aim" in events[-2]["veiled"]["terms"]
    assert "aim" in reveal["data"]["terms"]
    assert "cast" in reveal["along"][0]["data"]


def test_a_step_upgrades_an_archive(today, played, step):
    old = {name: aged(data.decode()).encode() for name, data in today.items()}
    gm = import_campaign(user=UserFactory(), file=pack(old | {"tables.json": today["tables.json"]}))
    assert_upgraded(Person(gm), today, played)


def test_a_step_upgrades_a_database(gm, today, played, step):
    stored = {
        Character: ("data",),
        Piece: ("data",),
        Event: ("facts", "veiled", "used"),
        Change: ("path", "sides"),
    }
    for model, columns in stored.items():
        for row in model.objects.values("pk", *columns):
            old = json.loads(aged(json.dumps(row)))
            model.objects.filter(pk=old.pop("pk")).update(**{k: v for k, v in old.items() if v})
    Change.objects.filter(topic="pv").update(topic="life")
    upgrade_database(apps, NEXT)
    recount_as_asked()
    assert not Recount.objects.exists()
    assert_upgraded(gm, today, played)


def test_a_step_upgrades_a_character_file(bob, played, step):
    old = aged(export_character(played).decode()).encode()
    bob.post("act", "import-character", file=SimpleUploadedFile("tess.json", old))
    (copy,) = bob.board.playable
    assert (copy.sheet, copy.sheet_version) == (played.sheet, NEXT)


def test_steps_follow_one_another_on_wholes_and_on_parts(monkeypatch):
    hero = edits.characters("reves")
    first = Rename(hero, at="sheet/items/*", old="weight", new="grams")
    then = (
        Convert(hero, at="sheet/items/*/grams", convert=lambda kilos: kilos * 1000),
        Add(hero, at="sheet/items/*", field="worn", value=False),
    )
    monkeypatch.setitem(STEPS, NEXT, Step((first,)))
    monkeypatch.setitem(STEPS, NEXT + 1, Step(then))
    upgrade, rope = Upgrade("reves", since=1), {"grams": 2000, "worn": False}
    upgrade.meet_character("id")
    assert upgrade.sheet({"weight": 70, "items": {"a": {"weight": 2}}}) == {
        "weight": 70,
        "items": {"a": rope},
    }
    assert upgrade.sheet({"items": [{"weight": 2}]}) == {"items": [rope]}
    assert upgrade.change("id", "sheet/items/a~1b", {"after": {"weight": 2}}) == (
        "sheet/items/a~1b",
        {"after": rope},
    )
    assert upgrade.change("id", "sheet/items/a/weight", {"before": 2, "after": 3}) == (
        "sheet/items/a/grams",
        {"before": 2000, "after": 3000},
    )
    assert upgrade.used(["id/sheet/items/a/weight", "id/sheet/weight", "event"]) == [
        "id/sheet/items/a/grams",
        "id/sheet/weight",
        "event",
    ]
    assert Upgrade("fukai", since=1).sheet({"items": [{"weight": 2}]}) == {"items": [{"weight": 2}]}


def test_every_step_has_its_migration_in_order():
    graph = MigrationLoader(None).graph
    plan = graph.forwards_plan(*graph.leaf_nodes("game_sessions"))
    operations = (operation for key in plan for operation in graph.nodes[key].operations)
    versions = [one.version for one in operations if isinstance(one, UpgradeTo)]
    assert versions == list(STEPS) == list(range(2, NEXT))
