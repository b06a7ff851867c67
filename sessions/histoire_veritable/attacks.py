"""An attack: one roll, and its damage on the right sheet."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any, Self

from django import forms
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from characters.models import Character
from rules import histoire_veritable as hv
from rules.dice import Roller
from sessions import shelves
from sessions.actions.base import named
from sessions.histoire_veritable.backfires import open_backfire
from sessions.histoire_veritable.health import use_health
from sessions.histoire_veritable.rolls import Graded, Rolled, ScoreRoll, with_difficulty
from sessions.journal.board import Board
from sessions.journal.facts import Facts, Who
from sessions.journal.play import Play
from sessions.journal.visibility import reads_sheet
from sessions.requests.asking import Ask

NO_SHEET = ":none"


class Attacked(Rolled, frozen=True, kw_only=True):
    """`label` names the weapon. Armour is left out: it counts when the blow lands."""

    kind = "histoire_veritable.attack"
    heading = pgettext_lazy("Histoire Véritable", "Attack")
    template = "histoire_veritable/entries/attack.html"

    target: Who | None
    attack: hv.Attack | None

    def veiled(self) -> Self:
        veiled = super().veiled()
        return veiled if veiled.check else replace(veiled, attack=None)

    @property
    def victim(self) -> Who | None:
        if self.success:
            return self.target
        return self.who if self.attack and self.attack.backfires else None

    def has_consequences(self) -> bool:
        return self.victim is not None

    def land(self, play: Play) -> None:
        hurt = play.find(self.victim.id) if self.victim else None
        if self.attack is None or hurt is None:
            return
        # A blow touches one sheet only, so the other may be missing.
        before = hurt.sheet
        after = hv.land_attack(self.attack, before, before, tables=play.tables)
        hurt.sheet = after.target if self.success else after.attacker
        use_health(play, hurt)
        if self.success:
            play.use(hurt, "armour")
        else:
            open_backfire(play, hurt, before, self.attack.self_damage)


def targets(board: Board) -> list[Character]:
    """Non-player characters first. The dead are left out, for those who can know it."""
    standing = (c for c in board.characters if not (reads_sheet(board.seat, c) and c.sheet.dead))
    return sorted(standing, key=lambda character: not character.is_npc)


class Attack(ScoreRoll):
    name = "attack"
    title = pgettext_lazy("Histoire Véritable action", "Attack")
    menu = 20
    shelf = shelves.FIGHT
    body = "histoire_veritable/forms/attack.html"

    weapon = forms.ChoiceField(label=pgettext_lazy("Histoire Véritable", "Weapon"))
    target = forms.ChoiceField(
        label=_("Against whom?"),
        widget=forms.RadioSelect,
        error_messages={"invalid_choice": _("This character is not available.")},
    )

    @classmethod
    def offered(cls, board: Board) -> bool:
        return bool(board.playable)

    def prepare(self) -> None:
        super().prepare()
        weapons: Mapping[str, hv.Weapon] = self.board.tables.weapons
        usable = hv.usable_weapons(self.character.sheet, self.board.tables)
        groups = (
            (gettext("At hand"), usable),
            (gettext("Picked up in the scene"), [key for key in weapons if key not in usable]),
        )
        choices = ((group, [(key, weapons[key].name) for key in keys]) for group, keys in groups)
        self.offer("weapon", (group for group in choices if group[1]))
        self.default("weapon", max(usable or weapons, key=lambda key: weapons[key].multiplier))
        others = (c for c in targets(self.board) if c is not self.character)
        self.offer("target", [*named(others), (NO_SHEET, gettext("Someone without a sheet"))])

    @classmethod
    def describe(cls, terms: Mapping[str, Any]) -> str:
        if "target" not in terms:
            return with_difficulty([gettext("An attack")], terms)
        return with_difficulty([gettext("An attack on %(label)s") % terms], terms)

    @classmethod
    def ready(cls, terms: Mapping[str, Any]) -> bool:
        """The weapon is always the player's choice."""
        return False

    def score(self) -> int | None:
        weapon = self.value("weapon")
        return hv.attack_score(self.character.sheet, weapon, self.board.tables) if weapon else None

    def armour(self) -> int | None:
        """The target's protection, if this reader may know it."""
        board = self.board
        for character in board.characters:
            if character.public_id == self.value("target") and reads_sheet(board.seat, character):
                return hv.protection(character.sheet, board.tables)
        return None

    def damage_odds(self) -> dict[int, Fraction]:
        sheet, weapon = self.character.sheet, self.value("weapon")
        return hv.damage_odds(sheet, weapon, self.modifier, self.armour() or 0, self.board.tables)

    def roll(self, play: Play, roller: Roller) -> Facts:
        weapon, target = self.value("weapon"), None
        if self.value("target") != NO_SHEET:
            target = Who.of(play.character(self.value("target"), play.characters))
            play.depend_on(f"{target.id}/removed")
        attack = hv.roll_attack(
            self.character.sheet, weapon, self.modifier, roller=roller, tables=play.tables
        )
        self.use_skill(play, attack.skill)
        play.use(self.character, "conscious", "dead")
        label = play.tables.weapon(weapon).name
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
        self.targets = dict(named(c for c in targets(self.board) if not c.hidden))
        self.offer("target", [("", gettext("The player chooses")), *self.targets.items()])
        self.initial["characters"] = []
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
