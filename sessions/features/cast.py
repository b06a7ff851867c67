"""Non-player characters that a list needs although they are not among the newest."""

from django.db.models import Q

from characters.models.character import IN_PLAY
from sessions.frame.journal.board import Board
from sessions.frame.journal.rows import AT_HAND, matching


def newest_where(board: Board, condition: Q, search: str = "") -> list[str]:
    """The ids of the latest that meet it. Look them up with `among`, which drops the unknown."""
    found = board.campaign.characters.filter(IN_PLAY, condition).order_by("-id")
    if search:
        return matching(found, search)[:AT_HAND]
    return list(found.values_list("public_id", flat=True)[:AT_HAND])


def widen_cast(board: Board, condition: Q, search: str) -> None:
    """For a GM's form that lists only those who meet it, since none of the newest may."""
    if board.is_gm and (search or (board.cast and board.cut_short)):
        board.keep_at_hand(newest_where(board, condition, search))
