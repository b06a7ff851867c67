"""Editing a sheet in play, one part at a time."""

from dataclasses import replace

from django import forms
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from campaigns.histoire_veritable.terms import CHARACTERISTICS
from campaigns.refusals import Refusal
from campaigns.values import Values, needed, optional
from characters.histoire_veritable import fields, terms
from characters.reasons import explain
from rules import RuleError
from rules import histoire_veritable as hv
from sessions.features.characters.roster import record_edit
from sessions.frame.actions.base import CharacterAction
from sessions.frame.actions.editing import Edit, Text
from sessions.frame.journal.play import Play
from sessions.games.histoire_veritable.health_changes import use_health
from sessions.games.histoire_veritable.typed import sheet_of, tables_at


class SheetEdit(Edit, CharacterAction):
    def edited(self, play: Play, sheet: hv.Sheet) -> hv.Sheet:
        """The sheet with `self.edits` applied."""
        raise NotImplementedError

    def perform(self, play: Play) -> None:
        sheet = self.edited(play, sheet_of(self.character))
        if sheet != sheet_of(self.character):
            self.character.sheet = sheet
            record_edit(play, self.character)


class EditDescription(SheetEdit):
    name = "description"
    title = pgettext_lazy("Histoire Véritable", "Description")

    def prepare(self) -> None:
        super().prepare()
        self.fields |= {key: Text(label=label, rows=3) for key, label in terms.DESCRIPTION.items()}
        if not self.character.is_npc:
            self.intro = _("The whole table can read it. Keep secrets in the character’s notes.")

    def current(self) -> Values:
        return {key: getattr(sheet_of(self.character), key) for key in terms.DESCRIPTION}

    def edited(self, play: Play, sheet: hv.Sheet) -> hv.Sheet:
        texts = {**self.stored, **self.edits}
        return replace(
            sheet,
            looks=needed(texts, "looks", str),
            origin=needed(texts, "origin", str),
            background=needed(texts, "background", str),
            habits=needed(texts, "habits", str),
            phobias=needed(texts, "phobias", str),
        )


class EditGear(SheetEdit):
    """A box for each weapon, so that two people who tick different ones both have their way."""

    name = "gear"
    title = _("Weapons and armour")

    def prepare(self) -> None:
        super().prepare()
        weapons = tables_at(self.board).weapons
        self.boxes = {f"weapon_{key}": key for key in weapons if not weapons[key].innate}
        for box, key in self.boxes.items():
            self.fields[box] = forms.BooleanField(label=weapons[key].name, required=False)
        self.fields["armour"] = fields.gear_fields(tables_at(self.board))["armour"]

    def current(self) -> Values:
        sheet = sheet_of(self.character)
        carried = {box: sheet.weapons.get(key, False) for box, key in self.boxes.items()}
        return carried | {
            "armour": sheet.armour if sheet.armour in tables_at(self.board).armour else ""
        }

    def edited(self, play: Play, sheet: hv.Sheet) -> hv.Sheet:
        wanted = {**self.stored, **self.edits}
        carried = [key for box, key in self.boxes.items() if wanted[box]]
        return hv.equip(sheet, carried, optional(wanted, "armour", str), tables_at(play))


class EditHobbies(SheetEdit):
    """A player keeps to the budget of creation; the GM does not."""

    name = "hobbies"
    title = pgettext_lazy("Histoire Véritable", "Hobbies")
    body = "sessions/histoire_veritable/forms/pairs.html"

    def prepare(self) -> None:
        super().prepare()
        skills = tables_at(self.board).skills
        self.boxes = {f"hobby_{key}": key for key in skills}
        for box, key in self.boxes.items():
            self.fields[box] = forms.IntegerField(
                label=skills[key].name, min_value=0, max_value=hv.MAX_SCORE, required=False
            )
        if self.board.is_gm:
            self.intro = gettext("Points added to each skill. As the GM, you have no budget.")
        else:
            budget = gettext("Up to %(points)s points in all, and no skill past 6.")
            self.intro = budget % {"points": hv.HOBBY_POINTS}

    def current(self) -> Values:
        return {
            box: sheet_of(self.character).hobbies.get(key, 0) for box, key in self.boxes.items()
        }

    def edited(self, play: Play, sheet: hv.Sheet) -> hv.Sheet:
        wanted = {**self.stored, **self.edits}
        hobbies = {key: needed(wanted, box, int) for box, key in self.boxes.items() if wanted[box]}
        if self.edits and not play.is_gm:
            self._check(sheet, hobbies)
            play.use(self.character, "hobbies", "characteristics", "profession")
        return replace(sheet, hobbies=hobbies)

    def _check(self, sheet: hv.Sheet, hobbies: dict[str, int]) -> None:
        tables = tables_at(self.board)
        profession = sheet.profession if sheet.profession in tables.professions else None
        try:
            hv.check_hobbies(sheet.characteristics, profession, hobbies, tables)
        except RuleError as error:
            field = f"hobby_{error.details.get('skill')}"
            raise Refusal(explain(error, self.board.campaign.game), field=field) from error


class EditScores(SheetEdit):
    name = "scores"
    title = _("Characteristics and profession")
    intro = _("As the GM, you have no budget. Skills and HP follow by themselves, and wounds stay.")
    gm_only = True
    body = "sessions/histoire_veritable/forms/pairs.html"

    def prepare(self) -> None:
        super().prepare()
        self.fields |= {key: fields.characteristic_field(key) for key in CHARACTERISTICS}
        self.fields |= {
            "pv": forms.IntegerField(label=terms.PV, min_value=0, max_value=hv.MAX_SCORE),
            "beauty": forms.IntegerField(
                label=terms.BEAUTY, min_value=1, max_value=hv.MAX_SCORE, required=False
            ),
            "profession": fields.profession_field(tables_at(self.board)),
        }

    def current(self) -> Values:
        sheet = sheet_of(self.character)
        profession = (
            sheet.profession if sheet.profession in tables_at(self.board).professions else ""
        )
        others = {"pv": sheet.pv, "beauty": sheet.beauty, "profession": profession}
        return {**sheet.characteristics, **others}

    def edited(self, play: Play, sheet: hv.Sheet) -> hv.Sheet:
        edits = self.edits
        scores = {key: needed(edits, key, int) for key in CHARACTERISTICS if key in edits}
        sheet = hv.with_characteristics(sheet, scores)
        pv = optional(edits, "pv", int, sheet.pv)
        if pv > sheet.max_pv:
            message = gettext("This character has at most %(limit)s HP.")
            raise Refusal(message % {"limit": sheet.max_pv}, field="pv")
        if edits.keys() & {"END", "VOL", "pv"}:
            use_health(play, self.character)
        wanted = {"beauty": sheet.beauty, "profession": sheet.profession, **edits}
        return replace(
            hv.set_pv(sheet, pv),
            beauty=optional(wanted, "beauty", int),
            profession=optional(wanted, "profession", str),
        )
