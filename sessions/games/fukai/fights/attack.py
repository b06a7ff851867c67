"""An attack: a check on the weapon's attributes, then damage on the target's sheet."""

from dataclasses import replace
from functools import cached_property
from typing import Self

import msgspec
from django import forms
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from campaigns.values import needed, optional
from characters.models import Character
from rules import fukai
from rules.dice import Roller
from sessions.features.fights.health import usual_target
from sessions.frame.actions import shelves
from sessions.frame.journal.board import Board
from sessions.frame.journal.change_wording import target_gone
from sessions.frame.journal.facts import Facts, Luck, Who
from sessions.frame.journal.play import Play
from sessions.frame.journal.viewer import Viewer
from sessions.frame.requests.state import Request
from sessions.frame.requests.terms import Terms
from sessions.games.fukai.attempt_roll import AttemptRoll
from sessions.games.fukai.bonuses import worn_name
from sessions.games.fukai.check_fields import difficulty_field
from sessions.games.fukai.fights.order import Fight, initiatives
from sessions.games.fukai.terms import check_name, describe_difficulty
from sessions.games.fukai.throws import Checked, bare, use_sheet
from sessions.games.fukai.typed import sheet_of, tables_at

UNSEEN = "?"
"""Stands for a target that the reader may not know of."""


class Attacked(Checked, frozen=True, kw_only=True):
    kind = "fukai.attack"
    heading = pgettext_lazy("Fukai", "Attack")
    template = "sessions/fukai/entries/attack.html"

    target: Who | None = None
    damage: fukai.Damage | None = None
    armour_is_secret: bool = False
    """The target is a non-player character."""
    armour_withheld: bool = False
    lost: int | None = None
    """The PV that it really took, unless the target's sheet is a secret."""

    def restated(self, play: Play) -> Self:
        target = play.find(self.target.id if self.target else None)
        if target is None or target.is_npc or self.damage is None:
            return self
        before = sheet_of(target)
        lost = before.pv - fukai.harm(before, pv=self.damage.total).pv
        return msgspec.structs.replace(self, lost=lost)

    def unlanded(self) -> Self:
        return msgspec.structs.replace(self, lost=None)

    def follow(self, play: Play) -> None:
        """The armour that counts is the one worn at the blow, even if it is revealed later."""
        target = play.find(self.target.id if self.target else None)
        if target and self.damage:
            play.use(target, "pv")
            target.sheet = fukai.harm(sheet_of(target), pv=self.damage.total)

    def stale(self, board: Board) -> str:
        return target_gone(board, self.target) if self.damage else ""

    def has_consequences(self) -> bool:
        return bool(self.target and self.damage) or self.throw.costly

    def veiled(self) -> Self:
        throw, damage = self.throw.veiled(), self.damage
        if throw.non_player:
            throw = msgspec.structs.replace(throw, label="")
            damage = damage and replace(damage, die=bare(damage.die), modifiers=())
        if self.armour_is_secret:
            damage = damage and replace(damage, armour=0, total=damage.rolled)
        withheld = self.armour_is_secret and damage is not None
        return msgspec.structs.replace(self, throw=throw, damage=damage, armour_withheld=withheld)

    def luck(self) -> tuple[Luck, ...]:
        check, damage = self.throw.luck(self.who), self.damage
        extra = tuple((damage.die.sides, face) for face in damage.faces) if damage else ()
        return (replace(check, dice=check.dice + extra),)


