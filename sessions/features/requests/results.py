"""What each character rolled for a request, for the GM's card."""

from dataclasses import dataclass

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from sessions.frame.actions.rolling import roll_named
from sessions.frame.journal.board import Board
from sessions.frame.journal.facts import Outcome, read
from sessions.frame.requests.revealing import answers_to
from sessions.frame.requests.state import Request

VERDICTS = {
    Outcome.CRITICAL: _("Critical"),
    Outcome.SUCCESS: _("Success"),
    Outcome.FAILURE: _("Failure"),
    Outcome.FUMBLE: _("Fumble"),
}


@dataclass(frozen=True)
class Result:
    dice: tuple[tuple[int, int], ...]
    total: int | None
    outcome: Outcome | None

    @property
    def verdict(self) -> StrOrPromise:
        return VERDICTS[self.outcome] if self.outcome else ""


def results(board: Board, request: Request) -> dict[str, Result]:
    """By character. They hold every secret, so a player gets none."""
    roll, found = roll_named(board.campaign.game, request.action), {}
    for event in answers_to(board, request) if board.is_gm else ():
        facts = read(event.kind, event.facts)
        for luck in facts.luck():
            if luck.who:
                found[luck.who.id] = Result(luck.dice, roll.total(facts), luck.outcome)
    return found
