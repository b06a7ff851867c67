"""Turning a draft into a page of the notebook, which nothing in the log ever rewrites."""

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from campaigns import limits
from campaigns.refusals import Refusal
from campaigns.routes import route
from campaigns.statements import update
from sessions.features.history.actions import SessionAction
from sessions.features.history.paging import find_session
from sessions.features.notebook.editing import row_of
from sessions.features.notebook.fields import Fields
from sessions.features.notebook.pages import find_page, find_pages
from sessions.features.notebook.saving import put_page
from sessions.features.story.state import (
    Chronicler,
    chronicle_of,
    chronicler_name,
    chronicles,
    writes_recaps,
)
from sessions.features.story.stories import story_of
from sessions.frame.actions.base import Action
from sessions.frame.journal.board import Board
from sessions.frame.journal.play import Play
from sessions.frame.journal.preparing import prepare
from sessions.frame.screens.panels import PART, Context, panel
from sessions.models import GameSession


class NameChronicler(Action):
    name = "name-chronicler"
    title = _("Name a chronicler")
    intro = _("This player may edit the recap of any session. They learn no secret by it.")
    gm_only = True

    seat = forms.ChoiceField(label=_("Who?"), widget=forms.RadioSelect, required=False)

    def prepare(self) -> None:
        players = {one.public_id: one.name for one in self.board.players}
        self.offer("seat", [*players.items(), ("", gettext("Only the GM"))])
        self.chronicler = self.board.one(Chronicler) or Chronicler()
        self.initial["seat"] = self.chronicler.seat if self.chronicler.seat in players else ""

    def perform(self, play: Play) -> None:
        prepare(play, replace(self.chronicler, seat=self.cleaned_data["seat"]))


@panel("chronicler", "sessions/story/story.html#chronicler", page="recap", slot="chronicler")
def chronicler_button(board: Board, subject: str) -> Context | None:
    return {"name": chronicler_name(board)} if board.is_gm else None


class RecapAction(SessionAction):
    gm_only = False

    def prepare(self) -> None:
        if not writes_recaps(self.board):
            raise Refusal(gettext("Only the GM and the chronicler edit a recap."))
        super().prepare()


class EditRecap(RecapAction):
    name = "edit-recap"
    title = _("Edit the story")
    verb = title

    def perform(self, play: Play) -> str:
        story = story_of(play, self.session)
        if story.written:
            return route("page-edit", play.campaign.public_id, story.pages[0].id)
        title = gettext("Recap: %(session)s") % {"session": self.session}
        text = story.source[: limits.PAGE_TEXT]
        fields = Fields(title=title[: limits.NAME], text=text, parent=_shelf(play), everyone=True)
        page = put_page(play, "", fields)
        _hand_to_the_gm(play, page)
        pages = (*story.chronicle.pages, page)
        prepare(play, replace(story.chronicle, pages=pages, basis=story.draft.digest))
        return route("page-edit", play.campaign.public_id, page)


def _shelf(board: Board) -> str:
    """The page under which the last recap was filed."""
    last = [page for chronicle in chronicles(board)[-1:] for page in chronicle.pages]
    return next((page.parent for page in find_pages(board, last)), "")


def _hand_to_the_gm(play: Play, page: str) -> None:
    """So that a chronicler can neither lock it away, nor keep it once another is named."""
    row = row_of(play, page)
    play.ledger.overlook(row)
    row.author = ""
    update(row)


class KeepRecap(RecapAction):
    name = "keep-recap"
    title = _("The story is fine as it is")
    verb = title

    def perform(self, play: Play) -> str:
        story = story_of(play, self.session)
        if story.written:
            prepare(play, replace(story.chronicle, basis=story.draft.digest))
        return route("recap", play.campaign.public_id, self.session.public_id)


@panel("recap-link", "sessions/story/story.html#way-back", page=PART, slot="page", personal=True)
def way_back(board: Board, subject: str) -> Context | None:
    """Under a page that tells a session."""
    told = next((one for one in chronicles(board) if subject in one.pages), None)
    if told is None or find_page(board, subject) is None:
        return None
    session = find_session(board, told.session)
    return {"session": session} if session else None


def merge_chronicles(play: Play, stray: GameSession, target: GameSession) -> None:
    """The merged session keeps the pages of both, in the order in which they were played."""
    earlier, later = (chronicle_of(play, one) for one in sorted((stray, target), key=_number))
    if not (pages := (*earlier.pages, *later.pages)):
        return
    kept, other = (earlier, later) if earlier.pages else (later, earlier)
    prepare(play, replace(kept, session=target.public_id, pages=pages))
    if other.pages:
        prepare(play, replace(other, closed=True))


def _number(session: GameSession) -> int:
    return session.number
