"""Who will read a page and its secrets: the choices, and each of them in words."""

from dataclasses import dataclass
from enum import StrEnum

from django.utils.translation import gettext, ngettext

from sessions.features.notebook.fields import Fields
from sessions.features.notebook.pages import may_manage
from sessions.frame.journal.board import Board
from sessions.models.page import PageContents
from sessions.passages.cutting import cut


class Readership(StrEnum):
    PRIVATE = "private"
    GM = "gm"
    SOME = "some"
    """Those to whom the GM has shown it. The editor leaves them as they are."""
    ALL = "all"
    PARTY = "party"


COLUMNS: dict[Readership, Fields] = {
    Readership.PRIVATE: {"private": True, "everyone": False, "readers": (), "party_edits": False},
    Readership.GM: {"private": False, "everyone": False, "readers": (), "party_edits": False},
    Readership.SOME: {},
    Readership.ALL: {"private": False, "everyone": True, "readers": (), "party_edits": False},
    Readership.PARTY: {"private": False, "everyone": True, "readers": (), "party_edits": True},
}


@dataclass(frozen=True)
class InWords:
    brief: str
    page: str
    of_secrets: str
    secrets: int
    unclosed: bool


def readership_of(board: Board, page: PageContents) -> Readership:
    if page.private:
        return Readership.PRIVATE
    if page.party_edits and (page.everyone or not may_manage(board, page)):
        return Readership.PARTY
    if page.everyone:
        return Readership.ALL
    return Readership.SOME if page.readers else Readership.GM


def choices(board: Board, page: PageContents) -> dict[Readership, str]:
    """Empty for someone who may edit the page, but not say who reads it."""
    if not may_manage(board, page):
        return {}
    own = page.author == board.seat.public_id
    labels = {
        Readership.PRIVATE: own and gettext("Only me"),
        Readership.GM: _the_gm(board, page),
        Readership.SOME: bool(page.readers) and gettext("Those who read it now"),
        Readership.ALL: gettext("Everyone"),
        Readership.PARTY: not page.about and gettext("The party, who may edit it"),
    }
    return {readership: label for readership, label in labels.items() if label}


def _the_gm(board: Board, page: PageContents) -> str:
    if not page.author:
        return gettext("The GM alone")
    if page.author == board.seat.public_id:
        return gettext("The GM and me")
    return gettext("The GM and its author")


def in_words(board: Board, page: PageContents, readership: Readership, text: str) -> InWords:
    passages = cut(text)
    label = choices(board, page).get(readership)
    return InWords(
        brief=gettext("Readers: %(who)s") % {"who": label} if label else gettext("Party page"),
        page=_of_the_page(board, page, readership),
        of_secrets=_of_secrets(board, readership, len(passages)),
        secrets=len(passages),
        unclosed=any(passage.unclosed for passage in passages),
    )


def _of_the_page(board: Board, page: PageContents, readership: Readership) -> str:
    if not may_manage(board, page):
        return gettext("This is a party page: all who read it will see what you write.")
    if readership == Readership.PRIVATE:
        return gettext("Only you will read this: not the other players, and not the GM.")
    if readership == Readership.PARTY:
        return gettext("The whole table will read this, and every player may edit it.")
    if readership == Readership.ALL and page.about:
        return gettext("All who read the page will read this note.")
    if readership == Readership.ALL:
        return gettext("The whole table will read this.")
    readers = {page.author, *(page.readers if readership == Readership.SOME else ())}
    if names := [seat.name for seat in board.rows.seats.values() if seat.public_id in readers]:
        return gettext("This will be read by the GM and: %(names)s.") % {"names": ", ".join(names)}
    return gettext("No player will read this until the GM shows it.")


def _of_secrets(board: Board, readership: Readership, count: int) -> str:
    if readership == Readership.PRIVATE:
        return gettext("If you share it later, only you and the GM will read its secret passages.")
    if board.is_gm and count:
        return ngettext(
            "%(count)s secret passage. Only the players to whom it is revealed read it.",
            "%(count)s secret passages. Players read only those that are revealed to them.",
            count,
        ) % {"count": count}
    if board.is_gm:
        return gettext("What you put between ||bars|| stays secret until you reveal it.")
    if count:
        return ngettext(
            "%(count)s secret passage. You and the GM will read it, and the GM may reveal it.",
            "%(count)s secret passages. You and the GM will read them, and the GM may reveal them.",
            count,
        ) % {"count": count}
    return gettext("In what you share, only you and the GM read the words between ||bars||.")
