"""The stock rows of REVES: the rules' house values under the game's own words."""

from campaigns.reves import tables, terms
from campaigns.tables.names import Book
from campaigns.tables.stock import rows_from
from rules.reves.tables import STOCK


def book() -> Book:
    return {
        "thresholds": rows_from(tables.THRESHOLDS, STOCK.thresholds, terms.RATINGS),
        "damage": rows_from(tables.DAMAGE, STOCK.damage, terms.WEAPONS),
        "protection": rows_from(tables.PROTECTION, STOCK.protection, terms.PROTECTIONS),
        "health": rows_from(tables.HEALTH, STOCK.health, terms.RATINGS),
        "solidity": rows_from(tables.SOLIDITY, STOCK.solidity, terms.VEHICLES),
    }
