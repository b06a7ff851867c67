"""What the log says of pages."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from sessions.features.notebook.editing import edit_page
from sessions.features.notebook.pages import find_page
from sessions.frame.journal.board import Board
from sessions.frame.journal.facts import Facts
from sessions.frame.journal.play import Consequential, Play


class PageKept(Facts, frozen=True, kw_only=True):
    """The GM wrote, put away or tore out a page."""

    kind = "page-kept"
    heading = _("Notebook change")
    template = "sessions/notebook/kept.html"
    minor = True

    title: str


class PageShown(Consequential, frozen=True, kw_only=True):
    kind = "page-shown"
    heading = _("Notebook page")
    template = "sessions/notebook/shown.html"
    discloses = True

    page: str
    title: str
    reader: str = ""
    """The one player who was shown it, if it was not for everyone."""

    def stale(self, board: Board) -> str:
        page = find_page(board, self.page)
        if page is None or (page.shown and page.title == self.title):
            return ""
        warning = gettext(
            "This page has been taken back or renamed since. Everyone will read it as it now "
            "stands: “%(title)s”."
        )
        return warning % {"title": page.title}

    def disclose(self, play: Play) -> None:
        page = edit_page(play, self.page)
        page.everyone, page.readers, page.on_table = True, [], True

    def highlight(self) -> str:
        return gettext("The GM showed “%(title)s”.") % {"title": self.title}
