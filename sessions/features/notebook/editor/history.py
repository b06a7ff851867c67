"""A page's earlier versions, to compare and to restore."""

from dataclasses import dataclass

from django import forms
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.refusals import Refusal
from sessions.features.notebook.editing import named_page
from sessions.features.notebook.editor.comparing import marked_changes
from sessions.features.notebook.editor.exposure import restoring_exposes, still_secret
from sessions.features.notebook.editor.news import record_visits
from sessions.features.notebook.editor.picking import CHARACTERS, PARENTS
from sessions.features.notebook.links import page_url
from sessions.features.notebook.pages import find_page
from sessions.features.notebook.rendering import preview
from sessions.features.notebook.saving import save_page
from sessions.features.notebook.sources import editable_source
from sessions.features.notebook.versions import Version, versions_of
from sessions.frame.actions.base import Action
from sessions.frame.journal.board import Board
from sessions.frame.journal.play import Play
from sessions.frame.screens.pages import board_view
from sessions.models.page import PageContents


@dataclass(frozen=True)
class Difference:
    label: str
    changes: str


@board_view
def versions(request: HttpRequest, board: Board, page: str) -> HttpResponse:
    """One version against another: at first the latest, against the one before it."""
    if not (listed := versions_of(board, page)):
        raise Http404
    ranks = {version.id: rank for rank, version in enumerate(listed)}
    rank = ranks.get(request.GET.get("version", ""), 0)
    other = ranks.get(request.GET.get("with", ""), rank + 1)
    newer, older = min(rank, other), max(rank, other)
    before = listed[older].page if older < len(listed) else None
    shown = listed[rank].page
    context = {
        "campaign": board.campaign,
        "is_gm": board.is_gm,
        "page": find_page(board, page),
        "versions": listed,
        "version": listed[rank],
        "other": listed[other] if other < len(listed) else None,
        "differences": _differences(board, before, listed[newer].page),
        "as_it_read": preview(board, editable_source(board, shown), page),
    }
    return render(request, "sessions/notebook/editor/versions.html", context)


def _in_words(board: Board, page: PageContents) -> dict[str, str]:
    return {
        gettext("Title"): page.title,
        gettext("Kind of page"): str(page.category.label),
        gettext("Other names"): ", ".join(page.aliases),
        gettext("Tags"): ", ".join(page.tags),
        gettext("Under the page"): PARENTS.name_of(board, page.parent),
        gettext("Character that it describes"): CHARACTERS.name_of(board, page.character),
        gettext("Text"): editable_source(board, page),
    }


def _differences(board: Board, old: PageContents | None, new: PageContents) -> list[Difference]:
    was = _in_words(board, old) if old else {}
    found = [
        Difference(label, marked_changes(was.get(label, ""), words))
        for label, words in _in_words(board, new).items()
        if words != was.get(label, "")
    ]
    then, now = set(old.pictures if old else ()), set(new.pictures)
    if then != now:
        counts = {"added": len(now - then), "removed": len(then - now)}
        changes = gettext("Added: %(added)s. Removed: %(removed)s.") % counts
        found.append(Difference(gettext("Pictures"), changes))
    return found


class RestoreVersion(Action):
    name = "restore-version"
    title = _("Go back to this version?")
    verb = _("Go back to it")
    intro = _(
        "Its title, names, tags, pictures and text come back. The present version stays in the "
        "list. Readers do not change, and what has been made secret since stays secret."
    )

    lay_bare = forms.BooleanField(
        label=_("Go back even so"),
        help_text=_("This version has in the open some words that are now in a secret passage."),
    )

    def prepare(self) -> None:
        self.page = named_page(self.board, self.carry("page"))
        self.version = self._version(self.carry("version"))
        now = editable_source(self.board, self.page)
        self.text = still_secret(editable_source(self.board, self.version.page), now)
        if not restoring_exposes(self.text, now):
            del self.fields["lay_bare"]

    def _version(self, wanted: str) -> Version:
        for version in versions_of(self.board, self.page.id):
            if version.id == wanted:
                return version
        raise Refusal(gettext("This version is not available."))

    def perform(self, play: Play) -> str:
        then = self.version.page
        saved = save_page(
            play,
            self.page.id,
            title=then.title,
            category=then.category,
            aliases=then.aliases,
            tags=then.tags,
            pictures=then.pictures,
            text=self.text,
        )
        record_visits(play, [saved])
        return page_url(play, saved.id)
