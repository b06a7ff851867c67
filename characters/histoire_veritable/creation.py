"""The steps that make an investigator."""

from collections.abc import Mapping
from dataclasses import replace

from django import forms
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from campaigns import limits
from campaigns.codec import JsonObject
from campaigns.forms.typed import Posted
from campaigns.values import needed, optional, several
from characters.creation import Creation, Figure, Identity, Step, Suggestion
from characters.creation.steps import Answers
from characters.histoire_veritable import fields, terms
from characters.histoire_veritable.score_steps import (
    ChooseCharacteristics,
    ChooseHobbies,
    ChooseProfession,
    characteristics_in,
    hobbies_in,
    hobby_field,
)
from rules import histoire_veritable as hv
from rules.dice import Roller

MOST_SUGGESTIONS = 12
SKILLS_SUGGESTED = 3


def _vitals(answers: Answers) -> list[Figure]:
    pv = hv.max_pv(characteristics_in(answers))
    return [Figure(terms.PV, pv), Figure(terms.BEAUTY, needed(answers, "beauty", int))]


class ChooseGear(Step[hv.Tables]):
    key = "body"
    short = pgettext_lazy("Histoire Véritable", "Physique")
    title = _("Health, looks and gear")
    intro = _(
        "Your HP are half of END + VOL, rounded up. Your beauty was rolled on a die, once and for "
        "all. Most investigators go unarmed: agree on any gear with the GM."
    )

    def prepare(self) -> None:
        self.fields |= fields.gear_fields(self.tables)

    def figures(self) -> list[Figure]:
        return _vitals(self.earlier)


class Describe(Identity[hv.Tables]):
    intro = _("Only the name is needed. The whole table can read the rest.")

    def prepare(self) -> None:
        del self.fields["notes"]
        for key, label in terms.DESCRIPTION.items():
            self.fields[key] = forms.CharField(
                label=label,
                required=False,
                max_length=limits.TEXT,
                widget=forms.Textarea({"rows": 2}),
            )

    def figures(self) -> list[Figure]:
        return _vitals(self.earlier)


def _suggestion(profession: str, tables: hv.Tables) -> Suggestion:
    build = hv.suggested_build(profession, tables)
    scores = hv.skills(build.characteristics, profession, build.hobbies, tables)
    taught = tables.professions[profession].bonuses
    best = sorted(scores, key=lambda key: (-taught.get(key, 0), -scores[key]))[:SKILLS_SUGGESTED]
    words = [f"{tables.skills[key].name} {scores[key]}" for key in best]
    words.append(gettext("%(pv)s HP") % {"pv": hv.max_pv(build.characteristics)})
    answers: dict[str, Mapping[str, Posted]] = {
        ChooseCharacteristics.key: build.characteristics,
        ChooseProfession.key: {"profession": profession},
        ChooseHobbies.key: {hobby_field(key): points for key, points in build.hobbies.items()},
        ChooseGear.key: {},
    }
    return Suggestion(profession, tables.professions[profession].name, " · ".join(words), answers)


class InvestigatorCreation(Creation[hv.Sheet, hv.Tables]):
    intro = _(
        "You are an investigator in today’s world, after the truth of an affair that others would "
        "rather leave buried. You will ask questions far more often than you will fight."
    )
    steps = (ChooseCharacteristics, ChooseProfession, ChooseHobbies, ChooseGear, Describe)

    def roll(self, roller: Roller) -> JsonObject:
        return {"beauty": hv.roll_beauty(roller)}

    def suggestions(self, tables: hv.Tables) -> list[Suggestion]:
        return [_suggestion(key, tables) for key in list(tables.professions)[:MOST_SUGGESTIONS]]

    def sheet(self, answers: Answers, tables: hv.Tables) -> hv.Sheet:
        sheet = hv.create(
            characteristics_in(answers),
            needed(answers, "profession", str),
            hobbies_in(answers, tables),
            beauty=needed(answers, "beauty", int),
            tables=tables,
        )
        weapons, armour = several(answers, "weapons", str), optional(answers, "armour", str)
        sheet = hv.equip(sheet, weapons, armour, tables)
        return replace(
            sheet,
            looks=needed(answers, "looks", str),
            origin=needed(answers, "origin", str),
            background=needed(answers, "background", str),
            habits=needed(answers, "habits", str),
            phobias=needed(answers, "phobias", str),
        )


CREATION = InvestigatorCreation()
