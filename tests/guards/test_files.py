"""Damaged notation, character files and archives give a result or a refusal, and nothing else."""

import json
from contextlib import suppress
from copy import deepcopy

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from campaigns.models import Campaign
from campaigns.refusals import Refusal
from rules import RuleError, dice, fukai
from sessions.features.archive.character_file import export_character
from sessions.features.archive.importing import import_campaign
from tests.cast import Person, everyone
from tests.factories import UserFactory, make_character
from tests.guards.effort import THOROUGH
from tests.guards.groups import begin_draft, body, rolled_back
from tests.guards.odd import ODD, check_answer
from tests.sessions.features.archive.files import exported, pack

SCRAPS = (*"dDkhl+-*/()%!<> 0126", "100", "1000", "kh", "kl", "d6", "−", "٣", "²", "\0", "9" * 20)
VALUES = (
    *(None, True, False, 0, -1, 1, 7, 10**9, 10**30, 0.5, 1e308, [], [[]], [None], {}, {"a": 1}),
    *("0" * 16, "0001-01-01T00:00:00Z", "9999-12-31T23:59:59-23:00", "1e99999999", "\ud800", *ODD),
)


def test_any_notation_gives_a_roll_within_the_limits_or_the_rules_own_error(chance):
    rolled = 0
    for _ in range(200_000 if THOROUGH else 5_000):
        notation = "".join(chance.choices(SCRAPS, k=chance.choice([2, 3, 4, 5, 8, 150])))
        with suppress(RuleError):
            roll = dice.roll(notation, roller=dice.Seeded(1))
            assert len(roll.dice) <= 100, notation
            assert all(1 <= die.face <= die.sides <= 1000 for die in roll.dice), notation
            rolled += 1
    assert rolled > 50


def places(value):
    """Each container in a JSON value, with each of its keys."""
    if isinstance(value, dict | list):
        for key in sorted(value) if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


def mutated(raw, chance):
    """Still JSON, with one value dropped, renamed, or replaced by an odd one or by another."""
    record = json.loads(raw)
    spots = list(places(record))
    (holder, key), (other, other_key) = chance.choices(spots, k=2)
    how = chance.choice(["drop", "rename", "copy", "alike", "alike", "alike", "odd"])
    alike = [value for value in VALUES if type(value) is type(holder[key])]
    if how in {"drop", "rename"}:
        value = holder.pop(key)
        if how == "rename" and isinstance(holder, dict):
            holder[chance.choice(ODD)] = value
    elif how == "copy":
        holder[key] = deepcopy(other[other_key])
    else:
        holder[key] = chance.choice(alike if how == "alike" else VALUES)
    print(how, key, str(holder)[:300])
    return json.dumps(record).encode()


def check_pages(person, addresses):
    for address in addresses:
        response = person.client.get(address)
        check_answer(response, address)
        body(response)


def test_a_damaged_character_file_is_refused_or_makes_a_character_that_can_play(chance, demo):
    gm, statuses = demo.gm, set()
    originals = [export_character(character) for character in everyone(gm.board)]
    for _ in range(300 if THOROUGH else 15):
        file = SimpleUploadedFile("sheet.json", mutated(chance.choice(originals), chance))
        with rolled_back():
            response = gm.post("act", "import-character", file=file)
            statuses.add(response.status_code)
            if response.status_code == 303:
                newcomer = everyone(gm.board)[-1].public_id
                check_pages(gm, [response["Location"], gm.url("story", newcomer)])
                check_answer(gm.post("act", "check", character=newcomer), "check")
    assert statuses == {303, 422}


def damaged(files, chance):
    names = [name for name, data in files.items() if ".json" in name and data]
    name = chance.choice([*names, *["events.jsonl", "pieces.jsonl"] * 4])
    lines = files[name].splitlines()
    number = chance.randrange(len(lines))
    print(name, number, lines[number][:200])
    lines[number] = mutated(lines[number], chance)
    return files | {name: b"\n".join(lines)}


def use_campaign(gm):
    board = gm.board
    routes = ("table", "history", "journal", "luck", "export-csv", "create-character", "members")
    check_pages(gm, map(gm.url, routes))
    check_pages(gm, (gm.url("recap", s.public_id) for s in gm.campaign.game_sessions.all()))
    check_pages(gm, (gm.url("story", character.public_id) for character in board.party[:1]))
    for entry in gm.log[:2]:
        check_answer(gm.post("act", "undo", event=entry.id), "undo")


def test_a_damaged_archive_is_refused_whole_or_makes_a_campaign_that_can_be_used(chance, demo):
    begin_draft(demo.gm, demo.gm.seat, "Tess")
    files, user = exported(demo.gm.seat), UserFactory()
    for _ in range(60 if THOROUGH else 4):
        with rolled_back():
            try:
                seat = import_campaign(user=user, file=pack(damaged(files, chance)))
            except Refusal:
                assert Campaign.objects.count() == 1
            else:
                use_campaign(Person(seat))


def rewritten(files, old, new):
    assert old in files["events.jsonl"]
    return pack(files | {"events.jsonl": files["events.jsonl"].replace(old, new)})


@pytest.mark.parametrize("game", ["fukai"])
def test_a_journal_edited_by_hand_breaks_no_page_and_no_sheet(gm):
    tess = make_character(gm.seat, "Tess", fukai.non_player(6))
    gm.do("dice", [5], notation="d6")
    gm.do("affect", characters=[tess], what="harm", pv=1)
    gm.do("purse", character=tess, what="earn", coins=7)
    files, user = exported(gm.seat), UserFactory()

    with pytest.raises(Refusal, match="line 3"):
        import_campaign(user=user, file=rewritten(files, b'"before":12', b'"before":"many"'))

    file = rewritten(files, b'"face":5', b'"face":7')
    assert Person(import_campaign(user=user, file=file)).get("luck").status_code == 200

    for old, new in ((b"sheet/coins", b"sheet/lost/coins"), (b'"before":0', b'"before":0.5')):
        heir = Person(import_campaign(user=user, file=rewritten(files, old, new)))
        with pytest.raises(Refusal, match="no longer"):
            heir.do("undo", event=heir.log[0].id)
        assert heir.sheet(tess).coins == 7


@pytest.mark.parametrize("game", ["fukai"])
def test_a_character_file_with_a_stray_comma_is_called_damaged_and_not_foreign(gm):
    raw = export_character(make_character(gm.seat, "Tess", fukai.non_player(6)))
    file = SimpleUploadedFile("sheet.json", raw.rstrip()[:-1] + b",}")
    assert "damaged, at: JSON" in gm.post("act", "import-character", file=file).text
