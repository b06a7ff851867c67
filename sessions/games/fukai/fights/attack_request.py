"""The GM asks for an attack, and so sets its target and what it must reach."""

from django import forms
from django.db.models import Q
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.values import Values
from rules import fukai
from sessions.features.cast import widen_cast
from sessions.features.fights.health import usual_target
from sessions.frame.actions import shelves
from sessions.frame.journal.board import Board
from sessions.frame.requests.asking import Ask
from sessions.games.fukai.check_fields import difficulty_field
from sessions.games.fukai.fights.attack import AttackRoll
from sessions.games.fukai.fights.order import initiatives
from sessions.games.fukai.terms import check_name, difficulty_name
from sessions.games.fukai.typed import tables_at


class AskForAttack(Ask):
    name = "ask-attack"
    title = _("Ask for an attack")
    menu = 22
    shelf = shelves.FIGHT
    answer = AttackRoll
    body = "sessions/fukai/forms/ask_attack.html"

    target = forms.ChoiceField(label=_("Target"), required=False)
    difficulty = difficulty_field(_("Difficulty"))

    @classmethod
    def offered(cls, board: Board) -> bool:
        return bool(board.party)

    def prepare(self) -> None:
        super().prepare()
        self.board.keep_at_hand(initiatives(self.board))
        widen_cast(self.board, Q(hidden=False), self.search)
        # A request names its target to the whole table.
        in_sight = sorted(
            (c for c in self.board.at_hand if not c.hidden), key=lambda c: not c.is_npc
        )
        self.offer_characters("target", in_sight, nobody=gettext("Something with no sheet"))
        foe = usual_target(self.board, (c for c in in_sight if c.is_npc))
        self.initial["target"] = foe.public_id if foe else ""
        self.fields["difficulty"].help_text = gettext("Leave empty to use their initiative.")

    def clean(self) -> None:
        target = self.value("target")
        if target in self.several("characters", str):
            self.add_error("target", gettext("The target cannot be one of those who attack."))
        elif not self.errors and self.terms()["difficulty"] is None:
            self.add_error("difficulty", gettext("This target has no initiative: type a number."))

    def terms(self) -> Values:
        tables, target = tables_at(self.board), self.board.find(self.value("target", str))
        difficulty = self.value("difficulty", int)
        called = difficulty_name(difficulty, tables)
        if difficulty is None:
            difficulty = initiatives(self.board).get(self.value("target", str, ""))
            called = check_name(fukai.INITIATIVE, tables)
        return {
            "target": target.public_id if target else "",
            "name": target.name if target else "",
            "difficulty": difficulty,
            "difficulty_name": called,
        }
