"""The steps of creation that take things from the campaign's lists, or write them freely."""

from collections.abc import Iterator, Mapping
from typing import ClassVar

from django import forms
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from campaigns import limits
from campaigns.forms.rendering import described
from campaigns.values import needed, optional, several
from characters.creation import Figure, Step
from characters.creation.steps import Answers
from characters.fukai.display import does
from rules import RuleError
from rules.fukai import RESISTANCES, Equipment, Spell, Tables, Talent, spells_allowed

# The sheet takes any number of them later.
MOST_WRITTEN = 6


def _written(answers: Answers, key: str) -> Iterator[tuple[str, str, tuple[str, ...]]]:
    """The field, the name and the checks of each thing that the player wrote."""
    for number in range(MOST_WRITTEN):
        field = f"{key}_{number}"
        if name := optional(answers, field, str):
            check = optional(answers, f"{field}_check", str)
            yield field, name, (check,) if check else ()


class Outfit(Step[Tables]):
    """The list's field is named by the step's key, and the written ones `<key>_<number>`."""

    body = "characters/fukai/creation_outfit.html"
    own_title: ClassVar[StrOrPromise]
    no_check: ClassVar[StrOrPromise]
    too_many: ClassVar[str]

    def offer_rows(self, rows: Mapping[str, Talent | Equipment], limit: int) -> None:
        self.limit = limit
        self.fields[self.key] = forms.MultipleChoiceField(
            label=gettext("From the campaign’s list"),
            required=False,
            choices=[(key, described(row.name, self._about(row))) for key, row in rows.items()],
            widget=forms.CheckboxSelectMultiple,
        )
        self.slots = [f"{self.key}_{number}" for number in range(min(limit, MOST_WRITTEN))]
        checks = [("", self.no_check), *((k, c.name) for k, c in self.tables.checks.items())]
        for slot in self.slots:
            self.fields[slot] = forms.CharField(
                label=gettext("Name"), required=False, max_length=limits.NAME
            )
            self.fields[f"{slot}_check"] = forms.ChoiceField(
                label=gettext("Gives +1 to"), required=False, choices=checks
            )

    def _about(self, row: Talent | Equipment | Spell) -> str:
        return " — ".join(filter(None, [does(row, self.tables), row.text]))

    @property
    def listed(self) -> forms.BoundField:
        return self[self.key]

    @property
    def own(self) -> list[list[forms.BoundField]]:
        return [[field for field in self if field.name.startswith(slot)] for slot in self.slots]

    @property
    def written(self) -> int:
        return sum(bool((self[slot].value() or "").strip()) for slot in self.slots)

    @property
    def count(self) -> int:
        offered = {key for key, _label in self.listed.field.choices}  # type: ignore[attr-defined]
        return len(offered.intersection(self.listed.value() or ())) + self.written

    def check(self, answers: Answers) -> None:
        if self.count > self.limit:
            raise RuleError(self.too_many, limit=self.limit)

    def figures(self) -> list[Figure]:
        taken, most = self.count, self.limit
        return [Figure.of_allowance(self.short, f"{taken} / {most}", most - taken)]


class ChooseTalents(Outfit):
    """For the Magie type, spells too."""

    key = "talents"
    short = _("Talents")
    title = _("What have you learnt?")
    intro = _("A talent adds its bonus to the checks that it fits, and can never be lost.")
    own_title = _("Invent a talent")
    no_check = _("Whatever the GM agrees that it fits")
    too_many = "too_many_talents"

    def prepare(self) -> None:
        self.offer_rows(self.tables.talents, self.tables.creation.talents)
        rows = self.tables.spells
        self.most_spells = min(spells_allowed(needed(self.earlier, "type", str)), len(rows))
        if self.most_spells:
            about = gettext("The Magic type starts with up to %(limit)s. Casting one costs PE.")
            self.fields["spells"] = forms.MultipleChoiceField(
                label=gettext("Your spells"),
                help_text=about % {"limit": self.most_spells},
                required=False,
                choices=[(key, described(row.name, self._about(row))) for key, row in rows.items()],
                widget=forms.CheckboxSelectMultiple,
            )

    @property
    def spells_left(self) -> int:
        return self.most_spells - len(set(self.several("spells", str))) if self.most_spells else 0

    def check(self, answers: Answers) -> None:
        super().check(answers)
        if self.spells_left < 0:
            raise RuleError("too_many_spells", limit=self.most_spells)

    def figures(self) -> list[Figure]:
        if not (most := self.most_spells):
            return super().figures()
        left = self.spells_left
        spells = Figure.of_allowance(gettext("Spells"), f"{most - left} / {most}", left)
        return [*super().figures(), spells]

    def reminder(self) -> str:
        talents, spells = self.limit - self.count, self.spells_left
        more_talents = ngettext(
            "You can take %(left)s more talent.", "You can take %(left)s more talents.", talents
        )
        more_spells = ngettext(
            "You can take %(left)s more spell.", "You can take %(left)s more spells.", spells
        )
        unused = ((more_talents, talents), (more_spells, spells))
        return " ".join(words % {"left": left} for words, left in unused if left)

    @classmethod
    def spells_taken(cls, answers: Answers, tables: Tables) -> dict[str, Spell]:
        return {key: tables.spells[key] for key in several(answers, "spells", str)}

    @classmethod
    def taken(cls, answers: Answers, tables: Tables) -> dict[str, Talent]:
        written = _written(answers, cls.key)
        own = {field: Talent(name=name, checks=checks) for field, name, checks in written}
        return {key: tables.talents[key] for key in several(answers, cls.key, str)} | own


class ChooseEquipment(Outfit):
    key = "equipment"
    short = _("Equipment")
    title = _("What do you carry?")
    own_title = _("Invent an item")
    no_check = _("No bonus")
    too_many = "too_many_items"

    def prepare(self) -> None:
        self.intro = gettext(
            "An item helps as a talent does, but a fumble wears down its resistance, and at 0 it "
            "breaks. Take something to sleep in: the party camps badly without. You also start "
            "with a purse of %(coins)s."
        ) % {"coins": self.tables.creation.coins}
        self.offer_rows(self.tables.equipment, self.tables.creation.items)
        for slot in self.slots:
            self.fields[f"{slot}_resistance"] = forms.TypedChoiceField(
                label=gettext("Resistance"),
                required=False,
                choices=[(points, points) for points in RESISTANCES],
                coerce=int,
                initial=Equipment.resistance,
            )

    def reminder(self) -> str:
        return gettext("You set out with no equipment.") if self.limit and not self.count else ""

    @classmethod
    def taken(cls, answers: Answers, tables: Tables) -> dict[str, Equipment]:
        own = {
            field: Equipment(
                bonus=1 if checks else 0,
                resistance=optional(answers, f"{field}_resistance", int, Equipment.resistance),
                name=name,
                checks=checks,
            )
            for field, name, checks in _written(answers, cls.key)
        }
        return {key: tables.equipment[key] for key in several(answers, cls.key, str)} | own
