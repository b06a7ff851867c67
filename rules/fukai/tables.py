"""The shape of a campaign's tables. Names and texts are the caller's, in its own language."""

from dataclasses import dataclass, field
from enum import StrEnum
from fractions import Fraction

from rules.fukai.attributes import Attribute

# Keys of the checks that a rule names.
CONDITION = "condition"
ORIENTATION = "orientation"
MARCH = "march"
CAMP = "camp"
INITIATIVE = "initiative"
ATTACK = "attack"
DAMAGE = "damage"
CRAFT = "craft"
TRAVEL_CHECKS = (CONDITION, ORIENTATION, MARCH, CAMP)

CLEAR = "clear"


@dataclass(frozen=True)
class Difficulty:
    value: int
    name: str = ""


@dataclass(frozen=True)
class Quality:
    """A range of margins, both ends included. None is no end."""

    low: int | None
    high: int | None
    name: str = ""


@dataclass(frozen=True)
class CommonCheck:
    first: Attribute
    second: Attribute
    name: str = ""

    @property
    def attributes(self) -> tuple[Attribute, Attribute]:
        return self.first, self.second


class StatusKind(StrEnum):
    PHYSICAL = "physical"
    PSYCHOLOGICAL = "psychological"


@dataclass(frozen=True)
class StatusRule:
    kind: StatusKind
    lowers: tuple[Attribute, ...] = ()
    name: str = ""


@dataclass(frozen=True)
class Talent:
    """`checks` holds the keys of the common checks that it fits."""

    bonus: int = 1
    checks: tuple[str, ...] = ()
    name: str = ""
    text: str = ""


@dataclass(frozen=True)
class Weapon:
    """Attacks on `first` + `second`; hurts for the die of `damage`, plus `bonus`."""

    first: Attribute = Attribute.VIG
    second: Attribute = Attribute.AGI
    damage: Attribute = Attribute.VIG
    bonus: int = 0


@dataclass(frozen=True)
class Equipment:
    """`sleepers` is how many it beds; `cures` holds the statuses that one dose ends."""

    bonus: int = 0
    checks: tuple[str, ...] = ()
    resistance: int = 3
    weapon: Weapon | None = None
    armour: int = 0
    sleepers: int = 0
    cures: tuple[str, ...] = ()
    name: str = ""
    text: str = ""


class Until(StrEnum):
    """When a spell's steps end by themselves. What lasts a fight never outlasts the day."""

    FIGHT = "fight"
    MORNING = "morning"
    ENDED = "ended"


@dataclass(frozen=True)
class Spell:
    """Costs PE; may move `attribute` by `steps`, and heal a die of `healing` sides.

    Cast in a fight, its steps end after `rounds`, if it has that.
    """

    name: str = ""
    cost: int = 0
    attribute: Attribute | None = None
    steps: int = 1
    healing: int | None = None
    until: Until = Until.ENDED
    rounds: int | None = None
    text: str = ""


@dataclass(frozen=True)
class Landscape:
    """`multiplier` scales the pace; `modifier` is offered on ordinary checks made there."""

    difficulty: int
    multiplier: Fraction = Fraction(1)
    modifier: int = 0
    name: str = ""


@dataclass(frozen=True)
class Weather:
    modifier: int = 0
    name: str = ""


@dataclass(frozen=True)
class Transport:
    """`pace` is in kilometres a day. One that `flies` can leave the roads of a map."""

    pace: int
    vehicle: bool = False
    name: str = ""
    flies: bool = False


@dataclass(frozen=True)
class Problem:
    """No landscapes means all, and no `difficulty` no check to avoid it.

    A status without a difficulty ignores condition. `hull` is what the party's ship loses.
    """

    landscapes: tuple[str, ...] = ()
    weight: int = 1
    first: Attribute | None = None
    second: Attribute | None = None
    difficulty: int | None = None
    status: str | None = None
    status_difficulty: int | None = None
    pv: int = 0
    pe: int = 0
    resistance: int = 0
    name: str = ""
    text: str = ""
    hull: int = 0


@dataclass(frozen=True)
class Ships:
    """The first three are those of a new ship; its hold takes `capacity` items.

    `penalty` comes off the march in a damaged one. A check against `repair_difficulty` gives back
    `repair_points`, and a market asks `dock_factor` times its price for an item's point.
    """

    resistance: int = 10
    berths: int = 4
    capacity: int = 40
    penalty: int = 1
    repair_difficulty: int = 9
    repair_points: int = 2
    dock_factor: int = 5


@dataclass(frozen=True)
class Creation:
    """`talents` and `items` are how many a new character may take."""

    points: int = 36
    min_die: int = 4
    max_die: int = 8
    pv_factor: int = 2
    pe_factor: int = 2
    attack_pv: int = 4
    attack_damage: int = 1
    technique_initiative: int = 1
    magic_pe: int = 4
    coins: int = 100
    talents: int = 2
    items: int = 6


@dataclass(frozen=True)
class Levels:
    """Each level gives `points` for PV and PE; every `raise_every`th also raises an attribute."""

    maximum: int = 10
    points: int = 3
    raise_every: int = 2


@dataclass(frozen=True)
class Tables:
    """`inn_price` is for one person and one night. The two flags are the options."""

    difficulties: dict[str, Difficulty] = field(default_factory=dict)
    qualities: dict[str, Quality] = field(default_factory=dict)
    checks: dict[str, CommonCheck] = field(default_factory=dict)
    statuses: dict[str, StatusRule] = field(default_factory=dict)
    talents: dict[str, Talent] = field(default_factory=dict)
    equipment: dict[str, Equipment] = field(default_factory=dict)
    landscapes: dict[str, Landscape] = field(default_factory=dict)
    weather: dict[str, Weather] = field(default_factory=dict)
    transports: dict[str, Transport] = field(default_factory=dict)
    problems: dict[str, Problem] = field(default_factory=dict)
    creation: Creation = Creation()
    levels: Levels = Levels()
    inn_price: int = 10
    exceed_to_cure: bool = False
    round_up: bool = False
    spells: dict[str, Spell] = field(default_factory=dict)
    ships: Ships = Ships()
