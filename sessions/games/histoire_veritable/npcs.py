"""Non-player characters, made in seconds."""

import itertools
from collections.abc import Collection, Iterator

from django import forms
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaigns import limits
from campaigns.histoire_veritable.terms import CHARACTERISTICS
from characters.histoire_veritable import fields
from rules import histoire_veritable as hv
from sessions.features.characters.roster import bring_in
from sessions.frame.actions import shelves
from sessions.frame.actions.base import Action
from sessions.frame.journal.play import Play
from sessions.games.histoire_veritable.typed import tables_at

MAX_AT_ONCE = 20
CALIBRE_NAMES = {
    hv.Calibre.WEAK: pgettext_lazy("Histoire Véritable", "Weak"),
    hv.Calibre.ORDINARY: pgettext_lazy("Histoire Véritable", "Ordinary"),
    hv.Calibre.SEASONED: pgettext_lazy("Histoire Véritable", "Seasoned"),
    hv.Calibre.FORMIDABLE: pgettext_lazy("Histoire Véritable", "Formidable"),
}


class NewNpc(Action):
    name = "npc"
    title = _("New non-player character")
    verb = _("Create")
    gm_only = True
    menu = 40
    shelf = shelves.CHARACTERS
    body = "histoire_veritable/forms/npc.html"

    label = forms.CharField(label=_("Name"), max_length=limits.NAME)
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
    count = forms.IntegerField(
        label=_("How many?"), initial=1, min_value=1, max_value=MAX_AT_ONCE, required=False
    )
    shown = forms.BooleanField(label=_("Show to the players at once"), required=False)

    def prepare(self) -> None:
        self.fields |= fields.gear_fields(tables_at(self.board))
        self.fields["profession"] = fields.profession_field(tables_at(self.board))
        for key in CHARACTERISTICS:
            self.fields[key] = fields.characteristic_field(key, required=False)

    def characteristics(self) -> list[forms.BoundField]:
        return [self[key] for key in CHARACTERISTICS]

    def perform(self, play: Play) -> None:
        given, tables = self.cleaned_data, tables_at(play)
        sheet = hv.quick_sheet(
            given["calibre"] or hv.Calibre.ORDINARY,
            characteristics={key: given[key] for key in CHARACTERISTICS if given[key]},
            profession=given["profession"] or None,
            skills={weapon.skill: given["fighting"] or 0 for weapon in tables.weapons.values()},
            weapons=given["weapons"],
            armour=given["armour"] or None,
            tables=tables,
        )
        taken = play.names_taken()
        for name in _names(given["label"], given["count"] or 1, taken):
            bring_in(play, name=name, sheet=sheet, hidden=not given["shown"])


def _names(label: str, how_many: int, taken: Collection[str]) -> Iterator[str]:
    """Reinforcements are numbered on from the first, so that no two targets look the same."""
    if how_many == 1 and label not in taken:
        return iter([label])
    numbers = itertools.count(2 if label in taken else 1)
    names = (f"{label[: limits.NAME - len(f' {number}')]} {number}" for number in numbers)
    return itertools.islice((name for name in names if name not in taken), how_many)
