"""Random fights with groups, hidden fighters and effects, in which any entry may be undone."""

import random
from contextlib import suppress

import pytest

from campaigns.codec import encode
from campaigns.refusals import Refusal
from rules.dice import Seeded
from sessions.features.fights.game_rules import fight_of
from sessions.frame.journal import storage
from tests.guards.test_random_play import documents, replayed
from tests.sessions.features.fights.tracking import panel, set_pv, undo_with_dependents

ON_A_FIGHTER = ["initiative", "remove-fighter", "hide-character", "show-character"]


def move(chance, gm, players, cast):
    one, other = chance.sample(cast, 2)
    moves = [
        *[lambda: gm.do("next-turn")] * 5,
        *[lambda: chance.choice(players).do(chance.choice(["end-turn", "delay-turn"]))] * 4,
        *[lambda: gm.do("ask-initiative", others=chance.sample(cast[2:], 3), together=True)] * 2,
        *[lambda: gm.do("initiative", character=chance.choice(cast[:2]))] * 2,
        *[lambda: gm.do(chance.choice(ON_A_FIGHTER), character=one)] * 3,
        lambda: gm.do("move-fighter", character=one, before=other),
        lambda: gm.do("group-attack", character=one, target=other),
        lambda: gm.do("add-timed-effect", character=one, label="Dazzled", rounds=1),
        lambda: gm.do(chance.choice(["undo-turn", "undo-turn", "delay-turn", "end-fight"])),
        lambda: set_pv(gm, one, chance.choice([0, 9])),
    ]
    with suppress(Refusal):
        chance.choice(moves)()


@pytest.mark.parametrize("seed", range(2))
def test_an_undo_leaves_the_fight_as_if_what_went_had_never_been(
    seed, gm, alice, bob, ann, bo, npc, monkeypatch
):
    chance, events = random.Random(seed), gm.campaign.events
    monkeypatch.setattr(storage, "Secure", lambda: Seeded(chance.randrange(10**9)))
    cast = [ann, bo, npc("Wolf 1"), npc("Wolf 2"), npc("Wolf 3"), npc("Lurker", hidden=True)]
    for _ in range(15):
        for _ in range(8):
            move(chance, gm, [alice, bob], cast)
            assert panel(gm) or not panel(alice)
            hidden = gm.campaign.characters.filter(hidden=True)
            seen = str(encode(fight_of(alice.board)))
            assert not any(character.public_id in seen for character in hidden)
        undoable = [one for one in gm.log if one.can_undo and one.kind != "created"]
        if undoable:
            undo_with_dependents(gm, chance.choice(undoable[:6]))
        assert documents(gm.campaign) == replayed(events.filter(undone=False).exclude(kind="undo"))
        assert gm.campaign.pieces.filter(kind="fukai.fight", open=True, removed=False).count() <= 1
    assert events.filter(kind="fight-turn").count() > 5
