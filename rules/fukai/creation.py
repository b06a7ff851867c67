"""Making a character. All of it is a house default."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from rules.arguments import member, whole
from rules.errors import RuleError
from rules.fukai.attributes import DICE, Attribute, CharacterType, require_die
from rules.fukai.gear import new_item
from rules.fukai.sheet import Item, Sheet
from rules.fukai.stock import STOCK
from rules.fukai.tables import Equipment, Spell, Tables, Talent, Weapon
from rules.fukai.vitals import set_maxima

STARTING_SPELLS = 3
_SUGGESTED_SPELLS = ("clear_water", "tailwind", "forest_ear")

# Attributes from the most to the least wanted, then talents and equipment.
_BUILDS = {
    CharacterType.ATTACK: (
        "VIG AGI DEX INS ESP INT",
        "trail_guide light_footed",
        "ceramic_sword padded_coat miasma_mask walking_boots bedroll",
    ),
    CharacterType.TECHNIQUE: (
        "DEX INT INS VIG AGI ESP",
        "mechanic camp_keeper",
        "tool_kit long_rifle miasma_mask cooking_kit bedroll",
    ),
    CharacterType.MAGIC: (
        "ESP INS INT VIG AGI DEX",
        "insect_friend star_reader",
        "insect_whistle compass miasma_mask antidote_herb bedroll",
    ),
}


@dataclass(frozen=True)
class Pools:
    pv: int
    pe: int


@dataclass(frozen=True)
class Build:
    """A ready-made character. Its talents, equipment and spells are keys of the tables."""

    type: CharacterType
    attributes: dict[str, int]
    talents: tuple[str, ...]
    equipment: tuple[str, ...]
    spells: tuple[str, ...] = ()


def creation_dice(tables: Tables = STOCK) -> tuple[int, ...]:
    return tuple(d for d in DICE if tables.creation.min_die <= d <= tables.creation.max_die)


def points_to_spend(tables: Tables = STOCK) -> int:
    """The campaign's points, brought to a total that six of its dice can make."""
    dice = creation_dice(tables)
    if not dice:
        raise RuleError("no_creation_dice")
    even = tables.creation.points // 2 * 2
    return max(len(Attribute) * dice[0], min(len(Attribute) * dice[-1], even))


def points_left(attributes: Mapping[str, int], tables: Tables = STOCK) -> int:
    """Negative when too many are spent. An attribute not yet chosen costs nothing."""
    return points_to_spend(tables) - sum(_known(attributes).values())


def starting_pools(
    attributes: Mapping[str, int], type: str | None = None, tables: Tables = STOCK
) -> Pools:
    """PV from VIG and PE from ESP, with the type's bonus. A missing die counts as the lowest."""
    values, dice = tables.creation, _known(attributes)
    kind = None if type is None else member(CharacterType, type, "type")
    pv = values.pv_factor * dice.get("VIG", values.min_die)
    pe = values.pe_factor * dice.get("ESP", values.min_die)
    return Pools(
        pv + (values.attack_pv if kind == CharacterType.ATTACK else 0),
        pe + (values.magic_pe if kind == CharacterType.MAGIC else 0),
    )


def validate_attributes(attributes: Mapping[str, int], tables: Tables = STOCK) -> None:
    """Six dice that creation allows, for exactly its points."""
    left, allowed = points_left(attributes, tables), creation_dice(tables)
    for attribute in Attribute:
        if attribute not in attributes:
            raise RuleError("missing_attribute", attribute=attribute.value)
        whole(attributes[attribute], attribute.value, allowed[0], allowed[-1])
    if left > 0:
        raise RuleError("points_unspent", points=left)
    if left < 0:
        raise RuleError("points_overspent", points=-left)


def spells_allowed(type: str) -> int:
    """Only the Magie type starts with spells."""
    return STARTING_SPELLS if type == CharacterType.MAGIC else 0


