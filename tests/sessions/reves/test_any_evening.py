import random
from contextlib import suppress

import pytest

from campaigns.refusals import Refusal
from rules.dice import Seeded
from sessions.actions.performing import form_data, perform
from sessions.journal.visibility import visible_events
from sessions.requests.state import Request
from sessions.reves.chase.state import Pursuit, Race
from tests.sessions.reves.cast import vehicle_of


def any_action(pick, board, cast):
    one, other = pick.sample(cast, 2)
    pair = {"character": one.public_id, "opponent": other.public_id}
    levels = {"characters": one.public_id, "levels": pick.randint(1, 3)}
    vehicle = {**pair, **levels, "vehicle": next(iter(one.sheet.vehicles))}
    actions = [
        (pick.choice(["duel", "initiative", "strike", "shoot"]), pair),
        (pick.choice(["harm", "heal", "heal"]), levels),
        (pick.choice(["damage-vehicle", "repair-vehicle"]), vehicle),
        ("scene", {"difficulty": pick.choice(["", "easy", "hard"])}),
        ("chase", {"pursuer": vehicle_of(one), "quarry": vehicle_of(other), "distance": "near"}),
    ]
    for request in board.all(Request)[:1]:
        reply = {"request": request.id, "reply": pick.choice(["", "dodge"])}
        actions.append((request.action, {**reply, "character": request.asked[0]}))
    for race in (Race(board, pursuit) for pursuit in board.all(Pursuit)):
        step = {"move": "chase-move", "orders": "chase-order"}.get(race.chase.phase, "chase-roll")
        fields = {
            "role": pick.choice(race.chase.awaited or race.throwing or [""]),
            "move": pick.choice(["closer", "keep", "farther"]),
            "order": pick.choice(["fire", "fire", "evade", "hold"]),
        }
        actions += [(step, fields)] * (0 if race.chase.over else 8)
    return pick.choice(actions)


@pytest.mark.parametrize("seed", range(3))
def test_undoing_any_evening_restores_every_sheet(gm, alice, ana, ben, rex, seed):
    pick, dice, cast = random.Random(seed), Seeded(seed), [ana, ben, rex]
    for _ in range(50):
        board = gm.board
        name, fields = any_action(pick, board, cast)
        with suppress(Refusal):
            perform(board.seat, name, form_data(**fields), roller=dice)
    assert alice.get("table").status_code == 200
    played = list(visible_events(gm.seat).exclude(kind="created").order_by("-id"))
    assert len(played) > 20
    for event in played:
        event.refresh_from_db()
        if not event.undone:
            gm.do("undo", event=event)
    assert [gm.sheet(one) for one in cast] == [one.sheet for one in cast]
    assert gm.board.all(Pursuit) == gm.board.all(Request) == []
