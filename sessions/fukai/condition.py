"""The morning's condition check."""

from typing import Self

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from campaigns.refusals import Refusal
from rules import fukai
from rules.dice import Roller
from sessions import shelves
from sessions.actions.base import Action
from sessions.fukai.attempting import AttemptRoll, Tile
from sessions.fukai.terms import terms_of
from sessions.fukai.throws import Checked, Throw
from sessions.fukai.travel.state import Trip
from sessions.journal.board import Board
from sessions.journal.facts import Facts
from sessions.journal.play import Play
from sessions.requests.asking import announce, request_roll
from sessions.requests.state import Request, roll_named


class ConditionChecked(Checked, frozen=True, kw_only=True):
    kind = "fukai.condition"
    heading = _("Condition check")
    template = "sessions/fukai/entries/condition.html"

    morning: fukai.Morning | None = None
    """What the total brought to the sheet as it stood at the roll."""

    def follow(self, play: Play) -> None:
        if character := play.find(self.who.id if self.who else None):
            total = self.throw.result.total
            character.sheet, _morning = fukai.set_condition(character.sheet, total, play.tables)

    def veiled(self) -> Self:
        morning = None if self.throw.non_player else self.morning
        return replace(self, throw=self.throw.veiled(), morning=morning)


class ConditionRoll(AttemptRoll):
    name = "condition"
    title = _("Condition check")
    intro = _("Each morning, before anything else. The total is the day’s condition.")
    request_extra = ""
    rule = "condition"

    def prepare_check(self) -> None:
        waiting = () if self.request else _mornings(self.board)
        if any(r.action != self.name and r.awaits(self.character.public_id) for r in waiting):
            raise Refusal(gettext("The journey is waiting for this check: answer its request."))

    def declared(self) -> fukai.Attempt:
        return fukai.common_attempt(self.sheet, fukai.CONDITION, None, self.board.tables)

    def tiles(self) -> list[Tile]:
        if self.plan is None:
            return []
        top_form, worn_out = fukai.morning_odds(self.plan.sides, self.plan.bonus)
        return [
            (gettext("Above 10"), top_form, "good"),
            (gettext("2 or less"), worn_out, ""),
            (gettext("Fumble"), self.plan.odds[fukai.Outcome.FUMBLE], ""),
        ]

    def morning(self, throw: Throw) -> fukai.Morning:
        return fukai.set_condition(self.sheet, throw.result.total, self.board.tables)[1]

    def roll(self, play: Play, roller: Roller) -> Facts:
        throw = self.throw(play, roller)
        return ConditionChecked(who=self.who, throw=throw, morning=self.morning(throw))

    def pay(self, play: Play) -> None:
        super().pay(play)
        self.answer_pending(play)


def _mornings(board: Board) -> list[Request]:
    """The requests for a condition check, a journey's included."""
    game = board.campaign.game
    return [r for r in board.all(Request) if issubclass(roll_named(game, r.action), ConditionRoll)]


class AskForCondition(Action):
    name = "ask-condition"
    title = _("Morning: everyone’s condition")
    verb = _("Ask everyone")
    intro = _("Each character present is asked for the morning’s check.")
    gm_only = True
    menu = 12
    shelf = shelves.CHECKS
    one_tap = True

    @classmethod
    def offered(cls, board: Board) -> bool:
        """On the road, beginning the day asks for it."""
        trip = board.one(Trip)
        return bool(board.present) and (trip is None or trip.journey.resting)

    def perform(self, play: Play) -> None:
        pending = _mornings(play)
        asked = [c for c in play.present if not any(r.awaits(c.public_id) for r in pending)]
        if not asked:
            raise Refusal(gettext("There is nobody left to ask."))
        attributes = fukai.check_attributes(fukai.CONDITION, play.tables)
        terms = terms_of(fukai.Attempt(attributes, None, fukai.CONDITION), play.tables)
        announce(play, request_roll(play, ConditionRoll, asked, terms))
