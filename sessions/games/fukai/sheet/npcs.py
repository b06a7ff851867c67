"""Non-player characters, made in seconds."""

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from characters.fukai.bounds import MAX_ARMOUR, MAX_POINTS
from characters.fukai.display import lines
from rules import fukai
from rules.fukai import Attribute
from sessions.features.characters.npcs import NpcForm
from sessions.games.fukai.sheet import fields
from sessions.games.fukai.typed import tables_at

USUAL_DIE = 6


class NewNpc(NpcForm[fukai.Sheet]):
    body = "sessions/fukai/sheet/npc.html"

    die = fields.die(_("Die for every attribute"), initial=USUAL_DIE, widget=forms.RadioSelect)
    pv = fields.number("PV", 1, MAX_POINTS, required=False)
    pe = fields.number("PE", 0, MAX_POINTS, required=False)
    armour = fields.number(_("Armour"), 0, MAX_ARMOUR, required=False)
    weapon = forms.ChoiceField(label=_("Weapon"), required=False)

    def prepare(self) -> None:
        super().prepare()
        rows = lines(tables_at(self.board).equipment, tables_at(self.board))
        weapons = ((row.key, row.thing.name) for row in rows if row.thing.weapon)
        self.offer("weapon", [("", gettext("Bare hands")), *weapons])
        self.fields |= {one.value: fields.die(one.value, "—") for one in Attribute}

    @property
    def dice(self) -> list[forms.BoundField]:
        return [self[one.value] for one in Attribute]

    def sheet(self) -> fukai.Sheet:
        values, tables = self.cleaned_data, tables_at(self.board)
        sheet = fukai.non_player(
            {one.value: values[one] or values["die"] or USUAL_DIE for one in Attribute},
            pv=values["pv"],
            pe=values["pe"],
            armour=values["armour"] or 0,
            tables=tables,
        )
        if key := values["weapon"]:
            sheet = fukai.add_item(sheet, key, fukai.new_item(tables.equipment[key]))
        return sheet