def create(
    attributes: Mapping[str, int],
    type: str,
    talents: Mapping[str, Talent] | None = None,
    equipment: Mapping[str, Equipment] | None = None,
    tables: Tables = STOCK,
    *,
    spells: Mapping[str, Spell] | None = None,
) -> Sheet:
    """A first-level character. Talents and equipment, by id, are table rows or written freely."""
    validate_attributes(attributes, tables)
    talents, equipment, values = talents or {}, equipment or {}, tables.creation
    if len(talents) > values.talents:
        raise RuleError("too_many_talents", limit=values.talents)
    if len(equipment) > values.items:
        raise RuleError("too_many_items", limit=values.items)
    kind = member(CharacterType, type, "type")
    if len(spells := dict(spells or {})) > spells_allowed(kind):
        raise RuleError("too_many_spells", limit=spells_allowed(kind))
    items = {key: e if isinstance(e, Item) else new_item(e) for key, e in equipment.items()}
    sheet = Sheet(_known(attributes), kind, talents=dict(talents), items=items, coins=values.coins)
    return _filled(replace(sheet, spells=spells), starting_pools(attributes, kind, tables))


def suggested_build(type: str, tables: Tables = STOCK) -> Build:
    """A legal character of this type, whatever the campaign's values and lists."""
    kind, values = member(CharacterType, type, "type"), tables.creation
    order, talents, equipment = (words.split() for words in _BUILDS[kind])
    known = [key for key in talents if key in tables.talents]
    others = sorted(set(tables.talents) - set(known))
    gear = [key for key in equipment if key in tables.equipment] or sorted(tables.equipment)
    chosen = (*known, *others)[: values.talents]
    spells = tuple(key for key in _SUGGESTED_SPELLS if key in tables.spells)[: spells_allowed(kind)]
    return Build(kind, _spread(order, tables), chosen, tuple(gear[: values.items]), spells)


def create_from(build: Build, tables: Tables = STOCK) -> Sheet:
    talents = {key: row for key, row in tables.talents.items() if key in build.talents}
    equipment = {key: row for key, row in tables.equipment.items() if key in build.equipment}
    spells = {key: row for key, row in tables.spells.items() if key in build.spells}
    return create(build.attributes, build.type, talents, equipment, tables, spells=spells)


def non_player(
    attributes: int | Mapping[str, int] = 6,
    *,
    pv: int | None = None,
    pe: int | None = None,
    armour: int = 0,
    weapon: Weapon | None = None,
    weapon_name: str = "",
    tables: Tables = STOCK,
) -> Sheet:
    """A quick sheet, free of creation's limits: one die for all, or some dice and d6 elsewhere."""
    if not isinstance(attributes, Mapping):
        attributes = dict.fromkeys(Attribute, attributes)
    dice = Sheet().attributes | _known(attributes)
    usual = starting_pools(dice, None, tables)
    items = {"weapon": Item(weapon=weapon, name=weapon_name)} if weapon else {}
    sheet = Sheet(dice, items=items, non_player=True, natural_armour=whole(armour, "armour", 0))
    return _filled(sheet, Pools(usual.pv if pv is None else pv, usual.pe if pe is None else pe))


def _filled(sheet: Sheet, pools: Pools) -> Sheet:
    return replace(set_maxima(sheet, pools.pv, pools.pe), pv=pools.pv, pe=pools.pe)


def _spread(order: list[str], tables: Tables) -> dict[str, int]:
    """Hand out steps: two to each of the first pair, one to the next pair, then in turn."""
    points, allowed = points_to_spend(tables), creation_dice(tables)
    dice = dict.fromkeys(order, allowed[0])
    for attribute in (*order[:4], *order[:2], *order * len(DICE)):
        if sum(dice.values()) < points and dice[attribute] < allowed[-1]:
            dice[attribute] += 2
    return dict(sorted(dice.items()))


def _known(attributes: Mapping[str, int]) -> dict[str, int]:
    if not isinstance(attributes, Mapping):
        raise RuleError("bad_value", name="attributes", value=attributes)
    return {member(Attribute, a, "attribute").value: require_die(d) for a, d in attributes.items()}
