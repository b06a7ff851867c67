"""What the log says of pages."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from sessions.features.notebook.editing import edit_page
from sessions.features.notebook.pages import find_page
from sessions.features.notebook.saving import after_undo
from sessions.frame.journal.board import Board
from sessions.frame.journal.facts import Facts
from sessions.frame.journal.play import Consequential, Play
from sessions.models.page import EVERYONE


class PageKept(Consequential, frozen=True, kw_only=True):
    """The GM put a page away or changed its readers. Writing and deleting one once made it too."""

    kind = "page-kept"
    heading = _("Notebook change")
    template = "sessions/notebook/kept.html"
    minor = True
    icon = "notebook"

    title: str

    def take_back(self, play: Play) -> None:
        after_undo(play)


class PageShown(Consequential, frozen=True, kw_only=True):
    kind = "page-shown"
    heading = _("Notebook page")
    template = "sessions/notebook/shown.html"
    discloses = True
    icon = "book-open"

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
        page.set_readers([EVERYONE])
        page.put_on_table()

    def highlight(self) -> str:
        return gettext("The GM showed “%(title)s”.") % {"title": self.title}


class PassageRevealed(Facts, frozen=True, kw_only=True):
    """It quotes nothing: the page alone says what the passage holds, and to whom."""

    kind = "passage-revealed"
    heading = _("Secret revealed")
    template = "sessions/notebook/revealed.html"
    discloses = True
    revealable = False
    icon = "eye"

    page: str
    title: str
    passage: str
    reader: str = ""
    """The one player who learned it, if it was not for everyone."""

    def highlight(self) -> str:
        return gettext("The GM revealed a secret of “%(title)s”.") % {"title": self.title}


class PassageHidden(Facts, frozen=True, kw_only=True):
    kind = "passage-hidden"
    heading = _("Secret taken back")
    template = "sessions/notebook/hidden.html"
    minor = True
    icon = "eye-off"

    title: str
