"""Non-player characters, made in seconds."""

from collections.abc import Iterator
from itertools import count, islice

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns import limits
from campaigns.forms.fields import NameField
from characters.fukai.bounds import MAX_ARMOUR, MAX_POINTS
from characters.fukai.display import lines
from rules import fukai
from rules.fukai import Attribute
from sessions.features.characters.roster import bring_in
from sessions.frame.actions import shelves
from sessions.frame.actions.base import Action
from sessions.frame.journal.play import Play
from sessions.games.fukai.sheet import fields
from sessions.games.fukai.typed import tables_at

MOST_AT_ONCE = 20
USUAL_DIE = 6


class NewNpc(Action):
    name = "npc"
    title = _("New non-player character")
    verb = _("Create")
    body = "sessions/fukai/sheet/npc.html"
    gm_only = True
    menu = 50
    shelf = shelves.CHARACTERS

    label = NameField(label=_("Name"))
    count = fields.number(_("How many?"), 1, MOST_AT_ONCE, initial=1, required=False)
    die = fields.die(_("Die for every attribute"), initial=USUAL_DIE, widget=forms.RadioSelect)
    pv = fields.number("PV", 1, MAX_POINTS, required=False)
    pe = fields.number("PE", 0, MAX_POINTS, required=False)
    armour = fields.number(_("Armour"), 0, MAX_ARMOUR, required=False)
    weapon = forms.ChoiceField(label=_("Weapon"), required=False)
    shown = forms.BooleanField(label=_("Show to the players at once"), required=False)

    def prepare(self) -> None:
        rows = lines(tables_at(self.board).equipment, tables_at(self.board))
        weapons = ((row.key, row.thing.name) for row in rows if row.thing.weapon)
        self.offer("weapon", [("", gettext("Bare hands")), *weapons])
        self.fields |= {one.value: fields.die(one.value, "—") for one in Attribute}

    @property
    def dice(self) -> list[forms.BoundField]:
        return [self[one.value] for one in Attribute]

    def perform(self, play: Play) -> None:
        values = self.cleaned_data
        sheet = fukai.non_player(
            {one.value: values[one] or values["die"] or USUAL_DIE for one in Attribute},
            pv=values["pv"],
            pe=values["pe"],
            armour=values["armour"] or 0,
            tables=tables_at(play),
        )
        if key := values["weapon"]:
            sheet = fukai.add_item(sheet, key, fukai.new_item(tables_at(play).equipment[key]))
        for name in islice(self._names(), values["count"] or 1):
            bring_in(play, name=name, sheet=sheet, hidden=not values["shown"])

    def _names(self) -> Iterator[str]:
        """Several are numbered, carrying on from those of the same name already there."""
        name, taken = self.cleaned_data["label"], self.board.names_taken()
        if (self.cleaned_data["count"] or 1) == 1:
            yield name
        for number in count(1):
            numbered = f"{name[: limits.NAME - len(str(number)) - 1]} {number}"
            if numbered not in taken:
                yield numbered
