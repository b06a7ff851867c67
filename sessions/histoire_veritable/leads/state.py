from rules import histoire_veritable as hv
from sessions.journal.board import Board
from sessions.journal.state import State


class FiledLead(State, frozen=True, kw_only=True):
    """Once it is shown, players know all of it but `notes`, the traces and what is not found."""

    kind = "histoire_veritable.lead"

    title: str
    summary: str = ""
    notes: str = ""
    difficulty: hv.Difficulty | None = None
    """Imposed on free checks. None leaves it to whoever rolls."""
    by_request: bool = False
    shown: bool = False
    lead: hv.Lead


def known_leads(board: Board) -> list[FiledLead]:
    return [filed for filed in board.all(FiledLead) if board.is_gm or filed.shown]


def find_lead(board: Board, lead_id: str | None) -> FiledLead | None:
    """Any lead, hidden or not. None if it was deleted."""
    return next((filed for filed in board.all(FiledLead) if filed.id == lead_id), None)


def may_search(board: Board, filed: FiledLead) -> bool:
    return not filed.lead.destroyed and (board.is_gm or not filed.by_request)


def searchable_leads(board: Board, *, hidden_too: bool = False) -> list[FiledLead]:
    among = (filed for filed in known_leads(board) if filed.shown or hidden_too)
    return [filed for filed in among if may_search(board, filed)]
