"""The rolls of a day. Each answers a request, and is made in the open."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.refusals import Refusal
from campaigns.values import needed
from characters.models import Character
from rules import fukai
from rules.dice import Roller
from sessions.frame.journal.board import Board
from sessions.frame.journal.play import Play
from sessions.frame.requests.state import Request
from sessions.frame.requests.terms import Terms
from sessions.games.fukai.attempt_roll import AttemptRoll
from sessions.games.fukai.condition import ConditionRoll
from sessions.games.fukai.sheet.bag import bag_of
from sessions.games.fukai.terms import describe
from sessions.games.fukai.throws import Throw
from sessions.games.fukai.travel import day_steps
from sessions.games.fukai.travel.aboard import aboard, is_stranded
from sessions.games.fukai.travel.day_requests import CONDITION_ROLL, STEP_ROLL, awaited, prompt
from sessions.games.fukai.travel.next_step import must_choose_first
from sessions.games.fukai.travel.state import Trip, this_morning, travellers
from sessions.games.fukai.travel.trip_action import under_way
from sessions.games.fukai.travel.wording import day_name, left_behind
from sessions.games.fukai.typed import tables_at


class DayRoll(AttemptRoll):
    by_request_only = True

    @classmethod
    def describe(cls, terms: Terms) -> str:
        return f"{day_name(needed(terms, 'day', int))} · {describe(terms)}"

    @classmethod
    def obstacle(cls, board: Board, request: Request, character: Character) -> str:
        if not character.present:
            return left_behind(character)
        if cause := super().obstacle(board, request, character):
            return cause
        trip = board.one(Trip)
        current = trip and request.terms["moment"] == trip.moment
        if trip and trip.journey.step == fukai.Step.ORIENTATION and is_stranded(board, trip):
            return gettext("The journey’s ship cannot go on.")
        if trip and current and character.public_id in awaited(board, trip):
            return ""
        return gettext("The journey is not waiting for this character’s roll.")

    def prepare_check(self) -> None:
        self.trip = under_way(self.board)

    def throw(self, play: Play, roller: Roller) -> Throw:
        throw = super().throw(play, roller)
        self.result = throw.result
        return throw


class MorningRoll(DayRoll, ConditionRoll):
    name = CONDITION_ROLL

    def pay(self, play: Play) -> None:
        """The total goes on the journey with the roll's own event, so that one undo takes both."""
        super().pay(play)
        who, party = self.character.public_id, travellers(play)
        journey = this_morning(play, self.trip)
        progress = fukai.apply_step(journey, party, who, self.result, tables_at(play))
        play.use(self.trip, "journey/step", "closed")
        self.trip = play.put(self.trip.at(progress.journey))
        if self.trip.journey.step == fukai.Step.CONDITION:
            prompt(play, self.trip)

    def perform(self, play: Play) -> None:
        super().perform(play)
        if self.trip.journey.step != fukai.Step.CONDITION:
            day_steps.end_morning(play, self.trip)


class StepRoll(DayRoll):
    """An orientation, a march or a camp."""

    name = STEP_ROLL
    title = _("Travel check")
    rule = "travel"

    def declared(self) -> fukai.Attempt:
        board, who = self.board, self.character.public_id
        party, tables = travellers(board), tables_at(board)
        bag, ship = bag_of(board), aboard(board, self.trip)
        return fukai.step_attempt(self.trip.journey, party, who, tables, bag=bag, ship=ship)

    def perform(self, play: Play) -> None:
        if must_choose_first(play, self.trip):
            message = gettext("%(name)s has this morning’s choice to make first.")
            raise Refusal(message % {"name": self.character.name})
        super().perform(play)
        day_steps.apply_check(play, self.trip, self.who, self.result)
