"""Fights between characters: the roll, then what it does to the sheets."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

from rules.arguments import thrown
from rules.dice import Roller, face_odds
from rules.reves.checks import Check, judge_check
from rules.reves.duels import Effect, blow_effect, judge_duel, judge_evasion
from rules.reves.engagement import Engagement
from rules.reves.health import Wound, wound
from rules.reves.sheet import Sheet
from rules.reves.tables import STOCK, Tables, Weapon


class Fighter(StrEnum):
    ATTACKER = "attacker"
    DEFENDER = "defender"

    @property
    def other(self) -> "Fighter":
        return Fighter.DEFENDER if self is Fighter.ATTACKER else Fighter.ATTACKER


@dataclass(frozen=True)
class Attack:
    """An attack rolled but not landed. `weapon` deals `damage` to `victim`, before protection."""

    effect: Effect
    weapon: Weapon
    damage: int = 0
    victim: Fighter | None = None
    attacker: Check | None = None
    defender: Check | None = None
    winner: Fighter | None = None
    dodged: bool = False

    @property
    def perfect_tie(self) -> bool:
        return self.defender is not None and self.winner is None


def _judge(fight: Engagement, faces: tuple[int, ...]) -> Attack:
    if fight.attacker is None:
        return Attack(Effect.HIT, fight.weapon, fight.damage, Fighter.DEFENDER)
    if fight.defender is None:
        return _unopposed(fight, judge_check(fight.attacker, faces))
    if fight.riposte is None:
        dodger = judge_check(fight.defender, faces[:2])
        return _dodge(fight, judge_check(fight.attacker, faces[2:]), dodger)
    ours, theirs = judge_check(fight.attacker, faces[:2]), judge_check(fight.defender, faces[2:])
    return _exchange(fight, fight.riposte, ours, theirs)


def _unopposed(fight: Engagement, aim: Check) -> Attack:
    if not aim.success:
        return Attack(Effect.MISSED, fight.weapon, attacker=aim)
    return Attack(Effect.HIT, fight.weapon, fight.damage, Fighter.DEFENDER, aim)


def _dodge(fight: Engagement, ours: Check, theirs: Check) -> Attack:
    opposition = judge_duel(theirs, ours)
    effect = judge_evasion(opposition)
    winner = {0: Fighter.DEFENDER, 1: Fighter.ATTACKER, None: None}[opposition.winner]
    victim = Fighter.DEFENDER if effect.lands else None
    levels = effect.levels(fight.damage)
    return Attack(effect, fight.weapon, levels, victim, ours, theirs, winner, dodged=True)


def _exchange(fight: Engagement, riposte: tuple[Weapon, int], ours: Check, theirs: Check) -> Attack:
    opposition = judge_duel(ours, theirs)
    if opposition.perfect_tie:
        return Attack(Effect.MISSED, fight.weapon, attacker=ours, defender=theirs)
    if opposition.winner == 0:
        effect, (weapon, full) = blow_effect(ours, theirs), (fight.weapon, fight.damage)
        winner, loser = Fighter.ATTACKER, Fighter.DEFENDER
    else:
        effect, (weapon, full) = blow_effect(theirs, ours), riposte
        winner, loser = Fighter.DEFENDER, Fighter.ATTACKER
    victim = loser if effect.lands else None
    return Attack(effect, weapon, effect.levels(full), victim, ours, theirs, winner)


def dice_order(fight: Engagement) -> tuple[Fighter, ...]:
    """Who throws 2d6, in the order that `roll_attack` reads them."""
    if fight.defender is None:
        return (Fighter.ATTACKER,) if fight.attacker else ()
    return tuple(Fighter) if fight.riposte else (Fighter.DEFENDER, Fighter.ATTACKER)


def roll_attack(fight: Engagement, *, roller: Roller) -> Attack:
    """The attacker's dice come first, unless the defender dodges: an evader always rolls first."""
    return _judge(fight, thrown(roller, fight.dice))


def _victim(fight: Engagement, faces: tuple[int, ...]) -> Fighter | None:
    return _judge(fight, faces).victim


def attack_odds(fight: Engagement) -> dict[Fighter | None, Fraction]:
    """The chance that the defender is hit, that the attacker is, and that nobody is (`None`)."""
    chances = face_odds(fight.dice, _victim, fight)
    return {who: chances.get(who, Fraction(0)) for who in (*Fighter, None)}


@dataclass(frozen=True)
class Aftermath:
    """Both sheets after an attack, and the victim's wound if there is one."""

    attack: Attack
    attacker: Sheet
    defender: Sheet
    wound: Wound | None = None


def land_attack(
    rolled: Attack, attacker: Sheet, defender: Sheet, tables: Tables = STOCK
) -> Aftermath:
    """Apply a roll to the sheets as they stand, with the victim's protection."""
    if rolled.victim is Fighter.DEFENDER:
        hurt, dealt = wound(defender, rolled.damage, tables=tables)
        return Aftermath(rolled, attacker, hurt, dealt)
    if rolled.victim is Fighter.ATTACKER:
        hurt, dealt = wound(attacker, rolled.damage, tables=tables)
        return Aftermath(rolled, hurt, defender, dealt)
    return Aftermath(rolled, attacker, defender)
