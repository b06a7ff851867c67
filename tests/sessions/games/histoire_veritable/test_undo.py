import random
from contextlib import suppress

import pytest

from campaigns.refusals import Refusal
from rules import histoire_veritable as hv
from rules.dice import Seeded
from sessions.frame.actions.performing import form_data, perform
from sessions.games.histoire_veritable.leads.state import FiledLead
from sessions.games.histoire_veritable.self_injuries import Backfire
from tests.sessions.games.histoire_veritable.conftest import file_lead


def any_action(chance, gm, ids, lead):
    who, other = chance.sample(ids, 2)
    roll = {
        "character": who,
        "difficulty": chance.choice(["unmissable", "normal", "impossible"]),
        "visibility": chance.choice(["all", "all", "hidden"]),
    }
    scores = {key.value: chance.randint(1, 6) for key in hv.Characteristic}
    effect = chance.choice(["damage", "heal", "wake", "spare", "knock_out"])
    backfire = gm.board.one(Backfire)
    return chance.choice(
        [
            ("attack", {"weapon": chance.choice(list(hv.STOCK.weapons)), "target": other, **roll}),
            ("attack", {**roll, "weapon": "fists", "target": other, "difficulty": "impossible"}),
            ("check", {"basis": chance.choice(["PER", "history"]), "lead": lead, **roll}),
            ("health", {"characters": [who, other], "effect": effect, "amount": 2}),
            ("scores", {"character": who, "pv": 1, **scores}),
            ("gear", {"character": who, "armour": chance.choice(list(hv.STOCK.armour))}),
            ("self-injury", {"backfire": backfire and backfire.id, "amount": chance.randint(0, 3)}),
            ("reveal", {"event": chance.choice(gm.log).id}),
            ("undo", {"event": chance.choice(gm.log).id}),
        ]
    )


def state(gm):
    board = gm.board
    return [c.sheet for c in board.at_hand], board.all(FiledLead), board.all(Backfire)


@pytest.mark.parametrize("seed", range(3))
def test_any_evening_keeps_hit_points_in_range_and_undoes_exactly(gm, leo, nora, thug, seed):
    lead = file_lead(gm, shown=True, margin_0="One", margin_3="Two")
    before, chance, roller = state(gm), random.Random(seed), Seeded(seed)
    setup = set(gm.campaign.events.values_list("public_id", flat=True))
    for _ in range(50):
        action, fields = any_action(chance, gm, [c.public_id for c in (leo, nora, thug)], lead)
        if fields.get("event") not in setup:
            with suppress(Refusal):
                perform(gm.board.seat, action, form_data(**fields), roller=roller)
        assert all(0 <= sheet.pv <= sheet.max_pv for sheet in state(gm)[0])
    assert state(gm) != before
    standing = gm.campaign.events.filter(undone=False).exclude(kind="undo")
    while last := standing.exclude(public_id__in=setup).order_by("id").last():
        gm.do("undo", event=last)
    assert state(gm) == before
