"""Playing one journey over and over, fast.

No rule is restated here. A journey meets few distinct situations, so each is put to the real
rules once, and their answer is remembered.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache, partial
from typing import NamedTuple

from rules.dice import Roller
from rules.fukai.attempts import plan
from rules.fukai.checks import Outcome, outcome_of
from rules.fukai.condition import choose_for, lift_condition, set_condition, wake
from rules.fukai.days import inn_bill, rest
from rules.fukai.gear import Bag
from rules.fukai.guards import row
from rules.fukai.journey import ROLE_OF_STEP, Journey, Step, day_difficulty
from rules.fukai.roles import everyone_has_bedding, role_needs, step_attempt
from rules.fukai.sheet import Party, Sheet
from rules.fukai.ships import Ship
from rules.fukai.tables import Tables
from rules.fukai.travel import camp_recovery, march_loss, next_orientation_bonus


@dataclass(frozen=True, eq=False)
class _Form:
    """A traveller apart from their PV. Compared by identity, which makes it a cheap key."""

    who: str
    sheet: Sheet


@dataclass(frozen=True, eq=False)
class _Place:
    position: Fraction
    difficulty: int
    in_town: bool
    last: bool


class Run(NamedTuple):
    """The day of arrival, if it comes in time; each traveller's lowest PV; what inns cost."""

    day: int | None
    lowest: list[int]
    inn_coins: int


class Simulation:
    """Starts from a journey at dawn."""

    def __init__(
        self, journey: Journey, party: Party, bag: Bag, tables: Tables, ship: Ship | None = None
    ) -> None:
        self.travellers = sorted(party)
        self._journey = replace(journey, bedding=everyone_has_bedding(journey, party, bag, ship))
        self._tables, self._ship = tables, ship
        self._road = journey.road
        self._pace = row(tables.transports, journey.transport, "transport").pace
        self._bill = inn_bill(party, tables)
        self._coins = bag.coins + sum(sheet.coins for sheet in party.values())
        self._needs = {who: role_needs(journey, who, tables) for who in party}
        self._roles = [
            (step, self.travellers.index(journey.roles.holder(role)))
            for step, role in ROLE_OF_STEP.items()
        ]
        self._forms: dict[object, _Form] = {}
        self._place = cache(self._find_place)
        self._move = cache(self._find_move)
        self._throw = cache(self._find_throw)
        self._morning = cache(self._find_morning)
        self._lifted = cache(self._find_lifted)
        self._night = cache(self._find_night)
        self._loss = cache(partial(march_loss, round_up=tables.round_up))
        self._recovery = cache(camp_recovery)
        self._party = [self._form(who, wake(party[who])) for who in self.travellers]
        self._start = replace(
            self._place(journey.position), difficulty=day_difficulty(journey, tables)
        )

    @property
    def moves(self) -> int:
        """How many distinct days' moves have been worked out: the slow part of a long road."""
        return self._move.cache_info().currsize

    def play(self, roller: Roller, max_days: int) -> Run:
        face, (orientation, march, camp) = roller.face, self._roles
        forms, place, coins = self._party, self._start, self._coins
        lost = self._journey.orientation_bonus
        lowest = pvs = [form.sheet.pv for form in forms]
        maxima = [form.sheet.max_pv for form in forms]
        for day in range(1, max_days + 1):
            forms = [self._wake(form, face) for form in forms]
            difficulty = place.difficulty
            place, lost = self._move(place, self._roll(orientation, forms, difficulty, lost, face))
            outcome = self._roll(march, forms, difficulty, 0, face)
            pvs = [pv - self._loss(pv, outcome) for pv in pvs]
            lowest = list(map(min, lowest, pvs))
            lodged = place.in_town and coins >= self._bill
            coins -= self._bill * lodged
            if place.last:
                return Run(day, lowest, self._coins - coins)
            if outcome is Outcome.CRITICAL:
                forms = list(map(self._lifted, forms))
            outcome = Outcome.SUCCESS if lodged else self._roll(camp, forms, difficulty, 0, face)
            pools = zip(pvs, maxima, strict=True)
            pvs = [self._recovery(pv, top, 0, 0, outcome).pv for pv, top in pools]
            forms = [self._night(form, outcome) for form in forms]
        return Run(None, lowest, self._coins - coins)

    def _wake(self, form: _Form, face: Callable[[int], int]) -> _Form:
        (first, second), bonus = self._throw(form, Step.CONDITION, 0)
        return self._morning(form, face(first) + face(second) + bonus)

    def _roll(
        self,
        role: tuple[Step, int],
        forms: list[_Form],
        difficulty: int,
        lost: int,
        face: Callable[[int], int],
    ) -> Outcome:
        dice, bonus = self._throw(forms[role[1]], role[0], lost)
        outcome = outcome_of(dice, difficulty, bonus, (face(dice[0]), face(dice[1])))
        assert outcome is not None
        return outcome

    def _form(self, who: str, sheet: Sheet) -> _Form:
        # These are all that a day changes on a sheet, apart from its pools and purse.
        statuses, effects = frozenset(sheet.statuses.items()), frozenset(sheet.effects)
        key = (who, statuses, effects, sheet.condition, sheet.raised, sheet.next_condition)
        return self._forms.setdefault(key, _Form(who, sheet))

    def _chosen(self, form: _Form, sheet: Sheet) -> _Form:
        return self._form(form.who, choose_for(sheet, self._needs[form.who], self._tables))

    def _find_throw(self, form: _Form, step: Step, lost: int) -> tuple[tuple[int, ...], int]:
        journey = replace(self._journey, step=step, orientation_bonus=lost)
        attempt = step_attempt(
            journey, {form.who: form.sheet}, form.who, self._tables, ship=self._ship
        )
        planned = plan(form.sheet, attempt, self._tables)
        return planned.sides, planned.bonus

    def _find_morning(self, form: _Form, total: int) -> _Form:
        return self._chosen(form, set_condition(form.sheet, total, self._tables)[0])

    def _find_lifted(self, form: _Form) -> _Form:
        return self._chosen(form, lift_condition(form.sheet, self._tables)[0])

    def _find_night(self, form: _Form, outcome: Outcome) -> _Form:
        return self._form(form.who, rest(form.sheet, outcome))

    def _find_place(self, position: Fraction) -> _Place:
        road = self._road
        there = replace(self._journey, landscape=road.landscape(position), difficulty=None)
        difficulty = day_difficulty(there, self._tables)
        return _Place(position, difficulty, road.is_town(position), position == road.ends[-1])

    def _find_move(self, place: _Place, outcome: Outcome) -> tuple[_Place, int]:
        position = self._road.advance(place.position, self._pace, outcome, self._tables)
        return self._place(position), next_orientation_bonus(outcome)
