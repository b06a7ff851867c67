"""Picking a parent or a character by typing its name, among thousands, with or without a script."""

from collections.abc import Callable
from dataclasses import dataclass

from django.core.exceptions import ValidationError
from django.utils.translation import gettext

from campaigns import limits
from campaigns.tables.spelling import fold
from sessions.features.notebook.links import resolve
from sessions.features.notebook.pages import find_page
from sessions.features.notebook.search import complete
from sessions.frame.journal.board import Board

AT_ONCE = 8


@dataclass(frozen=True)
class Picker:
    name_of: Callable[[Board, str], str]
    """By its id. Empty for one that the viewer may not know of."""
    called: Callable[[Board, str], str]
    """The id of the one that has this very name, if any."""
    like: Callable[[Board, str], dict[str, str]]
    """The names, by their ids, that hold what was typed."""

    def pick(self, board: Board, typed: str, suggested: str) -> str:
        """`suggested` is the id of what the field was filled with, which tells namesakes apart."""
        typed = typed[: 2 * limits.NAME]
        if suggested.isalnum() and self.name_of(board, suggested) == typed:
            return suggested
        if key := self.called(board, typed):
            return key
        if names := self.like(board, typed).values():
            message = gettext("Nothing has just this name. Did you mean: %(names)s?")
            raise ValidationError(message % {"names": ", ".join(names)})
        raise ValidationError(gettext("Nothing that you know of has this name."))


def _title_of(board: Board, key: str) -> str:
    page = find_page(board, key) if key else None
    return page.title if page else ""


def _page_called(board: Board, name: str) -> str:
    return next((page.id for page in resolve(board, [name]).values()), "")


def _pages_like(board: Board, words: str) -> dict[str, str]:
    return {page.id: page.title for page in complete(board, words, AT_ONCE)}


def _name_of(board: Board, key: str) -> str:
    return next((character.name for character in board.known([key])), "")


def _characters_like(board: Board, words: str) -> dict[str, str]:
    party = [one for one in board.party if fold(words) in fold(one.name)]
    found = [*party, *board.known(board.offstage(words)[: limits.NAME])]
    found.sort(key=lambda one: fold(one.name) != fold(words))
    return {one.public_id: one.name for one in found[:AT_ONCE]}


def _character_called(board: Board, name: str) -> str:
    like = _characters_like(board, name).items()
    return next((key for key, found in like if fold(found) == fold(name)), "")


PARENTS = Picker(_title_of, _page_called, _pages_like)
CHARACTERS = Picker(_name_of, _character_called, _characters_like)
