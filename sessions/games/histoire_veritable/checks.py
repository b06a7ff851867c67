"""A check, made freely or at the GM's request, perhaps against a lead."""

from fractions import Fraction

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from campaigns.codec import Json
from campaigns.histoire_veritable.terms import CHARACTERISTICS
from campaigns.refusals import Refusal
from campaigns.values import Values, needed, optional
from characters.histoire_veritable.reasons import REASONS
from characters.models import Character
from rules import RuleError
from rules import histoire_veritable as hv
from rules.dice import Roller
from sessions.features.quick_checks import ASK_BODY, QuickCheck
from sessions.frame.actions import shelves
from sessions.frame.check_words import Vocabulary
from sessions.frame.journal.board import Board
from sessions.frame.journal.facts import Facts
from sessions.frame.journal.play import Play
from sessions.frame.journal.viewer import Viewer
from sessions.frame.requests.asking import Ask
from sessions.frame.requests.shortcuts import Option
from sessions.frame.requests.state import Request
from sessions.frame.requests.terms import Terms
from sessions.games.histoire_veritable import words
from sessions.games.histoire_veritable.leads.field import offer_leads
from sessions.games.histoire_veritable.leads.gm_actions import show
from sessions.games.histoire_veritable.leads.searches import Searched, use_lead
from sessions.games.histoire_veritable.leads.state import FiledLead, closed_because
from sessions.games.histoire_veritable.rolls import (
    Rolled,
    ScoreRoll,
    chance_of,
    spelled_out,
    with_difficulty,
)
from sessions.games.histoire_veritable.skill_choice import (
    AVERAGE,
    Based,
    basis_choices,
    basis_options,
)
from sessions.games.histoire_veritable.typed import sheet_of, tables_at


class Checked(Rolled, frozen=True, kw_only=True):
    kind = "histoire_veritable.check"
    heading = pgettext_lazy("Histoire Véritable", "Check")
    template = "sessions/histoire_veritable/entries/check.html"


class Check(Based, QuickCheck, ScoreRoll):
    name = "check"
    title = _("Roll a check")
    full_body = "sessions/histoire_veritable/forms/check.html"
    once = ("faces", "lead")

    def after_prepare(self) -> None:
        super().after_prepare()
        if self.lead_field and self.as_answer and "lead" in self.as_answer.terms:
            self.lead_field.blank = gettext("The one in the request")

    def prepare(self) -> None:
        super().prepare()
        self.offer_bases(basis_choices(tables_at(self.board), sheet_of(self.character)))
        self.lead_field = None if self.request else offer_leads(self)
        lead = self.value("lead", str)
        self.filed = self.board.piece(FiledLead, lead) if lead else None
        if self.filed and not self.request:
            self.imposed = self.filed.difficulty
            self.intro = gettext("Looking into “%(lead)s”") % {"lead": self.filed.title}

    @property
    def chooses_difficulty(self) -> bool:
        """A request for one skill leaves the others' buttons their difficulty."""
        return not self.imposed

    def options(self, field: str) -> list[Option]:
        if field != "basis":
            return super().options(field)
        return basis_options(tables_at(self.board), sheet_of(self.character))

    def chances_by(self, settings: list[str]) -> list[Fraction | None]:
        score = self.score()
        return [] if score is None else [chance_of(score, key or self.grade) for key in settings]

    @classmethod
    def describe(cls, terms: Terms) -> str:
        basis = spelled_out(optional(terms, "label", str, "")) or gettext("A check of your choice")
        return with_difficulty([basis, optional(terms, "lead_title", str, "")], terms)

    @classmethod
    def terms_seen_by(cls, viewer: Viewer, terms: Terms) -> Terms:
        """A lead that has been hidden since takes its title with it."""
        lead = optional(terms, "lead", str)
        if lead is None or Board(viewer.seat, viewer.rows).piece(FiledLead, lead):
            return terms
        return {**terms, "lead_title": ""}

    @classmethod
    def ready(cls, terms: Terms) -> bool:
        return "basis" in terms

    @classmethod
    def obstacle(cls, board: Board, request: Request, character: Character) -> str:
        terms = request.terms
        if "lead" in terms:
            filed = board.piece(FiledLead, needed(terms, "lead", str))
            if cause := closed_because(board, filed, requested=True):
                return cause
        basis = optional(terms, "basis", str, AVERAGE)
        if basis not in {AVERAGE, *CHARACTERISTICS, *tables_at(board).skills}:
            return str(REASONS["unknown_skill"])
        return super().obstacle(board, request, character)

    def answers(self, terms: Terms) -> bool:
        """The same skill, unless it is the player's choice, and no other lead."""
        if self.given("lead") not in ("", terms.get("lead")):
            return False
        chosen = self.value("basis"), self.characteristics_checked
        return "basis" not in terms or chosen == (terms["basis"], terms["averaged"])

    @property
    def warning(self) -> str:
        fault = self.lead_field.fault if self.lead_field and not self.errors.get("lead") else ""
        return fault or super().warning

    def _score(self) -> int:
        skill = self.value("basis", str, "")
        basis = self.characteristics_checked or skill
        return hv.score(sheet_of(self.character), basis, tables_at(self.board))

    def score(self) -> int | None:
        try:
            return self._score() if self.complete else None
        except RuleError:
            return None

    def roll(self, play: Play, roller: Roller) -> Facts:
        if not self.value("basis"):
            raise Refusal(gettext("Choose a skill or a characteristic."), field="basis")
        result = hv.check(self._score(), self.modifier, roller=roller)
        if keys := self.characteristics_checked:
            play.use(self.character, *(f"characteristics/{key}" for key in keys))
        else:
            self.use_skill(play, self.needed("basis", str))
        throw = self.throw(self.basis_name(), result)
        if self.filed is None:
            return Checked(inquiry=self.inquiry, **throw)
        use_lead(play, self.filed.id)
        if not self.request:
            play.use(self.filed, "difficulty")
        return Searched(lead=self.filed.id, title=self.filed.title, **throw)


class AskCheck(Based, Ask):
    name = "ask"
    answer = Check
    menu = 10
    shelf = shelves.CHECKS
    body = ASK_BODY
    full_body = "sessions/histoire_veritable/forms/ask.html"

    @classmethod
    def vocabulary(cls, board: Board) -> Vocabulary:
        return words.vocabulary(board)

    def prepare(self) -> None:
        super().prepare()
        self.offer_bases(
            [("", gettext("The player chooses")), *basis_choices(tables_at(self.board))]
        )
        offer_leads(self, asking=True)

    def quick_options(self) -> list[Option]:
        return [*basis_options(tables_at(self.board)), Option("", gettext("The player chooses"))]

    def terms(self) -> Values:
        terms: dict[str, Json] = {"difficulty": self.grade}
        if basis := self.value("basis", str):
            averaged: list[Json] = [*self.characteristics_checked]
            terms |= {"basis": basis, "averaged": averaged, "label": self.basis_name()}
        if filed := self.board.piece(FiledLead, self.value("lead", str)):
            terms |= {"lead": filed.id, "lead_title": filed.title}
        return terms

    def perform(self, play: Play) -> None:
        if filed := play.piece(FiledLead, self.value("lead", str)):
            if not filed.shown:
                show(play, filed)
            use_lead(play, filed.id)
        super().perform(play)
