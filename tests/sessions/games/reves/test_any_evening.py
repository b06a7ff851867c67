import random
import re
from contextlib import suppress

import pytest

from campaigns.refusals import Refusal
from rules.dice import Seeded
from sessions.frame.actions.performing import form_data, perform
from sessions.frame.journal.visibility import visible_events
from sessions.frame.requests.state import Request
from sessions.games.reves.chase.state import Pursuit
from tests.sessions.games.reves.cast import vehicle_of

MISHAPS = (
    *("harm", "heal", "heal", "damage-vehicle", "repair-vehicle", "drop-advantage", "ratings"),
    *("retire", "bring-back", "bring-back", "hide-character", "show-character"),
    *("scene", "chase-crew", "chase-crew"),
)


def any_mishap(pick, board, cast):
    """Something that changes what a pending request or a chase is about."""
    one, other = pick.sample(cast, 2)
    fields = {
        "character": one.public_id,
        "characters": one.public_id,
        "levels": pick.randint(1, 3),
        "vehicle": next(iter(one.sheet.vehicles)),
        "advantage": pick.choice(sorted(one.sheet.advantages)),
        "difficulty": pick.choice(["", "easy", "hard"]),
        "chase": pursuit.id if (pursuit := board.one(Pursuit)) else "",
        pick.choice(["pursuer_gunner", "quarry_gunner", "quarry_pilot"]): other.public_id,
        **one.sheet.ratings,
        "resistance": pick.choice(["weak", "good", "excellent"]),
    }
    return pick.choice(MISHAPS), fields


def any_opening(pick, cast):
    one, other = pick.sample(cast, 2)
    return pick.choice(["duel", "initiative", "strike", "shoot", "chase", "chase"]), {
        "character": one.public_id,
        "opponent": other.public_id,
        "visibility": pick.choice(["all", "all", "hidden"]),
        "pursuer": vehicle_of(one),
        "quarry": vehicle_of(other),
        "distance": "near",
    }


def buttons(person):
    """What the requests and the chase offer this person in one tap."""
    page = person.get("table").text
    for name, form in re.findall(r'action="[^"]*/do/([a-z-]+)/"(.*?)</form>', page, re.DOTALL):
        if name.startswith(("answer-", "chase-")):
            yield name, dict(re.findall(r'name="(\w+)" value="([^"]*)"', form))


@pytest.mark.parametrize("seed", range(3))
def test_every_button_works_and_undoing_it_all_restores_every_sheet(gm, alice, ana, ben, rex, seed):
    pick, dice, cast = random.Random(seed), Seeded(seed), [ana, ben, rex]
    tapped = 0
    for _ in range(30):
        board = gm.board
        name, fields = pick.choice([any_mishap(pick, board, cast), any_opening(pick, cast)])
        if held := [entry.id for entry in gm.log[2:] if entry.held and not entry.undone]:
            name, fields = "reveal", {"event": held[0]}
        with suppress(Refusal):
            perform(board.seat, name, form_data(**fields), roller=dice)
        person = pick.choice([gm, gm, alice])
        if offered := list(buttons(person)):
            name, fields = pick.choice(offered)
            perform(person.board.seat, name, form_data(**fields), roller=dice)
            tapped += 1
    assert tapped > 3
    for event in visible_events(gm.seat).exclude(kind="created").order_by("-id"):
        event.refresh_from_db()
        if not event.undone:
            gm.do("undo", event=event)
    assert [gm.sheet(one) for one in cast] == [one.sheet for one in cast]
    assert gm.board.all(Pursuit) == gm.board.all(Request) == []
