"""Fukai's checks as a page names them: "Notice hard", "INS + INT 12"."""

from itertools import product

from campaigns.fukai import stock_names
from campaigns.fukai.columns import MAX_DIFFICULTY
from campaigns.fukai.terms import ATTRIBUTES
from campaigns.tables.spelling import spellings
from characters.fukai.display import WITH_THEIR_OWN_FORM
from rules import fukai
from sessions.frame.check_words import Vocabulary, Words
from sessions.frame.journal.board import Board
from sessions.games.fukai.check_fields import USUAL_DIFFICULTY
from sessions.games.fukai.typed import tables_at


def _number(value: int) -> Words:
    return Words(str(value), {"level": "", "difficulty": str(value)})


def vocabulary(board: Board) -> Vocabulary:
    tables = tables_at(board)
    levels = {
        key: Words(f"{row.name} {row.value}", {"level": key})
        for key, row in tables.difficulties.items()
    }
    stock = fukai.STOCK.difficulties[USUAL_DIFFICULTY].value
    known = Vocabulary(usual=levels.get(USUAL_DIFFICULTY) or _number(stock))
    for key, level in levels.items():
        name = tables.difficulties[key].name
        known.add_difficulty(level, name, stock_names.DIFFICULTIES.get(key, name))
    for value in range(MAX_DIFFICULTY + 1):
        known.add_difficulty(_number(value))
    for key, check in tables.checks.items():
        if key not in WITH_THEIR_OWN_FORM:
            trait = Words(check.name, {"common": key})
            known.add_trait(trait, stock_names.CHECKS.get(key, check.name))
    names = {key: {key, *spellings(name)} for key, name in ATTRIBUTES.items()}
    for first, second in product(ATTRIBUTES, repeat=2):
        pair = Words(f"{first} + {second}", {"common": "", "first": first, "second": second})
        known.add_trait(pair, *map(" ".join, product(names[first], names[second])))
    for key in ATTRIBUTES:
        known.add_trait(Words(key, {"common": "", "first": key, "second": ""}), *names[key])
    return known
