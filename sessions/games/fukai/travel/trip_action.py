"""What the GM's actions on the journey under way share."""

from typing import ClassVar

from django.utils.translation import gettext

from campaigns.refusals import Refusal
from rules import fukai
from sessions.frame.actions.base import Action
from sessions.frame.journal.board import Board
from sessions.frame.journal.play import Play
from sessions.games.fukai.travel.state import Trip


def under_way(board: Board) -> Trip:
    trip = board.one(Trip)
    if trip is None:
        raise Refusal(gettext("No journey is under way."))
    return trip


class TripAction(Action):
    """Subclasses write `act`. What it records belongs to the day."""

    gm_only = True
    steps: ClassVar[tuple[fukai.Step, ...]] = ()
    """The steps at which it makes sense, if not all."""

    def prepare(self) -> None:
        self.trip = under_way(self.board)
        if not self.steps:
            return
        moment = self.initial["moment"] = self.carry("moment") or self.trip.moment
        if moment != self.trip.moment or self.trip.journey.step not in self.steps:
            raise Refusal(gettext("The day has moved on since then."))

    def perform(self, play: Play) -> str | None:
        play.group = self.trip.group
        play.use(self.trip, "journey/step", "journey/position", "closed")
        self.act(play)
        return None

    def act(self, play: Play) -> None:
        raise NotImplementedError
