"""A sheet's numbers, changed by hand."""

from dataclasses import replace

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.fukai.terms import TYPES
from campaigns.refusals import Refusal
from campaigns.values import Values, optional
from characters.fukai.bounds import MAX_ARMOUR, MAX_POINTS
from rules import fukai
from rules.fukai import Attribute, CharacterType, Sheet
from sessions.features.characters.roster import record_edit
from sessions.frame.actions.base import CharacterAction
from sessions.frame.actions.editing import Edit
from sessions.frame.journal.play import Play
from sessions.games.fukai.sheet import fields
from sessions.games.fukai.typed import sheet_of, tables_at

NUMBERS = ("pv", "pe", "max_pv", "max_pe", "level", "fumble_points", "natural_armour")


class EditSheet(Edit, CharacterAction):
    name = "edit-sheet"
    title = _("Edit the sheet")
    body = "sessions/fukai/sheet/edit_sheet.html"

    pv = fields.number("PV", 0, MAX_POINTS, required=False)
    max_pv = fields.number(_("Maximum PV"), 1, MAX_POINTS, required=False)
    pe = fields.number("PE", 0, MAX_POINTS, required=False)
    max_pe = fields.number(_("Maximum PE"), 0, MAX_POINTS, required=False)
    fumble_points = fields.number(_("Fumble points"), 0, MAX_POINTS, required=False)
    natural_armour = fields.number(_("Natural armour"), 0, MAX_ARMOUR, required=False)
    level = fields.number(_("Level"), 1, 99, required=False)
    type = forms.TypedChoiceField(
        label=_("Type"),
        choices=[("", _("None")), *TYPES.items()],
        coerce=CharacterType,
        empty_value=None,
        required=False,
    )
    condition = fields.number(
        _("Today’s condition"),
        -MAX_POINTS,
        MAX_POINTS,
        required=False,
        help_text=_("A new value counts as this morning’s roll. Empty it to start a new day."),
    )

    def prepare(self) -> None:
        super().prepare()
        self.fields |= {one.value: fields.die(one.value) for one in Attribute}

    @property
    def dice(self) -> list[forms.BoundField]:
        return [self[one.value] for one in Attribute]

    def current(self) -> Values:
        sheet = sheet_of(self.character)
        names = (*NUMBERS, "type", "condition")
        return {**sheet.attributes, **{name: getattr(sheet, name) for name in names}}

    def perform(self, play: Play) -> None:
        before = sheet_of(self.character)
        sheet = self._with_numbers(before)
        if "type" in self.edits:
            sheet = replace(sheet, type=optional(self.edits, "type", CharacterType))
        if (condition := optional(self.edits, "condition", int)) is not None:
            sheet = fukai.set_condition(sheet, condition, tables_at(play))[0]
        elif "condition" in self.edits:
            sheet = fukai.wake(sheet)
        for pool in ("pv", "pe"):
            if getattr(sheet, pool) > getattr(sheet, f"max_{pool}"):
                raise Refusal(gettext("This cannot be above its maximum."), field=pool)
            if self.edits.keys() & {pool, f"max_{pool}"}:
                play.use(self.character, pool, f"max_{pool}")
        if sheet != before:
            self.character.sheet = sheet
            record_edit(play, self.character)

    def _with_numbers(self, sheet: Sheet) -> Sheet:
        """A number left empty stays as it is."""

        def typed(name: str, otherwise: int) -> int:
            return optional(self.edits, name, int, otherwise)

        sheet = fukai.set_maxima(
            sheet, typed("max_pv", sheet.max_pv), typed("max_pe", sheet.max_pe)
        )
        return replace(
            sheet,
            attributes={one.value: typed(one, sheet.attributes[one]) for one in Attribute},
            pv=typed("pv", sheet.pv),
            pe=typed("pe", sheet.pe),
            level=typed("level", sheet.level),
            fumble_points=typed("fumble_points", sheet.fumble_points),
            natural_armour=typed("natural_armour", sheet.natural_armour),
        )


class Adjust(CharacterAction):
    """A difference and not a new value, so that two people's changes both count."""

    name = "adjust"
    title = _("Change PV or PE")
    verb = _("Apply")
    body = "sessions/fukai/sheet/adjust.html"
    usual = range(1, 11)

    what = fields.one_of(
        "",
        choices=[
            ("lose_pv", _("Lose PV")),
            ("gain_pv", _("Regain PV")),
            ("lose_pe", _("Spend PE")),
            ("gain_pe", _("Regain PE")),
        ],
        initial="lose_pv",
    )
    amount = fields.number(_("How many?"), 1, MAX_POINTS, required=False)
    tapped = fields.number("", 1, MAX_POINTS, required=False)

    def prepare(self) -> None:
        super().prepare()
        sheet = sheet_of(self.character)
        pools = f"PV {sheet.pv}/{sheet.max_pv} · PE {sheet.pe}/{sheet.max_pe}"
        self.intro = f"{self.character.name} · {pools}"

    def perform(self, play: Play) -> None:
        amount = self.cleaned_data["tapped"] or self.cleaned_data["amount"]
        if not amount:
            raise Refusal(gettext("Say how many points."), field="amount")
        way, pool = self.cleaned_data["what"].split("_")
        move = fukai.harm if way == "lose" else fukai.heal
        sheet = move(sheet_of(self.character), **{pool: amount})
        if sheet != sheet_of(self.character):
            play.use(self.character, f"max_{pool}")
            self.character.sheet = sheet
            record_edit(play, self.character)