class AttackRoll(AttemptRoll):
    name = "attack"
    title = pgettext_lazy("Fukai", "Attack")
    menu = 21
    shelf = shelves.FIGHT
    opening = "sessions/fukai/forms/attack.html"
    request_extra = ""
    rule = "fights"

    weapon = forms.ChoiceField(label=_("Weapon"), required=False, widget=forms.RadioSelect)
    target = forms.ChoiceField(label=_("Target"), required=False)
    difficulty = difficulty_field(_("Difficulty set by the GM"))
    keep_secret = forms.BooleanField(label=_("Keep the difficulty secret"), required=False)

    @classmethod
    def offered(cls, board: Board) -> bool:
        return bool(board.playable)

    @classmethod
    def describe(cls, terms: Terms) -> str:
        on = gettext("Attack on %(name)s") % {"name": terms["name"]} if terms["name"] else cls.title
        return " · ".join(filter(None, [str(on), describe_difficulty(terms)]))

    @classmethod
    def terms_seen_by(cls, viewer: Viewer, terms: Terms) -> Terms:
        """A target that has been hidden since takes its name and its initiative with it."""
        target = needed(terms, "target", str)
        return {"target": UNSEEN, "name": ""} if target and not viewer.known([target]) else terms

    @classmethod
    def obstacle(cls, board: Board, request: Request, character: Character) -> str:
        target = needed(request.terms, "target", str)
        if target and all(found.hidden for found in board.among([target])):
            return gettext("The target is no longer in the scene.")
        return super().obstacle(board, request, character)

    def answers(self, terms: Terms) -> bool:
        return terms["target"] == self.value("target")

    def candidates(self) -> list[Character]:
        self.board.keep_at_hand(initiatives(self.board))
        return super().candidates()

    def prepare_check(self) -> None:
        self.placed = initiatives(self.board)
        self._offer_weapons()
        self._offer_targets()
        if "faces" in self.fields and self.shows_odds:
            self.fields["faces"].help_text = gettext(
                "If you rolled on the table, type the two faces of the attack. "
                "On a hit add the damage die, twice on a critical."
            )
        if self.request or not self.board.is_gm:
            del self.fields["keep_secret"]
        if self.value("target") in self.placed:
            self.fields["difficulty"].help_text = gettext("Leave empty to use their initiative.")
            if not self.board.is_gm:
                del self.fields["difficulty"]

    def _offer_weapons(self) -> None:
        items = sorted(
            self.sheet.items.items(), key=lambda p: (p[1].broken, p[1].name, p[1].resistance, p[0])
        )
        arms = [(key, worn_name(item), item.weapon) for key, item in items if item.weapon]
        arms.append(("", gettext("Bare hands"), fukai.UNARMED))
        self.offer("weapon", [(key, f"{name} ({w.first} + {w.second})") for key, name, w in arms])
        self.initial["weapon"] = arms[0][0]
        if self._switched_attacker:
            self.replace_sent("weapon", arms[0][0])
        self.keep_choice("weapon", gettext("This character no longer has that weapon."))

    def _offer_targets(self) -> None:
        """The other camp comes first, and in it those who are in the fight."""
        me, placed = self.character, self.placed
        others = [character for character in self.board.at_hand if character != me]
        others.sort(key=lambda c: (c.is_npc == me.is_npc, c.public_id not in placed, c.hidden))
        foe = usual_target(self.board, (c for c in others if c.is_npc != me.is_npc))
        usual = foe.public_id if foe else ""
        if self._switched_attacker and self.given("target") == me.public_id:
            self.replace_sent("target", usual)
        nobody = gettext("Something with no sheet")
        self.offer_characters("target", others, label=self._target_label, nobody=nobody)
        self.initial["target"] = usual

    @property
    def _switched_attacker(self) -> bool:
        """A form that has just changed attacker starts again from their usual choices."""
        drawn_for = self.given("fitted").partition("|")[0]
        return bool(self.given("preview")) and drawn_for not in {"", self.character.public_id}

    def _target_label(self, character: Character) -> str:
        if character.public_id not in self.placed:
            return character.name
        total = self.placed[character.public_id]
        return gettext("%(name)s (initiative %(total)s)") % {"name": character.name, "total": total}

    @property
    def secret(self) -> bool:
        return super().secret or bool(self.value("keep_secret"))

    @property
    def weapon_key(self) -> str | None:
        """An answer in one tap names no weapon, and takes the one offered first."""
        unnamed = self.request and self.is_bound and "weapon" not in self.data
        return optional(self.initial, "weapon", str) if unnamed else self.value("weapon", str)

    @cached_property
    def to_reach(self) -> int | None:
        typed = self.value("difficulty", int)
        return self.placed.get(self.value("target", str, "")) if typed is None else typed

    def declared(self) -> fukai.Attempt:
        attempt = fukai.attack_attempt(self.sheet, self.weapon_key, 0)
        return replace(attempt, difficulty=self.to_reach)

    def clean(self) -> None:
        if self.to_reach is None and not self.errors:
            message = gettext(
                "This target has no initiative: type the difficulty that the GM sets."
            )
            self.add_error("difficulty", message)

    def roll(self, play: Play, roller: Roller) -> Facts:
        throw, weapon = self.throw(play, roller), self.weapon_key
        target = play.find(self.value("target", str))
        label = self.sheet.items[weapon].name if weapon else ""
        throw = msgspec.structs.replace(throw, label=label)
        if target and self.value("difficulty") is None and (fight := play.one(Fight)):
            play.use(fight, f"totals/{target.public_id}")
            name = check_name(fukai.INITIATIVE, tables_at(play))
            throw = msgspec.structs.replace(throw, difficulty_name=name)
        elif self.request:
            name = needed(self.terms, "difficulty_name", str)
            throw = msgspec.structs.replace(throw, difficulty_name=name)
        outcome = throw.result.outcome
        damage = None
        if outcome and outcome.succeeded:
            # Under a secret difficulty, asking for a real damage die would tell a hit for free.
            source = roller if self.shows_odds else play.roller
            damage = self._damage(play, weapon, target, outcome, source)
        return Attacked(
            who=self.who,
            throw=throw,
            target=Who.of(target) if target else None,
            damage=damage,
            armour_is_secret=bool(target and target.is_npc),
        )

    def _damage(
        self, play: Play, weapon: str | None, target: Character | None, outcome: str, roller: Roller
    ) -> fukai.Damage:
        armour = fukai.armour_of(sheet_of(target)) if target else 0
        damage = fukai.damage(self.sheet, weapon, outcome, armour, tables_at(play), roller=roller)
        use_sheet(play, self.character, [damage.die], damage.modifiers)
        if target:
            worn = (f"items/{key}" for key, item in sheet_of(target).items.items() if item.armour)
            play.use(target, "natural_armour", *worn)
        return damage
