"""A check, made freely or at the GM's request, perhaps against a lead."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from campaigns.refusals import Refusal
from rules import RuleError
from rules import histoire_veritable as hv
from rules.dice import Roller
from sessions import shelves
from sessions.histoire_veritable.basis import Based, basis_choices
from sessions.histoire_veritable.leads.findings import land_search
from sessions.histoire_veritable.leads.showing import show
from sessions.histoire_veritable.leads.state import FiledLead, find_lead, searchable_leads
from sessions.histoire_veritable.rolls import Rolled, ScoreRoll, spelled_out, with_difficulty
from sessions.journal.facts import Facts
from sessions.journal.play import Play
from sessions.requests.asking import Ask


class Checked(Rolled, frozen=True, kw_only=True):
    kind = "histoire_veritable.check"
    heading = pgettext_lazy("Histoire Véritable", "Check")
    template = "histoire_veritable/entries/check.html"


class Searched(Rolled, frozen=True, kw_only=True):
    """A check against a lead. What it finds is an event of its own, once it lands."""

    kind = "histoire_veritable.search"
    heading = _("Check against a lead")
    template = "histoire_veritable/entries/check.html"

    lead: str
    title: str

    def land(self, play: Play) -> None:
        filed = find_lead(play, self.lead)
        if filed and self.check:
            land_search(play, filed, self.check)


class LeadField(forms.ChoiceField):
    default_error_messages = {"invalid_choice": _("This lead cannot be looked into now.")}

    def __init__(self) -> None:
        super().__init__(label=_("Against a lead"), required=False)


class Check(Based, ScoreRoll):
    name = "check"
    title = _("Roll a check")
    body = "histoire_veritable/forms/check.html"
    once = ("faces", "lead")

    lead = LeadField()

    def prepare(self) -> None:
        super().prepare()
        if tiles := self.place == "page":
            self.fields["basis"].widget = forms.RadioSelect({"class": "hv-compact hv-tiles"})
        self.offer("basis", basis_choices(self.board.tables, self.character.sheet, tiles=tiles))
        self.default("basis", hv.Characteristic.PER.value)
        self.leads = [] if self.request else searchable_leads(self.board)
        self.offer("lead", [("", gettext("No lead")), *((one.id, one.title) for one in self.leads)])
        self.filed = next((one for one in self.leads if one.id == self.value("lead")), None)
        if self.filed and self.filed.difficulty:
            self.terms = {"difficulty": self.filed.difficulty}

    @classmethod
    def describe(cls, terms: Mapping[str, Any]) -> str:
        basis = spelled_out(terms.get("label", "")) or gettext("A check of your choice")
        return with_difficulty([basis, terms.get("lead_title", "")], terms)

    @classmethod
    def ready(cls, terms: Mapping[str, Any]) -> bool:
        return "basis" in terms

    def _score(self) -> int:
        basis = self.characteristics_checked or self.value("basis") or ""
        return hv.score(self.character.sheet, basis, self.board.tables)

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
            self.use_skill(play, self.value("basis"))
        throw = {"label": self.basis_name(), **self.throw(result)}
        if self.filed:
            play.use(self.filed, "shown", "closed", "difficulty")
            return Searched(lead=self.filed.id, title=self.filed.title, **throw)
        if "lead" in self.terms:
            return Searched(lead=self.terms["lead"], title=self.terms["lead_title"], **throw)
        return Checked(**throw)


class AskCheck(Based, Ask):
    name = "ask"
    answer = Check
    menu = 10
    shelf = shelves.CHECKS
    body = "histoire_veritable/forms/ask.html"

    lead = LeadField()

    def prepare(self) -> None:
        super().prepare()
        free = ("", gettext("The player chooses"))
        self.offer("basis", [free, *basis_choices(self.board.tables)])
        self.default("basis", hv.Characteristic.PER.value)
        self.leads = searchable_leads(self.board, hidden_too=True)
        self.offer("lead", [("", gettext("No lead")), *map(_lead_choice, self.leads)])

    def terms(self) -> dict[str, Any]:
        terms: dict[str, Any] = {"difficulty": self.grade}
        if basis := self.value("basis"):
            averaged = self.characteristics_checked
            terms |= {"basis": basis, "averaged": averaged, "label": self.basis_name()}
        if filed := find_lead(self.board, self.value("lead")):
            terms |= {"lead": filed.id, "lead_title": filed.title}
        return terms

    def perform(self, play: Play) -> None:
        if filed := find_lead(play, self.value("lead")):
            if not filed.shown:
                show(play, filed)
            play.use(filed, "shown", "closed")
        super().perform(play)


def _lead_choice(filed: FiledLead) -> tuple[str, str]:
    if filed.shown:
        return filed.id, filed.title
    return filed.id, gettext("%(lead)s (hidden: asking shows it)") % {"lead": filed.title}
