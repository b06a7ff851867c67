"""Fukai's tables, and how their rows become what the rules play with."""

from campaigns.codec import decode
from campaigns.fukai.character_tables import EQUIPMENT, STATUSES, TALENTS
from campaigns.fukai.check_tables import CHECKS, DIFFICULTIES, QUALITIES
from campaigns.fukai.spell_table import SPELLS
from campaigns.fukai.travel_tables import LANDSCAPES, PROBLEMS, SHIPS, TRANSPORTS, WEATHER
from campaigns.fukai.value_tables import CREATION, LEVELS, OPTIONS
from campaigns.tables.names import Book, Row
from campaigns.tables.stock import entries_from
from campaigns.values import needed, several
from rules import fukai

TABLES = (
    PROBLEMS,
    LANDSCAPES,
    WEATHER,
    TRANSPORTS,
    SHIPS,
    DIFFICULTIES,
    QUALITIES,
    CHECKS,
    STATUSES,
    TALENTS,
    EQUIPMENT,
    SPELLS,
    CREATION,
    LEVELS,
    OPTIONS,
)


def playable(book: Book) -> fukai.Tables:
    (options,) = book["options"]
    return fukai.Tables(
        problems=entries_from(list(map(_with_attributes, book["problems"])), fukai.Problem),
        landscapes=entries_from(book["landscapes"], fukai.Landscape),
        weather=entries_from(book["weather"], fukai.Weather),
        transports=entries_from(book["transports"], fukai.Transport),
        difficulties=entries_from(book["difficulties"], fukai.Difficulty),
        qualities=entries_from(book["qualities"], fukai.Quality),
        checks=entries_from(list(map(_with_attributes, book["checks"])), fukai.CommonCheck),
        statuses=entries_from(book["statuses"], fukai.StatusRule),
        talents=entries_from(book["talents"], fukai.Talent),
        equipment=entries_from(list(map(_with_weapon, book["equipment"])), fukai.Equipment),
        spells=entries_from(book["spells"], fukai.Spell),
        creation=decode(book["creation"][0], fukai.Creation),
        levels=decode(book["levels"][0], fukai.Levels),
        ships=decode(book["ships"][0], fukai.Ships),
        inn_price=needed(options, "inn_price", int),
        exceed_to_cure=needed(options, "exceed_to_cure", bool),
        round_up=needed(options, "round_up", bool),
    )


def _with_attributes(row: Row) -> Row:
    first, second = several(row, "attributes", str) or (None, None)
    return row | {"first": first, "second": second}


def _with_weapon(row: Row) -> Row:
    if row["damage"] is None:
        return row | {"weapon": None}
    first, second = several(row, "attack", str)
    hit = {"damage": row["damage"], "bonus": row["damage_bonus"]}
    return row | {"weapon": {"first": first, "second": second, **hit}}
