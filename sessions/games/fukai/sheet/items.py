"""Items: taken from the campaign's list or written freely, then edited, worn, mended, dropped."""

from dataclasses import replace

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.forms.fields import NameField
from campaigns.models import new_id
from campaigns.refusals import Refusal
from campaigns.values import Values, needed, optional, several
from characters.fukai.bounds import MAX_ARMOUR, MAX_QUANTITY
from characters.fukai.display import lines
from rules import fukai
from rules.fukai import RESISTANCES, UNARMED, Attribute, Item, Weapon
from sessions.frame.actions.base import Action
from sessions.frame.actions.editing import Edit, Text
from sessions.frame.journal.play import Play
from sessions.games.fukai.sheet import fields
from sessions.games.fukai.sheet.holders import HolderAction, ItemAction, SomeOfItem
from sessions.games.fukai.typed import tables_at


class AddItem(HolderAction):
    name = "add-item"
    title = _("Add an item")
    verb = _("Add")
    body = "sessions/fukai/sheet/add_item.html"

    row = forms.ChoiceField(label=_("From the campaign’s list"))
    quantity = fields.number(_("Quantity"), 1, MAX_QUANTITY, initial=1, required=False)

    def prepare(self) -> None:
        super().prepare()
        rows = lines(tables_at(self.board).equipment, tables_at(self.board))
        labels = (" — ".join(filter(None, [row.thing.name, row.does])) for row in rows)
        self.offer("row", [("", "—"), *zip((row.key for row in rows), labels, strict=True)])

    def perform(self, play: Play) -> None:
        key = self.cleaned_data["row"]
        item = fukai.new_item(tables_at(play).equipment[key], self.cleaned_data["quantity"] or 1)
        self.holder.change(play, fukai.add_item(self.holder.held, key, item))


class ItemFields(Action):
    body = "sessions/fukai/sheet/item_fields.html"

    label = NameField(label=_("Name"))
    text = Text(label=_("Description"), rows=2)
    quantity = fields.number(_("Quantity"), 1, MAX_QUANTITY, initial=1, required=False)
    max_resistance = forms.TypedChoiceField(
        label=_("Resistance when new"),
        choices=[(points, points) for points in RESISTANCES],
        coerce=int,
        initial=Item.max_resistance,
        required=False,
    )
    bonus = fields.modifier(_("Bonus"), initial=0)
    checks = fields.some_of(_("Checks that get the bonus by themselves"), required=False)
    damage = fields.attribute(_("Damage die"), _("Not a weapon"))
    damage_bonus = fields.modifier(_("Damage bonus"))
    first = fields.attribute(_("Attack, first die"), initial=UNARMED.first)
    second = fields.attribute(_("Attack, second die"), initial=UNARMED.second)
    armour = fields.number(_("Armour"), 0, MAX_ARMOUR, required=False)
    sleepers = fields.number(_("People it beds"), 0, 99, required=False)
    cures = fields.some_of(_("Statuses that one dose ends"), required=False)

    def prepare(self) -> None:
        super().prepare()
        tables = tables_at(self.board)
        self.offer("checks", ((key, check.name) for key, check in tables.checks.items()))
        self.offer("cures", ((key, status.name) for key, status in tables.statuses.items()))


def _weapon(values: Values) -> Weapon | None:
    if (damage := optional(values, "damage", Attribute)) is None:
        return None
    first = optional(values, "first", Attribute, UNARMED.first)
    second = optional(values, "second", Attribute, UNARMED.second)
    return Weapon(first, second, damage, optional(values, "damage_bonus", int, 0))


def _item(values: Values) -> Item:
    new = optional(values, "max_resistance", int, Item.max_resistance)
    return Item(
        name=needed(values, "label", str),
        text=needed(values, "text", str),
        quantity=optional(values, "quantity", int, 1),
        max_resistance=new,
        resistance=min(optional(values, "resistance", int, new), new),
        bonus=optional(values, "bonus", int, 0),
        checks=tuple(several(values, "checks", str)),
        weapon=_weapon(values),
        armour=optional(values, "armour", int, 0),
        sleepers=optional(values, "sleepers", int, 0),
        cures=tuple(several(values, "cures", str)),
    )


class WriteItem(ItemFields, HolderAction):
    name = "write-item"
    title = _("Invent an item")
    verb = _("Add")

    def perform(self, play: Play) -> None:
        item = _item(self.cleaned_data)
        self.holder.change(play, fukai.add_item(self.holder.held, new_id(), item))


class EditItem(Edit, ItemFields, ItemAction):
    name = "edit-item"
    title = _("Edit this item")

    resistance = fields.number(_("Resistance left"), 0, max(RESISTANCES), required=False)

    def current(self) -> Values:
        item, weapon = self.item, self.item.weapon
        same = ("text", "quantity", "max_resistance", "resistance", "bonus", "armour", "sleepers")
        return {
            **{name: getattr(item, name) for name in same},
            "label": item.name,
            "checks": [key for key in item.checks if key in tables_at(self.board).checks],
            "cures": [key for key in item.cures if key in tables_at(self.board).statuses],
            "first": (weapon or UNARMED).first,
            "second": (weapon or UNARMED).second,
            "damage": weapon and weapon.damage,
            "damage_bonus": weapon and weapon.bonus,
        }

    def perform(self, play: Play) -> None:
        item, held = _item({**self.stored, **self.edits}), self.holder.held
        if optional(self.edits, "resistance", int, 0) > item.max_resistance:
            raise Refusal(gettext("This cannot be above its maximum."), field="resistance")
        if self.edits.keys() & {"resistance", "max_resistance"}:
            self.holder.use(play, "items", self.key, "resistance")
            self.holder.use(play, "items", self.key, "max_resistance")
        self.holder.change(play, replace(held, items={**held.items, self.key: item}))


class RemoveItem(SomeOfItem):
    name = "remove-item"
    title = _("Use up or drop this item?")
    verb = _("Remove")
    dangerous = True

    def perform(self, play: Play) -> None:
        quantity = self.cleaned_data["quantity"]
        self.holder.change(play, fukai.remove_item(self.holder.held, self.key, quantity))


class WearItem(ItemAction):
    name = "wear-item"
    title = _("Take 1 resistance from this item?")
    verb = _("Confirm")

    def perform(self, play: Play) -> None:
        self.holder.change(play, fukai.wear(self.holder.held, self.key))


class RepairItem(ItemAction):
    name = "repair-item"
    title = _("Repair this item")
    verb = _("Repair")

    points = fields.number(
        _("Resistance regained"),
        1,
        max(RESISTANCES),
        required=False,
        help_text=_("Leave empty to make it as good as new."),
    )

    def perform(self, play: Play) -> None:
        self.holder.use(play, "items", self.key, "max_resistance")
        mended = fukai.repair(self.holder.held, self.key, self.cleaned_data["points"])
        self.holder.change(play, fukai.restack(mended, self.key))
