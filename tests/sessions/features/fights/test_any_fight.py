"""Random play, against a GM who runs the same fight with a pile of cards."""

import random
from copy import deepcopy
from dataclasses import dataclass, field

import pytest

from tests.sessions.features.fights.tracking import order, panel, set_pv, turn


@dataclass
class Pile:
    """The cards still to be drawn this round. The marker is on the last drawn from its place."""

    round: int = 0
    current: str | None = None
    cards: list = field(default_factory=list)
    at_the_bottom: list = field(default_factory=list)
    delayed: set = field(default_factory=set)
    marker: str | None = None

    def draw(self, lineup, down):
        while True:
            if not (self.cards or self.at_the_bottom):
                self.round, self.cards, self.delayed = self.round + 1, list(lineup), set()
            if self.cards:
                self.current = self.marker = self.cards.pop(0)
            else:
                self.current = self.at_the_bottom.pop(0)
            if self.current not in down:
                return


class Table:
    """Each move is made on the site and on the pile. One that does not apply now is passed."""

    def __init__(self, gm, players, cast, enter, chance):
        self.gm, self.players, self.cast, self.enter, self.chance = gm, players, cast, enter, chance
        self.lineup, self.totals, self.down = [], {}, set()
        self.pile, self.past, self.reshuffled, self.joined = Pile(), [], None, None

    def next(self):
        if set(self.lineup) - self.down:
            player = self.players.get(self.pile.current)
            self._pass(*((player, "end-turn") if player else (self.gm, "next-turn")))

    def delay(self):
        pile = self.pile
        someone = set(pile.cards + pile.at_the_bottom) - self.down
        if someone and pile.current in self.lineup and pile.current not in pile.delayed:
            self._pass(self.players.get(pile.current, self.gm), "delay-turn")

    def _pass(self, person, action):
        person.do(action, turn=panel(person)["token"])
        self.past.append(deepcopy(self.pile))
        if action == "delay-turn":
            self.pile.at_the_bottom.append(self.pile.current)
            self.pile.delayed.add(self.pile.current)
        self.pile.draw(self.lineup, self.down)

    def back(self):
        if self.past:
            self.gm.do("undo-turn")
            self.pile = self.past.pop()

    def fall_or_rise(self):
        name = self.chance.choice(self.lineup)
        self.down ^= {name}
        set_pv(self.gm, self.cast[name], 0 if name in self.down else 9)

    def join(self):
        fresh = [name for name in self.cast if name not in self.totals]
        if not fresh or self.reshuffled is not None or self.pile.marker in self.pile.delayed:
            return
        name, total = fresh[0], self.chance.randint(8, 12)
        self.enter(self.cast[name], total)
        self.totals[name], self.joined, self.past = total, self.pile.round, []
        self.lineup = sorted([*self.lineup, name], key=lambda one: -self.totals[one])
        if self.pile.round and self.lineup.index(name) > self.lineup.index(self.pile.marker):
            self.pile.cards = [one for one in self.lineup if one in (*self.pile.cards, name)]

    def move(self):
        if self.joined == self.pile.round or len(self.totals) < len(self.cast):
            return
        name, before = self.chance.sample(self.lineup, 2)
        self.gm.do("move-fighter", character=self.cast[name], before=self.cast[before])
        self.lineup.remove(name)
        self.lineup.insert(self.lineup.index(before), name)
        self.pile.cards.sort(key=self.lineup.index)
        self.reshuffled, self.past = self.pile.round, []

    def take_out(self):
        name = self.chance.choice(self.lineup)
        if (
            self.reshuffled is None
            or len(self.lineup) < 4
            or not set(self.lineup) - self.down - {name}
        ):
            return
        self.gm.do("remove-fighter", character=self.cast[name])
        for cards in (self.lineup, self.pile.cards, self.pile.at_the_bottom):
            cards[:] = [card for card in cards if card != name]
        self.past = []
        if name == self.pile.current:
            self.pile.draw(self.lineup, self.down)

    def expected(self):
        after = None
        if set(self.lineup) - self.down:
            after = deepcopy(self.pile)
            after.draw(self.lineup, self.down)
        return self.lineup, (self.pile.round, self.pile.current, after and after.current)


@pytest.mark.parametrize("seed", range(4))
def test_the_tracker_agrees_with_a_pile_of_cards(seed, gm, alice, bob, ann, bo, npc, enter):
    chance = random.Random(seed)
    cast = {one.name: one for one in (ann, bo, *map(npc, ("Crow", "Dog", "Eel", "Fox")))}
    table = Table(gm, {"Ann": alice, "Bo": bob}, cast, enter, chance)
    for _ in range(3):
        table.join()
    moves = [table.delay, table.back, table.fall_or_rise, table.move, table.take_out]
    for _ in range(90):
        chance.choice([*moves, *[table.next] * 4, *[table.join] * 2])()
        assert (order(gm), turn(gm)) == (order(bob), turn(bob)) == table.expected()
    assert table.pile.round > 2
    assert table.reshuffled
