"""A lead in the case file, and what each viewer knows of it."""

from typing import Self

from django.utils.translation import gettext
from msgspec.structs import replace

from rules import histoire_veritable as hv
from sessions.frame.journal.board import Board
from sessions.frame.journal.state import State
from sessions.frame.journal.viewer import Viewer
from sessions.frame.journal.visibility import plays


class FiledLead(State, frozen=True, kw_only=True):
    kind = "histoire_veritable.lead"

    title: str
    summary: str = ""
    notes: str = ""
    difficulty: hv.Difficulty | None = None
    """Imposed on free checks. None leaves it to whoever rolls."""
    by_request: bool = False
    shown: bool = False
    lead: hv.Lead
    page: str = ""
    """Its page in the notebook. Players reach it through `leads.page`, if they may read it."""

    def seen_by(self, viewer: Viewer) -> Self | None:
        if not self.shown:
            return None
        own = [c.public_id for c in viewer.rows.party() if plays(viewer.seat, c)]
        return replace(self, notes="", page="", lead=hv.veil_lead(self.lead, own))


def closed_because(
    board: Board, filed: FiledLead | None, *, hidden_too: bool = False, requested: bool = False
) -> str:
    """Why this reader cannot look into a lead, if so. A player cannot tell hidden from deleted."""
    if filed is None:
        return gettext("This lead cannot be looked into: it is no longer in the case file.")
    if filed.lead.destroyed:
        return gettext("This lead cannot be looked into: it was destroyed.")
    if not (filed.shown or hidden_too):
        return gettext("This lead cannot be looked into: it is hidden from the players.")
    if filed.by_request and not (requested or board.is_gm):
        return gettext("This lead cannot be looked into until the GM asks for a check.")
    return ""
