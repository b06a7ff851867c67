"""Fukai's stock rows: the rules' numbers under our names and texts."""

from campaigns.fukai import stock_gear, stock_names, stock_problems, stock_spells
from campaigns.fukai.character_tables import EQUIPMENT, STATUSES, TALENTS
from campaigns.fukai.check_tables import CHECKS, DIFFICULTIES, QUALITIES
from campaigns.fukai.spell_table import SPELLS
from campaigns.fukai.travel_tables import LANDSCAPES, PROBLEMS, SHIPS, TRANSPORTS, WEATHER
from campaigns.fukai.value_tables import CREATION, LEVELS, OPTIONS
from campaigns.tables.names import Book, Row
from campaigns.tables.stock import rows_from, single_row
from rules.fukai import STOCK, CommonCheck, Equipment, Problem


def book() -> Book:
    return {
        "problems": rows_from(PROBLEMS, STOCK.problems, stock_problems.PROBLEMS, _attributes),
        "landscapes": rows_from(LANDSCAPES, STOCK.landscapes, stock_names.LANDSCAPES),
        "weather": rows_from(WEATHER, STOCK.weather, stock_names.WEATHER),
        "transports": rows_from(TRANSPORTS, STOCK.transports, stock_names.TRANSPORTS),
        "ships": single_row(SHIPS, STOCK.ships),
        "difficulties": rows_from(DIFFICULTIES, STOCK.difficulties, stock_names.DIFFICULTIES),
        "qualities": rows_from(QUALITIES, STOCK.qualities, stock_names.QUALITIES),
        "checks": rows_from(CHECKS, STOCK.checks, stock_names.CHECKS, _attributes),
        "statuses": rows_from(STATUSES, STOCK.statuses, stock_names.STATUSES),
        "talents": rows_from(TALENTS, STOCK.talents, stock_gear.TALENTS),
        "equipment": rows_from(EQUIPMENT, STOCK.equipment, stock_gear.EQUIPMENT, _weapon),
        "spells": rows_from(SPELLS, STOCK.spells, stock_spells.SPELLS),
        "creation": single_row(CREATION, STOCK.creation),
        "levels": single_row(LEVELS, STOCK.levels),
        "options": single_row(OPTIONS, STOCK),
    }


def _attributes(check: CommonCheck | Problem) -> Row:
    return {"attributes": (check.first, check.second) if check.first else ()}


def _weapon(item: Equipment) -> Row:
    if (weapon := item.weapon) is None:
        return {"attack": (), "damage": None, "damage_bonus": 0}
    return {
        "attack": (weapon.first, weapon.second),
        "damage": weapon.damage,
        "damage_bonus": weapon.bonus,
    }
