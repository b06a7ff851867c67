"""A lead's page in the notebook, with a link each way for those who know of both."""

from collections.abc import Iterator
from urllib.parse import urlencode

from django.utils.translation import gettext
from msgspec.structs import replace

from campaigns.routes import route
from sessions.features.notebook.lore.subjects import AttachPage, Subject
from sessions.features.notebook.pages import find_page
from sessions.features.notebook.saving import save_page
from sessions.frame.journal.board import Board
from sessions.frame.journal.play import Play
from sessions.games.histoire_veritable.leads.gm_actions import LeadAction, file_away
from sessions.games.histoire_veritable.leads.state import FiledLead
from sessions.models import PageContents


def page_of(board: Board, filed: FiledLead) -> PageContents | None:
    piece = board.rows.piece(FiledLead.kind, filed.id)
    key = piece.data.get("page") if piece else None
    return find_page(board, key) if key else None


def leads_of(board: Board, page: PageContents) -> Iterator[Subject]:
    pieces = (p for p in board.rows.of_kind(FiledLead.kind) if p.data.get("page") == page.id)
    for filed in filter(None, (board.piece(FiledLead, piece.public_id) for piece in pieces)):
        url = f"{route('case-file', board.campaign.public_id)}?{urlencode({'q': filed.title})}"
        yield Subject(gettext("Case file"), filed.title, "search", url)


class LeadPage(AttachPage, LeadAction):
    name = "lead-page"

    def subject(self) -> tuple[str, PageContents | None]:
        return self.filed.title, page_of(self.board, self.filed)

    def create(self, play: Play, title: str) -> PageContents:
        return save_page(play, title=title)

    def attach(self, play: Play, page: PageContents | None) -> None:
        file_away(play, replace(self.filed, page=page.id if page else ""), "edited")
