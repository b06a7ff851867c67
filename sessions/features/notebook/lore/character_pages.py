"""A character's page, and the links in its notes."""

from django.db.models import QuerySet
from django.utils.translation import gettext

from campaigns.refusals import Refusal
from campaigns.statements import Select
from sessions.features.notebook.lore.subjects import AttachPage
from sessions.features.notebook.pages import ANY_PAGE, may_edit, pages_of_character
from sessions.features.notebook.rendering import render_text
from sessions.features.notebook.saving import save_page
from sessions.frame.actions.base import CharacterAction
from sessions.frame.journal.board import Board
from sessions.frame.journal.play import Play
from sessions.frame.journal.visibility import plays
from sessions.frame.screens.panels import PART, Context, panel
from sessions.models.page import Category, Page, PageContents


@Select
def _any_page_of(campaign_id: int, character: str) -> QuerySet[Page]:
    """Most characters have none, and finding those that a reader may have is a long query."""
    return Page.objects.filter(campaign_id=campaign_id, character=character).only("id")[:1]


class CharacterPage(AttachPage, CharacterAction):
    name = "character-page"

    def subject(self) -> tuple[str, PageContents | None]:
        pages = pages_of_character(self.board, self.character.public_id)
        return self.character.name, next((p for p in pages if may_edit(self.board, p)), None)

    def create(self, play: Play, title: str) -> PageContents:
        return save_page(play, title=title, category=Category.PERSON)

    def attach(self, play: Play, page: PageContents | None) -> None:
        key = self.character.public_id
        if page and not may_edit(play, page):
            raise Refusal(gettext("You may read this page, but not change it."), field="heading")
        if page and page.character not in {"", key}:
            raise Refusal(gettext("This page describes another character."), field="heading")
        if self.attached:
            save_page(play, self.attached.id, character="")
        if page:
            save_page(play, page.id, character=key)


@panel("character-pages", "sessions/notebook/lore/character_pages.html", page=PART, personal=True)
def character_pages(board: Board, subject: str) -> Context:
    board.follow(ANY_PAGE)
    described = _any_page_of(board.campaign.pk, subject)
    return {"pages": pages_of_character(board, subject) if described else []}


@panel("character-notes", "sessions/notebook/lore/character_notes.html", page=PART, personal=True)
def character_notes(board: Board, subject: str) -> Context | None:
    """A part of its own, so that showing a page does not draw the sheet again."""
    character = board.readable(subject)
    if character is None or not plays(board.seat, character):
        return None
    return {"notes": render_text(board, character.notes)}
