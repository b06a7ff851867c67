"""Close combat and shots: what the attacker chose, its odds, and its dice."""

import dataclasses
from typing import Self

from django.utils.translation import gettext
from msgspec.structs import replace

from characters.models import Character
from rules import reves
from rules.arguments import thrown
from rules.dice import Scripted
from rules.reves import Fighter
from rules.reves.checks import DICE, Stake
from sessions.frame.journal.board import Board
from sessions.frame.journal.facts import Facts, Who
from sessions.frame.journal.play import Play
from sessions.games.reves.attack_damage import Attacked, Blow
from sessions.games.reves.challenges import Bout, Hand
from sessions.games.reves.roll_form import Chance
from sessions.games.reves.scene import scene_of, use_scene
from sessions.games.reves.throws import Throw
from sessions.games.reves.typed import sheet_of, tables_at

DODGE = "dodge"
# Takes the place of a target whose sheet the attacker may not read.
ANYONE = reves.quick_sheet()


class AttackBout(Bout, frozen=True, kw_only=True):
    def engage(
        self, board: Board, attacker: reves.Sheet, defender: reves.Sheet, *, dodge: bool = False
    ) -> reves.Engagement:
        raise NotImplementedError

    def _fight(
        self, board: Board, first: Character, second: Character, reply: str
    ) -> reves.Engagement:
        dodge = reply == DODGE and not sheet_of(second).out_of_action
        fight = self.engage(board, sheet_of(first), sheet_of(second), dodge=dodge)
        kept = self.stake if fight.attacker else None
        return dataclasses.replace(fight, attacker=kept) if kept else fight

    def check(self, board: Board, first: Character, second: Character | None) -> None:
        self.engage(board, sheet_of(first), sheet_of(second) if second else ANYONE)

    def aim(self, board: Board, first: Character) -> Stake | None:
        return self.engage(board, sheet_of(first), ANYONE).attacker

    def chances(
        self, board: Board, first: Character, second: Character, reply: str
    ) -> list[Chance]:
        fight = self._fight(board, first, second, reply)
        odds, hits = reves.attack_odds(fight), gettext("%(name)s hits")
        chances = [
            Chance(hits % {"name": first.name}, odds[Fighter.DEFENDER]),
            Chance(gettext("No hit"), odds[None]),
        ]
        if fight.riposte:
            chances.append(Chance(hits % {"name": second.name}, odds[Fighter.ATTACKER]))
        return chances

    def settle(self, play: Play, first: Hand, second: Hand, reply: str) -> Facts:
        hands = {Fighter.ATTACKER: first, Fighter.DEFENDER: second}
        fight = self._fight(play, first.character, second.character, reply)
        order = reves.dice_order(fight)
        faces = {side: thrown(hands[side].roller, DICE) for side in Fighter if side in order}
        attack = reves.roll_attack(fight, roller=Scripted(f for s in order for f in faces[s]))
        use_scene(play)
        for hand in hands.values():
            play.use(hand.character, "health", "advantages")
        blow = None
        if attack.victim:
            striker, victim = hands[attack.victim.other], hands[attack.victim]
            blow = Blow.of(attack, striker.character, victim.character, tables_at(play))
        ranged = fight.weapon is reves.Weapon.RANGED
        return Attacked(
            who=Who.of(first.character),
            target=Who.of(second.character),
            ranged=ranged,
            dodged=attack.dodged,
            throws=(
                *_throw(play, first, attack.attacker, "perception" if ranged else "agility"),
                *_throw(play, second, attack.defender, "agility"),
            ),
            effect=attack.effect,
            perfect_tie=attack.perfect_tie,
            blow=blow,
        )


def _throw(play: Play, hand: Hand, check: reves.Check | None, trait: str) -> list[Throw]:
    return [hand.throw(play, check, trait)] if check else []


def _disarmed(attacker: Character, weapon: reves.Weapon | None) -> str:
    if weapon is None or weapon in reves.usable_weapons(sheet_of(attacker)):
        return ""
    return gettext("%(name)s no longer has the weapon.") % {"name": attacker.name}


class ContactBout(AttackBout, frozen=True, kw_only=True):
    weapon: reves.Weapon | None = None
    bare_hands: bool = False
    """All that the first release kept of the weapon."""

    def announced(self) -> Self:
        return replace(super().announced(), weapon=None, bare_hands=False)

    def lapse(self, first: Character) -> str:
        return _disarmed(first, self.weapon)

    def words(self) -> str:
        return gettext("%(name)s attacks in close combat") % {"name": self.challenger.name}

    def engage(
        self, board: Board, attacker: reves.Sheet, defender: reves.Sheet, *, dodge: bool = False
    ) -> reves.Engagement:
        weapon = reves.Weapon.BARE_HANDS if self.bare_hands else self.weapon
        if defender.out_of_action:
            return reves.unopposed(attacker, weapon=weapon, tables=tables_at(board))
        return reves.contact(
            attacker,
            defender,
            weapon=weapon,
            dodge=dodge,
            scene=scene_of(board),
            tables=tables_at(board),
        )


class ShotBout(AttackBout, frozen=True, kw_only=True):
    target: str
    light: int

    def lapse(self, first: Character) -> str:
        return _disarmed(first, reves.Weapon.RANGED)

    def words(self) -> str:
        return gettext("%(name)s takes aim") % {"name": self.challenger.name}

    def engage(
        self, board: Board, attacker: reves.Sheet, defender: reves.Sheet, *, dodge: bool = False
    ) -> reves.Engagement:
        return reves.ranged(
            attacker,
            defender,
            target=self.target,
            light=self.light,
            dodge=dodge,
            scene=scene_of(board),
            tables=tables_at(board),
        )
