"""Prices, stock and shares. The game speaks of money but gives no price: all of it is house."""

from dataclasses import dataclass, field, replace
from enum import StrEnum

from rules.arguments import member, whole
from rules.errors import RuleError
from rules.fukai.gear import Bag, earn, spend
from rules.fukai.guards import row
from rules.fukai.sheet import Item, Party, Sheet
from rules.fukai.stock import STOCK
from rules.fukai.tables import Equipment, Tables


@dataclass(frozen=True)
class Good:
    """Without a `stock`, it never runs out."""

    price: int
    stock: int | None = None


@dataclass(frozen=True)
class Market:
    """`goods` are by key of the equipment table. A service without a price is not offered.

    `inn` is for one person, `repair` for one point of resistance, and `resale` is the percentage
    of its price that the market pays for an item.
    """

    goods: dict[str, Good] = field(default_factory=dict)
    inn: int | None = None
    care: int | None = None
    repair: int | None = None
    resale: int | None = None


class Settlement(StrEnum):
    VILLAGE = "village"
    TOWN = "town"
    CITY = "city"


# The dearest usual price on sale, the stock of each good, and the services but for the inn.
_SETTLEMENTS = {
    Settlement.VILLAGE: (20, 2, Market(repair=3, resale=25)),
    Settlement.TOWN: (50, 3, Market(care=15, repair=2, resale=50)),
    Settlement.CITY: (None, None, Market(care=25, repair=2, resale=50)),
}
_INN_PERCENT = {Settlement.VILLAGE: 50, Settlement.TOWN: 100, Settlement.CITY: 200}
MAX_GOODS = 100


def usual_price(equipment: Equipment) -> int:
    """From what it does, so that an item of the GM's own has a price too.

    2, plus 5 for each +1, 12 for each point of armour, 3 for each bed, 4 for each status cured,
    and for a weapon 6 and 4 for each +1 of damage. Resistance 3 doubles that, and 5 triples it.
    """
    weapon = 6 + 4 * max(0, equipment.weapon.bonus) if equipment.weapon else 0
    uses = 5 * max(0, equipment.bonus) + 12 * equipment.armour + 3 * equipment.sleepers
    new = equipment.max_resistance if isinstance(equipment, Item) else equipment.resistance
    return (2 + weapon + uses + 4 * len(equipment.cures)) * ((new + 1) // 2)


def usual_market(size: str, tables: Tables = STOCK) -> Market:
    """What a place of that size offers, before the GM adjusts it."""
    size = member(Settlement, size, "size")
    dearest, stock, services = _SETTLEMENTS[size]
    prices = ((key, usual_price(equipment)) for key, equipment in tables.equipment.items())
    goods = [(key, Good(price, stock)) for key, price in prices if price <= (dearest or price)]
    inn = tables.inn_price * _INN_PERCENT[size] // 100
    return replace(services, goods=dict(goods[:MAX_GOODS]), inn=inn)


def stock_left(good: Good, sold: int) -> int | None:
    return None if good.stock is None else max(0, good.stock - sold)


def purchase_price(market: Market, key: str, quantity: int = 1, *, sold: int = 0) -> int:
    """`sold` is how many have gone since the market was last restocked."""
    good = row(market.goods, key, "good")
    left = stock_left(good, sold)
    if left is not None and whole(quantity, "quantity", 1) > left:
        raise RuleError("short_stock", left=left) if left else RuleError("sold_out")
    return good.price * whole(quantity, "quantity", 1)


def resale_price(market: Market, item_id: str, item: Item, tables: Tables = STOCK) -> int:
    """For one piece: the market's share of its price here, by the resistance left, rounded down.

    An item that is not on sale here goes by its usual price.
    """
    namesakes = (key for key, one in tables.equipment.items() if item.name == one.name != "")
    keys = (key for key in (*namesakes, item_id) if key in market.goods)
    price = next((market.goods[key].price for key in keys), usual_price(item))
    return price * (market.resale or 0) * item.resistance // (100 * item.max_resistance)


def repair_price(market: Market, item: Item) -> int:
    """To make a whole stack as good as new."""
    if market.repair is None:
        raise RuleError("not_offered")
    return market.repair * (item.max_resistance - item.resistance) * item.quantity


def split_coins(bag: Bag, party: Party) -> tuple[Bag, dict[str, Sheet], int]:
    """Equal shares of the bag's coins, and that share. What does not divide stays in the bag."""
    share = bag.coins // len(party) if party else 0
    if not share:
        raise RuleError("nothing_to_split")
    richer = {who: earn(sheet, share) for who, sheet in party.items()}
    return spend(bag, share * len(party)), richer, share
