"""The landscape's modifier on an ordinary check: by default, that of where the party is."""

from django.utils.translation import gettext

from characters.sheets import signed
from rules import fukai
from sessions.frame.journal.board import Board
from sessions.games.fukai.travel.state import landscape_here
from sessions.games.fukai.typed import tables_at

NONE = "-"


def _telling(board: Board) -> dict[str, fukai.Landscape]:
    return {key: land for key, land in tables_at(board).landscapes.items() if land.modifier}


def chosen_landscape(board: Board, choice: str | None) -> str | None:
    telling = _telling(board)
    key = choice or (landscape_here(board) if telling else None)
    return key if key in telling else None


def landscape_choices(board: Board, attempt: fukai.Attempt | None = None) -> list[tuple[str, str]]:
    """Empty where no landscape makes a difference, as in the stock tables."""
    names = {key: f"{land.name} {signed(land.modifier)}" for key, land in _telling(board).items()}
    if not names or (attempt and attempt.check in fukai.TRAVEL_CHECKS):
        return []
    nowhere, here = gettext("No modifier"), chosen_landscape(board, "")
    usual = gettext("Here: %(landscape)s") % {"landscape": names[here]} if here else nowhere
    return [("", usual), *([(NONE, nowhere)] if here else []), *names.items()]
