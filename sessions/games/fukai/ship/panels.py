"""The party's ships, beside its bag and on the Journey tab."""

from characters.fukai.display import lines
from sessions.frame.journal.board import Board
from sessions.frame.screens.panels import PART, Context, panel
from sessions.games.fukai.sheet.holders import HOLD
from sessions.games.fukai.ship.repairs import crew, was_tried_today
from sessions.games.fukai.ship.state import PartyShip
from sessions.games.fukai.typed import tables_at

TEMPLATES = "sessions/fukai/ship"


@panel("ships", f"{TEMPLATES}/ships.html", slot="sheet", order=61)
def by_the_bag(board: Board, subject: str) -> Context | None:
    ships = board.all(PartyShip)
    return {"ships": ships} if ships else None


@panel("journey-ships", f"{TEMPLATES}/ships.html", page="journey", order=70)
def on_the_journey_tab(board: Board, subject: str) -> Context:
    return {"ships": board.all(PartyShip), "may_add": board.is_gm}


@panel("ship", f"{TEMPLATES}/ship.html", page=PART, personal=True)
def one_ship(board: Board, subject: str) -> Context | None:
    if (owned := board.piece(PartyShip, subject)) is None:
        return None
    ship, tables = owned.ship, tables_at(board)
    return {
        "owned": owned,
        "ship": ship,
        "kind": tables.transports.get(ship.transport),
        "penalty": tables.ships.penalty,
        "holder": HOLD + owned.id,
        "items": lines(ship.hold.items, tables),
        "coins": ship.hold.coins,
        "editable": board.is_gm or bool(board.playable),
        **_mending(board, owned),
    }


def _mending(board: Board, owned: PartyShip) -> Context:
    may_repair = bool(owned.ship.damage and crew(board))
    return {"may_repair": may_repair, "tried": may_repair and was_tried_today(board, owned)}


@panel("ship-mending", f"{TEMPLATES}/mending.html", page=PART, personal=True)
def beside_a_wreck(board: Board, subject: str) -> Context | None:
    owned = board.piece(PartyShip, subject)
    return {"owned": owned, **_mending(board, owned)} if owned else None


@panel("ship-dock", f"{TEMPLATES}/dock.html", page=PART, open_to_all=True)
def at_the_market(board: Board, subject: str) -> Context | None:
    """The subject is the trade of a market that does repairs."""
    ships = [owned for owned in board.all(PartyShip) if owned.ship.damage]
    return {"ships": ships, "trade": subject} if ships else None
