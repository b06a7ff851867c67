"""Random play can do every action. One that it cannot needs `offers`: see `features/__init__.py`.

Nothing is left to a lucky walk: the accessibility tour's scenes bring about each rare moment, and
at each one the walk tries what it is offered and has yet to do.
"""

import random
from itertools import chain, cycle, islice

from django.urls import resolve

from campaigns.games import GAMES
from rules.dice import Seeded
from tests.browser.staging import SCENES
from tests.catalogue import DECLARED
from tests.guards.features import declared
from tests.guards.groups import Group, rolled_back
from tests.guards.walking import Walk

FIRST_TRIES, LATER_TRIES = 20, 4


def moments(group):
    """Each person who has something new before them, and the sheet that they have open, if any."""
    people = group.gm, group.players[0]
    yield from ((group.gm, one.public_id) for one in (*group.gm.board.party, *group.gm.board.cast))
    scenes = [scenes(group.game, *people) for scenes in declared("scenes")]
    for person, *addresses in chain(*scenes, SCENES[group.game](*people)):
        arguments = (resolve(address.partition("?")[0]).kwargs for address in addresses)
        yield person, next((one["character"] for one in arguments if "character" in one), "")


def can_do(walk, person, name, queries):
    tries = LATER_TRIES if walk.tried[name] else FIRST_TRIES
    for query in islice(cycle(reversed(queries)), tries):
        with rolled_back():
            if walk.attempt(person, name, query):
                return True
    return False


def test_random_play_can_do_every_action(db, seed_ids, monkeypatch):
    seed_ids("reach")
    dice = Seeded(1)
    monkeypatch.setattr("sessions.frame.journal.storage.Secure", lambda: dice)
    left = {game: set(actions) for game, actions in DECLARED.items()}
    for game in GAMES:
        with rolled_back():
            group = Group(game).play_demo()
            walk = Walk(group, random.Random(1))
            for person, sheet in moments(group):
                for name, queries in walk.offers(person, sheet).items():
                    to_do = left[game if name in DECLARED[game] else None]
                    if name in to_do and can_do(walk, person, name, queries):
                        to_do.remove(name)
    missed = [f"{name} ({game or 'any game'})" for game in left for name in sorted(left[game])]
    assert not missed, ", ".join(missed)
