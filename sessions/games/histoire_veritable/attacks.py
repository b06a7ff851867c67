"""Making an attack, and asking for one."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from django import forms
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from characters.histoire_veritable.reasons import REASONS
from characters.models import Character
from rules import histoire_veritable as hv
from rules.dice import Roller
from sessions.frame.actions import shelves
from sessions.frame.actions.base import named
from sessions.frame.journal.board import Board
from sessions.frame.journal.facts import Facts, Who
from sessions.frame.journal.play import Play
from sessions.frame.journal.visibility import reads_sheet
from sessions.frame.requests.asking import Ask
from sessions.frame.requests.state import Request
from sessions.games.histoire_veritable.attack_damage import Attacked
from sessions.games.histoire_veritable.choices import overwrite
from sessions.games.histoire_veritable.rolls import Graded, ScoreRoll, with_difficulty
from sessions.games.histoire_veritable.typed import sheet_of, tables_at

NO_SHEET = ":none"


def targets(board: Board) -> list[Character]:
    """Non-player characters first. The dead are left out, for those who can know it."""
    standing = (c for c in board.at_hand if not (reads_sheet(board.seat, c) and sheet_of(c).dead))
    return sorted(standing, key=lambda character: not character.is_npc)


def out_of_reach(board: Board, target_id: str) -> str:
    """Why a requested attack has lost its target. Players learn no more than their sheets tell."""
    target = board.find(target_id)
    if target and not (target.retired or target.hidden or sheet_of(target).dead):
        return ""
    if target is None or not reads_sheet(board.seat, target):
        return gettext("The target is no longer there to be attacked.")
    if sheet_of(target).dead:
        sentence = gettext("%(name)s, the target, is dead.")
    elif target.retired:
        sentence = gettext("%(name)s, the target, has retired.")
    else:
        sentence = gettext("%(name)s, the target, is hidden from the players.")
    return sentence % {"name": target.name}


class Attack(ScoreRoll):
    name = "attack"
    title = pgettext_lazy("Histoire Véritable action", "Attack")
    menu = 20
    shelf = shelves.FIGHT
    body = "histoire_veritable/forms/attack.html"

    weapon = forms.ChoiceField(label=pgettext_lazy("Histoire Véritable", "Weapon"))
    target = forms.ChoiceField(label=_("Against whom?"), widget=forms.RadioSelect)

    @classmethod
    def offered(cls, board: Board) -> bool:
        return bool(board.standing(board.playable))

    def prepare(self) -> None:
        super().prepare()
        self._offer_weapons()
        self._offer_targets()

    def _offer_weapons(self) -> None:
        weapons: Mapping[str, hv.Weapon] = tables_at(self.board).weapons
        usable = hv.usable_weapons(sheet_of(self.character), tables_at(self.board))
        groups = (
            (gettext("At hand"), usable),
            (gettext("Picked up in the scene"), [key for key in weapons if key not in usable]),
        )
        choices = ((group, [(key, weapons[key].name) for key in keys]) for group, keys in groups)
        self.offer("weapon", (group for group in choices if group[1]))
        best = max(usable or weapons, key=lambda key: weapons[key].multiplier)
        self.default("weapon", best)
        self._leave_the_last_characters_weapon(best)
        self.keep_choice("weapon", str(REASONS["unknown_weapon"]))

    def _leave_the_last_characters_weapon(self, best: str) -> None:
        """`armed` tells whom the form was last drawn for, and with which weapon."""
        character = self.character.public_id
        holder, _space, held = self.carry("armed").partition(" ")
        if holder != character and held and held == self.given("weapon"):
            overwrite(self, "weapon", best)
        overwrite(self, "armed", f"{character} {self.value('weapon')}")
        # A browser keeps what was picked in a list for as long as the list keeps its id.
        self.fields["weapon"].widget.attrs["id"] = f"{self.place}-{self.name}-weapon-{character}"

    def _offer_targets(self) -> None:
        others = (c for c in targets(self.board) if c is not self.character)
        self.offer("target", [*named(others), (NO_SHEET, gettext("Someone without a sheet"))])
        if self.given("target") == self.character.public_id:
            overwrite(self, "target", "")
        self.keep_choice("target", gettext("This character is not available."))
        for request in reversed(self.board.all(Request)):
            asked = request.action == self.name and request.awaits(self.character.public_id)
            if asked and not self.obstacle(self.board, request, self.character):
                self.initial["target"] = request.terms.get("target")

    @classmethod
    def describe(cls, terms: Mapping[str, Any]) -> str:
        if "target" not in terms:
            return with_difficulty([gettext("An attack")], terms)
        return with_difficulty([gettext("An attack on %(label)s") % terms], terms)

    @classmethod
    def ready(cls, terms: Mapping[str, Any]) -> bool:
        """The weapon is always the player's choice."""
        return False

    @classmethod
    def obstacle(cls, board: Board, request: Request, character: Character) -> str:
        target = request.terms.get("target")
        lost = out_of_reach(board, target) if target else ""
        return lost or super().obstacle(board, request, character)

    def answers(self, terms: Mapping[str, Any]) -> bool:
        return "target" not in terms or bool(terms["target"] == self.value("target"))

    def score(self) -> int | None:
        weapon = self.value("weapon")
        return (
            hv.attack_score(sheet_of(self.character), weapon, tables_at(self.board))
            if weapon
            else None
        )

    def armour(self) -> int | None:
        """The target's protection, if this reader may know it."""
        target = self.board.readable(self.value("target"))
        return hv.protection(sheet_of(target), tables_at(self.board)) if target else None

    def damage_odds(self) -> dict[int, Fraction]:
        sheet, weapon = sheet_of(self.character), self.value("weapon")
        return hv.damage_odds(
            sheet, weapon, self.modifier, self.armour() or 0, tables_at(self.board)
        )

    def roll(self, play: Play, roller: Roller) -> Facts:
        weapon, target = self.value("weapon"), None
        if self.value("target") != NO_SHEET:
            target = Who.of(play.character(self.value("target"), play.at_hand))
            play.depend_on(f"{target.id}/removed")
        attack = hv.roll_attack(
            sheet_of(self.character), weapon, self.modifier, roller=roller, tables=tables_at(play)
        )
        self.use_skill(play, attack.skill)
        label = tables_at(play).weapon(weapon).name
        return Attacked(label=label, target=target, attack=attack, **self.throw(attack.check))


class AskAttack(Graded, Ask):
    name = "ask-attack"
    title = _("Ask for an attack")
    answer = Attack
    menu = 25
    shelf = shelves.FIGHT

    target = forms.ChoiceField(label=_("Against whom?"), required=False)

    def prepare(self) -> None:
        super().prepare()
        shown = [c for c in targets(self.board) if not c.hidden]
        self.targets = dict(named(shown))
        self.offer_characters("target", shown, nobody=gettext("The player chooses"))
        self.initial.update(characters=[], target="")
        self.order_fields(["characters", "target"])

    def clean_target(self) -> str:
        target: str = self.cleaned_data["target"]
        if target in (self.value("characters") or []):
            raise forms.ValidationError(gettext("The target cannot be one of the attackers."))
        return target

    def terms(self) -> dict[str, Any]:
        target = self.value("target")
        aimed = {"target": target, "label": self.targets[target]} if target else {}
        return {"difficulty": self.grade, **aimed}
