"""The steps of creation that set scores. Each shows the skills as the choices now stand."""

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from django_stubs_ext import StrOrPromise

from campaigns.forms.rendering import described
from campaigns.histoire_veritable.terms import CHARACTERISTICS
from campaigns.values import needed, optional
from characters.creation import Figure, Step
from characters.creation.steps import Answers
from characters.histoire_veritable import terms
from characters.histoire_veritable.formulas import SkillLine, bonuses, skill_lines
from characters.reasons import explain
from rules import RuleError
from rules import histoire_veritable as hv

STARTING_SCORE = 3
USES: dict[str, StrOrPromise] = {
    "FOR": _("Lifting, forcing, hitting."),
    "RAP": _("Running, dodging, reacting."),
    "END": _("Holding out. It counts for your HP."),
    "INT": _("Knowing and reasoning. Most skills rest on it."),
    "VOL": _("Nerve and conviction. It counts for your HP."),
    "PER": _("Noticing, aiming, reading people."),
}


def characteristics_in(answers: Answers) -> dict[str, int]:
    return {key: needed(answers, key, int) for key in CHARACTERISTICS}


def hobby_field(skill: str) -> str:
    return f"hobby_{skill}"


def hobbies_in(answers: Answers, tables: hv.Tables) -> dict[str, int]:
    return {key: optional(answers, hobby_field(key), int, 0) for key in tables.skills}


class ChooseCharacteristics(Step[hv.Tables]):
    key = "characteristics"
    short = pgettext_lazy("Histoire Véritable", "Characteristics")
    title = _("What are your strengths?")
    intro = _(
        "Share exactly 20 points between six characteristics, from 1 (feeble) to 6 (the best there "
        "is). Your skills follow from them."
    )
    body = "characters/histoire_veritable/scores.html"

    def prepare(self) -> None:
        scores = range(hv.MIN_CHARACTERISTIC, hv.MAX_SCORE + 1)
        for key, name in CHARACTERISTICS.items():
            self.fields[key] = forms.TypedChoiceField(
                label=f"{name} ({key})",
                help_text=USES[key],
                choices=[(score, score) for score in scores],
                coerce=int,
                initial=STARTING_SCORE,
                widget=forms.RadioSelect({"class": "hv-scale"}),
            )

    def check(self, answers: Answers) -> None:
        hv.check_characteristics(characteristics_in(answers))

    def _chosen(self) -> dict[str, int]:
        return {key: self.value(key, int, hv.MIN_CHARACTERISTIC) for key in CHARACTERISTICS}

    def figures(self) -> list[Figure]:
        chosen = self._chosen()
        return [Figure.points_left(hv.points_left(chosen)), Figure(terms.PV, hv.max_pv(chosen))]

    def skills(self) -> list[SkillLine]:
        return skill_lines(hv.skill_sums(self._chosen(), tables=self.tables), self.tables)


class ChooseProfession(Step[hv.Tables]):
    key = "profession"
    short = terms.PROFESSION
    title = _("What do you do for a living?")
    intro = _("A profession raises some of your skills. To succeed, roll a skill’s score or less.")
    body = "characters/histoire_veritable/scores.html"

    profession = forms.ChoiceField(label=terms.PROFESSION, widget=forms.RadioSelect)

    def prepare(self) -> None:
        rows = self.tables.professions.items()
        cards = [(key, described(row.name, bonuses(row, self.tables))) for key, row in rows]
        self.offer("profession", cards)

    def skills(self) -> list[SkillLine]:
        chosen = characteristics_in(self.earlier), self.value("profession", str)
        return skill_lines(hv.skill_sums(*chosen, tables=self.tables), self.tables)


class ChooseHobbies(Step[hv.Tables]):
    key = "hobbies"
    short = pgettext_lazy("Histoire Véritable", "Hobbies")
    title = _("What do you do with your spare time?")
    intro = _("Add up to 5 points to any skills. None can go past 6.")
    body = "characters/histoire_veritable/hobbies.html"

    def prepare(self) -> None:
        choices = [(points, terms.signed(points)) for points in range(hv.HOBBY_POINTS + 1)]
        for key, skill in self.tables.skills.items():
            self.fields[hobby_field(key)] = forms.TypedChoiceField(
                label=skill.name, choices=choices, coerce=int, initial=0, required=False
            )

    def check(self, answers: Answers) -> None:
        chosen = characteristics_in(answers), needed(answers, "profession", str)
        try:
            hv.check_hobbies(*chosen, hobbies_in(answers, self.tables), self.tables)
        except RuleError as error:
            if "skill" not in error.details:
                raise
            self.add_error(hobby_field(str(error.details["skill"])), explain(error, self.game))

    def _chosen(self) -> dict[str, int]:
        return hobbies_in({name: self.value(name) for name in self.fields}, self.tables)

    def figures(self) -> list[Figure]:
        return [Figure.points_left(hv.hobby_points_left(self._chosen()))]

    def skills(self) -> list[tuple[SkillLine, forms.BoundField]]:
        earlier = characteristics_in(self.earlier), needed(self.earlier, "profession", str)
        lines = skill_lines(hv.skill_sums(*earlier, self._chosen(), self.tables), self.tables)
        return [(line, self[hobby_field(line.key)]) for line in lines]
