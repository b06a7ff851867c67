"""Items and coins, on a sheet or in the party's bag."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields, replace
from typing import TypeVar

from rules.arguments import whole
from rules.errors import RuleError
from rules.fukai.guards import row, without
from rules.fukai.sheet import Item, Party, Sheet
from rules.fukai.tables import Equipment

RESISTANCES = (1, 3, 5)


@dataclass(frozen=True)
class Bag:
    """What the party owns in common."""

    items: dict[str, Item] = field(default_factory=dict)
    coins: int = 0


EMPTY_BAG = Bag()

Holder = TypeVar("Holder", Sheet, Bag)
Receiver = TypeVar("Receiver", Sheet, Bag)


def new_item(equipment: Equipment, quantity: int = 1) -> Item:
    """An undamaged item from a row of the equipment table."""
    values = {column.name: getattr(equipment, column.name) for column in fields(Equipment)}
    resistance = whole(equipment.resistance, "resistance", 1)
    return Item(**values, max_resistance=resistance, quantity=whole(quantity, "quantity", 1))


def add_item(holder: Holder, item_id: str, item: Item) -> Holder:
    """Join a stack of the very same thing, or else take the id (`id-2`… if it is in use)."""
    return _stow(holder, item_id, item)[0]


def _stow(holder: Holder, item_id: str, item: Item) -> tuple[Holder, str]:
    whole(item.quantity, "quantity", 1)
    for key, held in sorted(holder.items.items()):
        alike = replace(held, quantity=item.quantity) == item
        if alike and (item.name or key == item_id):
            return set_quantity(holder, key, held.quantity + item.quantity), key
    key, copies = item_id, 1
    while key in holder.items:
        copies += 1
        key = f"{item_id}-{copies}"
    return replace(holder, items={**holder.items, key: item}), key


def in_service(items: Mapping[str, Item]) -> dict[str, Item]:
    """The unbroken items without their spares: of like pieces, the most worn is the one in use."""
    serving: dict[tuple[str, Item], str] = {}
    for key, item in sorted(items.items(), key=lambda pair: (pair[1].resistance, pair[0])):
        if not item.broken:
            serving.setdefault((item.name or key, replace(item, resistance=0, quantity=1)), key)
    return {key: item for key, item in items.items() if key in serving.values()}


def set_quantity(holder: Holder, item_id: str, quantity: int) -> Holder:
    """At zero, the item is gone."""
    item = row(holder.items, item_id, "item")
    if whole(quantity, "quantity", 0) == 0:
        return replace(holder, items=without(holder.items, item_id))
    return replace(holder, items={**holder.items, item_id: replace(item, quantity=quantity)})


def remove_item(holder: Holder, item_id: str, quantity: int | None = None) -> Holder:
    """Remove some of a stack, or by default all of it."""
    held = row(holder.items, item_id, "item").quantity
    if quantity is not None and whole(quantity, "quantity", 1) > held:
        raise RuleError("not_enough_items", held=held)
    return set_quantity(holder, item_id, 0 if quantity is None else held - quantity)


def give_item(
    giver: Holder, receiver: Receiver, item_id: str, quantity: int | None = None
) -> tuple[Holder, Receiver]:
    """Hand some or all of a stack to someone else."""
    item = row(giver.items, item_id, "item")
    given = item if quantity is None else replace(item, quantity=quantity)
    return remove_item(giver, item_id, quantity), add_item(receiver, item_id, given)


def wear(holder: Holder, item_id: str, points: int = 1) -> Holder:
    """An item at 0 is broken. Of a stack, only the piece in use wears."""
    return wear_piece(holder, item_id, points)[0]


def wear_piece(holder: Holder, item_id: str, points: int = 1) -> tuple[Holder, str]:
    """As `wear`, with the id of the worn piece, which leaves its stack."""
    item = row(holder.items, item_id, "item")
    worn = replace(item, resistance=max(0, item.resistance - whole(points, "points", 0)))
    if item.quantity == 1 or worn == item:
        return replace(holder, items={**holder.items, item_id: worn}), item_id
    return _stow(remove_item(holder, item_id, 1), item_id, replace(worn, quantity=1))


def restack(holder: Holder, item_id: str) -> Holder:
    """Put an item back with its like, as after a repair."""
    return add_item(remove_item(holder, item_id), item_id, row(holder.items, item_id, "item"))


def repair(holder: Holder, item_id: str, points: int | None = None) -> Holder:
    """Give back some resistance, or by default all of it."""
    item = row(holder.items, item_id, "item")
    gain = item.max_resistance if points is None else whole(points, "points", 1)
    mended = replace(item, resistance=min(item.max_resistance, item.resistance + gain))
    return replace(holder, items={**holder.items, item_id: mended})


def earn(holder: Holder, coins: int) -> Holder:
    return replace(holder, coins=whole(holder.coins + whole(coins, "coins", 0), "coins", 0))


def spend(holder: Holder, coins: int) -> Holder:
    if whole(coins, "coins", 0) > holder.coins:
        raise RuleError("not_enough_coins", needed=coins, held=holder.coins)
    return replace(holder, coins=holder.coins - coins)


def give_coins(giver: Holder, receiver: Receiver, coins: int) -> tuple[Holder, Receiver]:
    return spend(giver, whole(coins, "coins", 1)), earn(receiver, coins)


def beds(holders: Iterable[Sheet | Bag]) -> int:
    """How many people the unbroken gear can bed."""
    items = (item for holder in holders for item in holder.items.values())
    return sum(item.sleepers * item.quantity for item in items if not item.broken)


def has_bedding(party: Party, bag: Bag = EMPTY_BAG) -> bool:
    return beds([*party.values(), bag]) >= len(party)
