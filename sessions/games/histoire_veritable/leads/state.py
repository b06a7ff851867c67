from typing import Self

from django.utils.translation import gettext

from rules import histoire_veritable as hv
from sessions.frame.journal.board import Board
from sessions.frame.journal.state import State
from sessions.frame.journal.viewer import Viewer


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

    def seen_by(self, viewer: Viewer) -> Self | None:
        return self


def known_leads(board: Board) -> list[FiledLead]:
    return [filed for filed in board.all(FiledLead) if board.is_gm or filed.shown]


def find_lead(board: Board, lead_id: str | None) -> FiledLead | None:
    """Any lead, hidden or not. None if it was deleted."""
    return next((filed for filed in board.all(FiledLead) if filed.id == lead_id), None)


def closed_because(
    board: Board, filed: FiledLead | None, *, hidden_too: bool = False, requested: bool = False
) -> str:
    """Why this reader cannot look into a lead, if so. A player cannot tell hidden from deleted."""
    if filed is None or not (filed.shown or board.is_gm):
        return gettext("This lead cannot be looked into: it is no longer in the case file.")
    if filed.lead.destroyed:
        return gettext("This lead cannot be looked into: it was destroyed.")
    if not (filed.shown or hidden_too):
        return gettext("This lead cannot be looked into: it is hidden from the players.")
    if filed.by_request and not (requested or board.is_gm):
        return gettext("This lead cannot be looked into until the GM asks for a check.")
    return ""
