"""A vehicle that the party owns. The game gives no rule for one: all of it is house."""

from dataclasses import dataclass, replace

from rules.arguments import member, whole
from rules.errors import RuleError
from rules.fukai.attempts import Attempt, with_fitting
from rules.fukai.checks import Outcome
from rules.fukai.gear import EMPTY_BAG, Bag, beds
from rules.fukai.guards import row
from rules.fukai.markets import Market
from rules.fukai.sheet import Modifier, Sheet, Source
from rules.fukai.stock import STOCK
from rules.fukai.tables import CRAFT, Tables


@dataclass(frozen=True)
class Ship:
    """`transport` is a key of that table. Its `hold` takes `capacity` items, and any coins."""

    transport: str
    resistance: int
    max_resistance: int
    berths: int = 0
    capacity: int = 0
    hold: Bag = EMPTY_BAG
    name: str = ""

    @property
    def damage(self) -> int:
        return self.max_resistance - self.resistance

    @property
    def damaged(self) -> bool:
        """Down to half its resistance, or less."""
        return 2 * self.resistance <= self.max_resistance

    @property
    def wrecked(self) -> bool:
        return not self.resistance

    @property
    def load(self) -> int:
        return sum(item.quantity for item in self.hold.items.values())


def new_ship(transport: str, name: str = "", tables: Tables = STOCK) -> Ship:
    row(tables.transports, transport, "transport")
    usual = tables.ships
    return Ship(
        transport, usual.resistance, usual.resistance, usual.berths, usual.capacity, name=name
    )


def validate_ship(ship: Ship) -> None:
    whole(ship.resistance, "resistance", 0, whole(ship.max_resistance, "max_resistance", 1))
    whole(ship.berths, "berths", 0)
    whole(ship.capacity, "capacity", 0)
    whole(ship.hold.coins, "coins", 0)
    for item in ship.hold.items.values():
        whole(item.resistance, "resistance", 0, whole(item.max_resistance, "max_resistance", 1))
        whole(item.quantity, "quantity", 1)


def load_ship(ship: Ship, hold: Bag) -> Ship:
    """A hold that is over its capacity can still be unloaded."""
    loaded = replace(ship, hold=hold)
    if loaded.load > max(ship.capacity, ship.load):
        raise RuleError("hold_full", limit=ship.capacity)
    return loaded


def damage_ship(ship: Ship, points: int) -> Ship:
    return replace(ship, resistance=max(0, ship.resistance - whole(points, "points", 0)))


def repair_ship(ship: Ship, points: int) -> Ship:
    return replace(ship, resistance=ship.resistance + min(whole(points, "points", 0), ship.damage))


def beds_aboard(ship: Ship | None) -> int:
    """Its berths, unless it is a wreck, and the bedding in its hold."""
    if ship is None:
        return 0
    return (0 if ship.wrecked else ship.berths) + beds([ship.hold])


def march_modifiers(ship: Ship | None, tables: Tables = STOCK) -> tuple[Modifier, ...]:
    if ship and ship.damaged and tables.ships.penalty:
        return (Modifier(Source.DAMAGED_SHIP, -tables.ships.penalty),)
    return ()


def repair_attempt(sheet: Sheet, tables: Tables = STOCK) -> Attempt:
    """The check for crafts, even in a campaign that has removed its row."""
    attributes = tables.checks.get(CRAFT, STOCK.checks[CRAFT]).attributes
    return with_fitting(sheet, Attempt(attributes, tables.ships.repair_difficulty, CRAFT))


def repair_points(outcome: str, tables: Tables = STOCK) -> int:
    """Twice as many on a critical, and none on a failure or a fumble."""
    match member(Outcome, outcome, "outcome"):
        case Outcome.CRITICAL:
            return 2 * tables.ships.repair_points
        case Outcome.FAILURE | Outcome.FUMBLE:
            return 0
        case _:
            return tables.ships.repair_points


def dock_price(market: Market, points: int = 1, tables: Tables = STOCK) -> int:
    if market.repair is None:
        raise RuleError("not_offered")
    return market.repair * tables.ships.dock_factor * whole(points, "points", 1)
