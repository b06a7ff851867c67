"""The chances of a fight, from playing it many times. Each game supplies its own blows."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Generic, NamedTuple, TypeVar

from rules.arguments import whole
from rules.dice import Roller, Seeded
from rules.errors import RuleError

S = TypeVar("S")

MOST_ROUNDS = 30
MOST_RUNS = 100_000
# A long or crowded fight gets fewer runs, so that the answer stays quick.
_TURNS_A_RUN = 60
_FEWEST_RUNS = 20


class Harm(NamedTuple):
    """What a blow brings one fighter, in the game's own measure."""

    amount: int
    lethal: bool = False


class Blow(NamedTuple):
    to_target: Harm | None = None
    to_attacker: Harm | None = None


Strike = Callable[[Roller, int], Blow]
"""Throws one attack. It is told the target's initiative."""


class Combat(ABC, Generic[S]):
    """A game's rules for a fight. Wounds change no die, so dice are read off the first sheets."""

    @abstractmethod
    def life(self, sheet: S) -> int:
        """0 for the fallen, and more for the less hurt."""

    @abstractmethod
    def initiative(self, sheet: S) -> Callable[[Roller], int]:
        """The highest acts first. On a tie, the party does."""

    @abstractmethod
    def strike(self, attacker: S, target: S) -> Strike: ...

    @abstractmethod
    def suffer(self, sheet: S, harm: Harm) -> S: ...


@dataclass(frozen=True)
class Prospects:
    """`undecided` fights were still going after `MOST_ROUNDS`. `rounds` counts only the others."""

    runs: int
    won: Fraction
    lost: Fraction
    undecided: Fraction
    rounds: tuple[tuple[int, Fraction], ...]
    """The chance of ending in each round, rising."""
    falls: dict[str, Fraction]
    nobody_falls: Fraction

    def length(self, share: Fraction) -> int | None:
        """The round by which that share of the fights is over."""
        over = Fraction(0)
        for number, chance in self.rounds:
            if (over := over + chance) >= share:
                return number
        return None


@dataclass(eq=False)
class _Kind(Generic[S]):
    """Fighters with the same sheet, and all that was worked out for them."""

    sheet: S
    life: int
    initiative: Callable[[Roller], int]
    sheets: dict[int, S]
    strikes: "dict[_Kind[S], Strike]" = field(default_factory=dict)
    wounds: dict[tuple[int, Harm], int] = field(default_factory=dict)


@dataclass(eq=False, slots=True)
class _Fighter(Generic[S]):
    kind: _Kind[S]
    in_party: bool
    life: int = 0
    initiative: int = 0


class _Skirmish(Generic[S]):
    def __init__(self, combat: Combat[S], party: Sequence[S], enemies: Sequence[Sequence[S]]):
        self.combat = combat
        self.kinds: list[_Kind[S]] = []
        self.party = [_Fighter(self._kind(sheet), True) for sheet in party]
        packs = [[_Fighter(self._kind(sheet), False) for sheet in pack] for pack in enemies]
        self.enemies = [fighter for pack in packs for fighter in pack]
        self.units = [*([fighter] for fighter in self.party), *packs]
        self.turns = 0

    def _kind(self, sheet: S) -> _Kind[S]:
        for kind in self.kinds:
            if kind.sheet == sheet:
                return kind
        life = self.combat.life(sheet)
        self.kinds.append(_Kind(sheet, life, self.combat.initiative(sheet), {life: sheet}))
        return self.kinds[-1]

    def play(self, roller: Roller) -> tuple[bool, int] | None:
        """Whether the party won, and in which round."""
        order = self._line_up(roller)
        party, enemies = ([one for one in side if one.life] for side in (self.party, self.enemies))
        for number in range(1, MOST_ROUNDS + 1):
            for fighter in order:
                if not fighter.life:
                    continue
                if fighter.in_party:
                    target = min(enemies, key=_life)
                else:
                    target = party[roller.face(len(party)) - 1]
                self._attack(fighter, target, roller)
                for one in (target, fighter):
                    if not one.life:
                        (party if one.in_party else enemies).remove(one)
                if not (party and enemies):
                    return bool(party), number
        return None

    def _line_up(self, roller: Roller) -> list[_Fighter[S]]:
        for unit in self.units:
            total = unit[0].kind.initiative(roller)
            for fighter in unit:
                fighter.life, fighter.initiative = fighter.kind.life, total
        return sorted([*self.party, *self.enemies], key=lambda fighter: -fighter.initiative)

    def _attack(self, attacker: _Fighter[S], target: _Fighter[S], roller: Roller) -> None:
        self.turns += 1
        strikes = attacker.kind.strikes
        if target.kind not in strikes:
            strikes[target.kind] = self.combat.strike(attacker.kind.sheet, target.kind.sheet)
        to_target, to_attacker = strikes[target.kind](roller, target.initiative)
        if to_target:
            self._wound(target, to_target)
        if to_attacker:
            self._wound(attacker, to_attacker)

    def _wound(self, fighter: _Fighter[S], harm: Harm) -> None:
        kind, key = fighter.kind, (fighter.life, harm)
        if key not in kind.wounds:
            sheet = self.combat.suffer(kind.sheets[fighter.life], harm)
            kind.wounds[key] = self.combat.life(sheet)
            kind.sheets.setdefault(kind.wounds[key], sheet)
        fighter.life = kind.wounds[key]


def _life(fighter: _Fighter[S]) -> int:
    return fighter.life


def prospects(
    combat: Combat[S],
    party: Mapping[str, S],
    enemies: Sequence[Sequence[S]],
    *,
    runs: int = 500,
    seed: int = 1,
) -> Prospects:
    """Fight up to `runs` times, until one side has fallen. Each pack of enemies shares a turn.

    The party strikes the enemy with the least life left, and each enemy anyone who still stands.
    """
    fight = _Skirmish(combat, list(party.values()), [pack for pack in enemies if pack])
    if not all(any(one.kind.life for one in side) for side in (fight.party, fight.enemies)):
        raise RuleError("nobody_standing")
    roller, budget = Seeded(seed), whole(runs, "runs", 1, MOST_RUNS) * _TURNS_A_RUN
    endings: list[tuple[bool, int] | None] = []
    fallen: list[list[str]] = []
    while len(endings) < runs and (fight.turns < budget or len(endings) < _FEWEST_RUNS):
        endings.append(fight.play(roller))
        fallen.append([who for who, one in zip(party, fight.party, strict=True) if not one.life])
    played, decided = len(endings), [ending for ending in endings if ending]
    wins, lengths = sum(won for won, _ in decided), Counter(number for _, number in decided)
    return Prospects(
        runs=played,
        won=Fraction(wins, played),
        lost=Fraction(len(decided) - wins, played),
        undecided=Fraction(played - len(decided), played),
        rounds=tuple((number, Fraction(lengths[number], played)) for number in sorted(lengths)),
        falls={who: Fraction(sum(who in run for run in fallen), played) for who in party},
        nobody_falls=Fraction(fallen.count([]), played),
    )
