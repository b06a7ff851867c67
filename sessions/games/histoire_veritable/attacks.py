"""Making an attack, and asking for one."""

from collections.abc import Iterator
from fractions import Fraction

from django import forms
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from campaigns.values import Values, optional
from characters.histoire_veritable.reasons import REASONS
from characters.models import Character
from rules import histoire_veritable as hv
from rules.dice import Roller
from sessions.features.fights.game_rules import FightRules, fighters_of
from sessions.features.fights.health import usual_target
from sessions.frame.actions import shelves
from sessions.frame.actions.base import named
from sessions.frame.actions.rolling import Roll
from sessions.frame.journal.board import Board
from sessions.frame.journal.facts import Facts, Who
from sessions.frame.journal.play import Play
from sessions.frame.journal.viewer import Viewer
from sessions.frame.journal.visibility import reads_sheet
from sessions.frame.requests.asking import Ask
from sessions.frame.requests.state import Request
from sessions.frame.requests.terms import Terms
from sessions.games.histoire_veritable.attack_damage import Attacked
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
    body = "sessions/histoire_veritable/forms/attack.html"

    weapon = forms.ChoiceField(label=pgettext_lazy("Histoire Véritable", "Weapon"))
    target = forms.ChoiceField(label=_("Against whom?"), widget=forms.RadioSelect)

    @classmethod
    def offered(cls, board: Board) -> bool:
        """The GM may have someone standing who is not at hand."""
        with board.calmly():
            standing = not all(map(board.fallen, board.playable))
        return standing or (board.is_gm and board.cut_short)

    def prepare(self) -> None:
        super().prepare()
        self._offer_weapons()
        self._offer_targets()

    def _offer_weapons(self) -> None:
        weapons = tables_at(self.board).weapons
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
            self.overwrite("weapon", best)
        self.overwrite("armed", f"{character} {self.value('weapon')}")
        # A browser keeps what was picked in a list for as long as the list keeps its id.
        self.fields["weapon"].widget.attrs["id"] = f"{self.place}-{self.name}-weapon-{character}"

    def _offer_targets(self) -> None:
        asked = [optional(request.terms, "target", str, "") for request in self._requests()]
        fighters = fighters_of(self.board)
        self.board.keep_at_hand([*asked, *(fighter.public_id for fighter in fighters)])
        others = (c for c in targets(self.board) if c is not self.character)
        self.offer("target", [*named(others), (NO_SHEET, gettext("Someone without a sheet"))])
        if self.given("target") == self.character.public_id:
            self.overwrite("target", "")
        self.keep_choice("target", gettext("This character is not available."))
        foe = usual_target(self.board, (c for c in fighters if c.is_npc != self.character.is_npc))
        self.initial["target"] = asked[0] if asked else foe.public_id if foe else None

    def _requests(self) -> Iterator[Request]:
        """The attacks that this character is asked for and can make, oldest first."""
        for request in self.board.all(Request):
            asked = request.action == self.name and request.awaits(self.character.public_id)
            if asked and not self.obstacle(self.board, request, self.character):
                yield request

    @classmethod
    def describe(cls, terms: Terms) -> str:
        if "label" not in terms:
            return with_difficulty([gettext("An attack")], terms)
        return with_difficulty([gettext("An attack on %(label)s") % terms], terms)

    @classmethod
    def terms_seen_by(cls, viewer: Viewer, terms: Terms) -> Terms:
        """A target who has been hidden since is no longer named."""
        if viewer.known([optional(terms, "target", str, "")]):
            return terms
        return {name: value for name, value in terms.items() if name != "label"}

    @classmethod
    def ready(cls, terms: Terms) -> bool:
        """The weapon is always the player's choice."""
        return False

    @classmethod
    def obstacle(cls, board: Board, request: Request, character: Character) -> str:
        target = optional(request.terms, "target", str)
        lost = out_of_reach(board, target) if target else ""
        return lost or super().obstacle(board, request, character)

    def answers(self, terms: Terms) -> bool:
        return "target" not in terms or bool(terms["target"] == self.value("target"))

    def score(self) -> int | None:
        sheet, weapon = sheet_of(self.character), self.value("weapon", str)
        return hv.attack_score(sheet, weapon, tables_at(self.board)) if weapon else None

    def armour(self) -> int | None:
        """The target's protection, if this reader may know it."""
        target = self.board.readable(self.value("target", str, ""))
        return hv.protection(sheet_of(target), tables_at(self.board)) if target else None

    def damage_odds(self) -> dict[int, Fraction]:
        sheet, weapon = sheet_of(self.character), self.value("weapon", str, "")
        return hv.damage_odds(
            sheet, weapon, self.modifier, self.armour() or 0, tables_at(self.board)
        )

    def roll(self, play: Play, roller: Roller) -> Facts:
        weapon, aimed, target = self.needed("weapon", str), self.needed("target", str), None
        if aimed != NO_SHEET:
            target = Who.of(play.character(aimed, play.among([aimed])))
            play.depend_on(f"{target.id}/removed")
        attack = hv.roll_attack(
            sheet_of(self.character), weapon, self.modifier, roller=roller, tables=tables_at(play)
        )
        self.use_skill(play, attack.skill)
        label = tables_at(play).weapon(weapon).name
        return Attacked(target=target, attack=attack, **self.throw(label, attack.check))


class Fights(FightRules):
    """The game has no initiative, so the GM sets the order."""

    def attacks(self, character: Character) -> list[type[Roll]]:
        return [Attack]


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

    def after_prepare(self) -> None:
        super().after_prepare()
        # All those at hand may be dead, and the target one of the others.
        self.searchable = self.board.cut_short

    def clean_target(self) -> str:
        target: str = self.cleaned_data["target"]
        if target in self.several("characters", str):
            raise forms.ValidationError(gettext("The target cannot be one of the attackers."))
        return target

    def terms(self) -> Values:
        target = self.value("target", str)
        aimed = {"target": target, "label": self.targets[target]} if target else {}
        return {"difficulty": self.grade, **aimed}
