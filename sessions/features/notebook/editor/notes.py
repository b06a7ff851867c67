"""Notes under a page. Each is a page of its own, which its author never loses."""

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from campaigns import limits
from sessions.features.notebook.editing import gone, named_page
from sessions.features.notebook.editor import readership
from sessions.features.notebook.editor.news import record_visits
from sessions.features.notebook.editor.previewing import blank_page
from sessions.features.notebook.editor.readership import COLUMNS, Readership
from sessions.features.notebook.pages import find_page, notes_under, seen, within_reach
from sessions.features.notebook.panels import about
from sessions.features.notebook.saving import save_page
from sessions.frame.actions.base import Action
from sessions.frame.actions.editing import Text
from sessions.frame.journal.board import Board
from sessions.frame.journal.play import Play
from sessions.frame.screens.panels import PART, Context, panel
from sessions.models.page import PageContents


class WriteNote(Action):
    name = "write-note"
    title = _("Add a note to this page")

    text = Text(label=_("Your note"), rows=5, required=True)
    readership = forms.ChoiceField(label=_("Who reads it"), widget=forms.RadioSelect)

    def prepare(self) -> None:
        self.page = named_page(self.board, self.carry("page"))
        if self.page.about:
            raise gone()
        note = replace(blank_page(self.board), about=self.page.id)
        self.offer("readership", readership.choices(self.board, note).items())
        self.initial["readership"] = readership.readership_of(self.board, note)
        words = readership.in_words(self.board, note, Readership.ALL, "")
        self.fields["text"].help_text = words.of_secrets

    def perform(self, play: Play) -> None:
        # Not the page's title, which the GM may change before others read it.
        title = gettext("Note by %(name)s") % {"name": play.seat.name}
        fields = COLUMNS[self.needed("readership", Readership)].copy()
        fields["title"], fields["text"] = title[: limits.NAME], self.needed("text", str)
        fields["about"] = self.page.id
        record_visits(play, [save_page(play, **fields)])


@panel("page-notes", "sessions/notebook/editor/notes.html", page=PART, personal=True)
def notes_part(board: Board, subject: str) -> Context | None:
    if board.is_public or (page := find_page(board, subject)) is None or page.about:
        return None
    notes = notes_under(board, page.id)
    return {"page": page, "notes": notes, "drawn": [about(board, note) for note in notes]}


def stray_notes(board: Board) -> list[PageContents]:
    """The reader's own, under pages that they can no longer read."""
    pages = within_reach(board)
    own = pages.filter(author=board.seat.public_id).exclude(about="")
    under = pages.filter(public_id__in=own.values("about"))
    return seen(board, own.exclude(about__in=under.values("public_id")))
