"""The campaign's values, and which of them are still ours and not the book's."""

from campaigns.reves import terms
from campaigns.reves.tables import DAMAGE, HEALTH, PROTECTION, SOLIDITY, TABLES
from characters.reves.sheet import priced
from rules import reves
from sessions.frame.journal.board import Board
from sessions.frame.screens.panels import Context, panel
from sessions.games.reves.typed import tables_at

LISTS = (
    (DAMAGE, terms.WEAPONS),
    (PROTECTION, terms.PROTECTIONS),
    (HEALTH, terms.RATINGS),
    (SOLIDITY, terms.VEHICLES),
)


def _stock(tables: reves.Tables) -> dict[str, bool]:
    return {t.name: getattr(tables, t.name) == getattr(reves.STOCK, t.name) for t in TABLES}


def values_in_words(tables: reves.Tables) -> Context:
    stock = _stock(tables)
    return {
        "stock": stock,
        "prices": [priced(kind) for kind in reves.AdvantageKind],
        "difficulties": list(terms.DIFFICULTIES.values()),
        "grid": [
            (word, [tables.threshold(rating, difficulty) for difficulty in terms.DIFFICULTIES])
            for rating, word in terms.RATINGS.items()
        ],
        "lists": [
            {
                "title": table.title,
                "stock": stock[table.name],
                "rows": [
                    (words[key], terms.RATINGS.get(value, value))
                    for key, value in getattr(tables, table.name).items()
                ],
            }
            for table, words in LISTS
        ],
        "ranges": [
            (word, terms.DIFFICULTIES[reves.distance_difficulty(distance)])
            for distance, word in terms.DISTANCES.items()
        ],
    }


@panel("house", "sessions/reves/panels/house.html", slot="party", order=90)
def house(board: Board, subject: str) -> Context | None:
    stock = _stock(tables_at(board))
    ours = [table for table in TABLES if stock[table.name]]
    return {"tables": ours} if board.is_gm and ours else None
