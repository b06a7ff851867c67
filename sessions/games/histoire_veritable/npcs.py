"""Non-player characters, made in seconds."""

from django import forms
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaigns.histoire_veritable.terms import CHARACTERISTICS
from characters.histoire_veritable import fields
from rules import histoire_veritable as hv
from sessions.features.characters.npcs import NpcForm
from sessions.games.histoire_veritable.typed import tables_at

CALIBRE_NAMES = {
    hv.Calibre.WEAK: pgettext_lazy("Histoire Véritable", "Weak"),
    hv.Calibre.ORDINARY: pgettext_lazy("Histoire Véritable", "Ordinary"),
    hv.Calibre.SEASONED: pgettext_lazy("Histoire Véritable", "Seasoned"),
    hv.Calibre.FORMIDABLE: pgettext_lazy("Histoire Véritable", "Formidable"),
}


class NewNpc(NpcForm[hv.Sheet]):
    body = "sessions/histoire_veritable/forms/npc.html"
    menu = 40
    numbers_namesakes = True

    calibre = forms.ChoiceField(
        label=_("Every characteristic at"),
        choices=[
            (str(key), format_lazy("{} {}", name, hv.CALIBRES[key]))
            for key, name in CALIBRE_NAMES.items()
        ],
        initial=hv.Calibre.ORDINARY.value,
        required=False,
        widget=forms.RadioSelect,
    )
    fighting = forms.IntegerField(
        label=_("Fighting skills, at least"),
        initial=2,
        min_value=0,
        max_value=hv.MAX_SCORE,
        required=False,
    )

    def prepare(self) -> None:
        super().prepare()
        self.fields |= fields.gear_fields(tables_at(self.board))
        self.fields["profession"] = fields.profession_field(tables_at(self.board))
        for key in CHARACTERISTICS:
            self.fields[key] = fields.characteristic_field(key, required=False)

    def characteristics(self) -> list[forms.BoundField]:
        return [self[key] for key in CHARACTERISTICS]

    def sheet(self) -> hv.Sheet:
        given, tables = self.cleaned_data, tables_at(self.board)
        return hv.quick_sheet(
            given["calibre"] or hv.Calibre.ORDINARY,
            characteristics={key: given[key] for key in CHARACTERISTICS if given[key]},
            profession=given["profession"] or None,
            skills={weapon.skill: given["fighting"] or 0 for weapon in tables.weapons.values()},
            weapons=given["weapons"],
            armour=given["armour"] or None,
            tables=tables,
        )
