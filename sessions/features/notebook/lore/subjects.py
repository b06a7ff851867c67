"""What a page describes, such as a character. Each names the other to those who know of both."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns import limits
from campaigns.routes import route
from sessions.features.notebook.links import resolve
from sessions.features.notebook.pages import find_page, recent
from sessions.frame.actions.base import Action
from sessions.frame.journal.board import Board
from sessions.frame.journal.play import Play
from sessions.frame.screens.panels import PART, Context, panel
from sessions.models import PageContents

SUGGESTED = 30


class Subject(NamedTuple):
    kind: str
    name: str
    icon: str
    url: str = ""
    beside: str = ""


def character_of(board: Board, page: PageContents) -> Iterator[Subject]:
    for character in board.known([page.character]):
        key, subject = character.public_id, Subject(gettext("Character"), character.name, "user")
        url = route("sheet", board.campaign.public_id, key)
        yield subject._replace(url=url, beside=f"sheet:{key}") if board.readable(key) else subject


SUBJECTS: list[Callable[[Board, PageContents], Iterable[Subject]]] = [character_of]


@panel("page-subjects", "sessions/notebook/lore/subjects.html", page=PART, personal=True)
def subjects(board: Board, subject: str) -> Context | None:
    if (page := find_page(board, subject)) is None:
        return None
    with board.calmly():
        return {"subjects": [one for find in SUBJECTS for one in find(board, page)]}


class AttachPage(Action):
    """One field picks a page by its title, or creates it."""

    title = _("Its page in the notebook")
    body = "sessions/notebook/lore/attach.html"

    heading = forms.CharField(
        label=_("The page’s title"),
        help_text=_("If no page has this title, it is created. Empty the field to unlink it."),
        required=False,
        max_length=limits.NAME,
        widget=forms.TextInput({"list": "page-titles", "autocomplete": "off"}),
    )

    def prepare(self) -> None:
        super().prepare()
        name, self.attached = self.subject()
        self.initial["heading"] = self.attached.title if self.attached else name

    def subject(self) -> tuple[str, PageContents | None]:
        """Its name, and the page that it has."""
        raise NotImplementedError

    def create(self, play: Play, title: str) -> PageContents:
        raise NotImplementedError

    def attach(self, play: Play, page: PageContents | None) -> None:
        raise NotImplementedError

    def titles(self) -> list[str]:
        return [page.title for page in recent(self.board, SUGGESTED)]

    def perform(self, play: Play) -> str | None:
        """A new page opens in the editor."""
        title = self.value("heading", str, "")
        if title == (self.attached.title if self.attached else ""):
            return None
        found = resolve(play, [title]).get(title)
        if found or not title:
            self.attach(play, found)
            return None
        page = self.create(play, title)
        self.attach(play, page)
        return route("page-edit", play.campaign.public_id, page.id)
