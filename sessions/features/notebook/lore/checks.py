"""The checks that a page names, in the words of the campaign's game."""

from django.utils.translation import gettext

from campaigns.refusals import Refusal
from sessions.features.notebook.lore.per_board import PerBoard
from sessions.frame.check_words import Vocabulary
from sessions.frame.games import INSTALLED
from sessions.frame.journal.board import Board
from sessions.frame.requests.asking import Ask

_vocabularies = PerBoard[Vocabulary | None]()


def asking_form(board: Board) -> type[Ask]:
    form = INSTALLED[board.campaign.game].actions.get("ask")
    if form is None or not issubclass(form, Ask):
        raise _no_checks()
    return form


def vocabulary_of(board: Board) -> Vocabulary:
    vocabulary = _vocabularies.get(board, "", lambda: asking_form(board).vocabulary(board))
    if vocabulary is None:
        raise _no_checks()
    return vocabulary


def sample_check(board: Board) -> str:
    """Empty in a game whose checks cannot be written."""
    try:
        return vocabulary_of(board).sample
    except Refusal:
        return ""


def _no_checks() -> Refusal:
    return Refusal(gettext("This game’s checks cannot be written in a page."))
