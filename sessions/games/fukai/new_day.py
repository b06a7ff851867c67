"""The GM's buttons that begin a day where no journey does, and ask for its condition."""

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from campaigns.refusals import Refusal
from characters.models import Character
from rules import fukai
from sessions.frame.actions import shelves
from sessions.frame.actions.base import Action
from sessions.frame.journal.board import Board
from sessions.frame.journal.play import Play
from sessions.frame.requests.asking import announce, request_roll
from sessions.games.fukai import days
from sessions.games.fukai.condition import ConditionRoll, condition_requests, has_rolled
from sessions.games.fukai.held_conditions import rolled_today
from sessions.games.fukai.terms import terms_of
from sessions.games.fukai.travel.state import Trip, day_group
from sessions.games.fukai.typed import sheet_of, tables_at


def _left_to_ask(board: Board) -> list[Character]:
    requests = condition_requests(board)
    unasked = (c for c in board.present if not any(r.awaits(c.public_id) for r in requests))
    return [character for character in unasked if not has_rolled(board, character)]


def _ask(play: Play, characters: list[Character]) -> None:
    attributes = fukai.check_attributes(fukai.CONDITION, tables_at(play))
    terms = terms_of(fukai.Attempt(attributes, None, fukai.CONDITION), tables_at(play))
    announce(play, request_roll(play, ConditionRoll, characters, terms))


def _begin(play: Play, *, spent: bool) -> None:
    """`spent` says that a day was played since the last night, though nobody began it."""
    if spent:
        days.end_day(play)
    days.start_day(play)
    play.record(days.NewDay())


def _first_morning_has_begun(play: Play) -> bool:
    """No day has ended yet, and some of those present, but not all, rolled from their sheets."""
    if play.one(days.Today):
        return False
    holding = [c for c in play.party if sheet_of(c).condition is not None]
    rolled = set(rolled_today(play, holding).values_list("character", flat=True))
    owing = [character for character in play.present if character not in holding]
    return bool(holding and owing) and all(character.pk in rolled for character in holding)


class StartNewDay(Action):
    name = "new-day"
    title = _("New day")
    verb = _("Begin the day")
    intro: StrOrPromise = _(
        "Every condition and raised attribute ends. PV, PE and statuses stay as they are."
    )
    gm_only = True
    menu = 13
    shelf = shelves.CHECKS

    ask = forms.BooleanField(
        label=_("Ask those present for their condition"), required=False, initial=True
    )
    spent = forms.BooleanField(label=_("A whole day has passed since then"), required=False)

    @classmethod
    def offered(cls, board: Board) -> bool:
        return bool(board.party) and not days.on_the_road(board)

    def prepare(self) -> None:
        if days.on_the_road(self.board):
            raise Refusal(gettext("On a journey, a day ends with its night."))
        at_dawn = self.board.party if days.today(self.board).dawn else []
        if names := [c.name for c in at_dawn if has_rolled(self.board, c)]:
            line = gettext("Rolled since the night, and kept unless you tick below: %(names)s.")
            self.intro = line % {"names": ", ".join(names)}
        else:
            del self.fields["spent"]

    def perform(self, play: Play) -> None:
        _begin(play, spent=bool(self.value("spent")))
        if self.value("ask") and (asked := _left_to_ask(play)):
            _ask(play, asked)


class AskForCondition(Action):
    """Off the road it begins a day too, unless someone present still owes today's check."""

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
        resting = trip is not None and trip.journey.resting
        return bool(board.present) and (resting or not days.on_the_road(board))

    def perform(self, play: Play) -> None:
        if days.on_the_road(play):
            play.group = day_group(play)
            days.end_stored_day(play)
        elif _first_morning_has_begun(play):
            play.put(days.Today())
            play.record(days.NewDay())
        elif not self._morning_goes_on(play):
            _begin(play, spent=not _left_to_ask(play))
        if not (asked := _left_to_ask(play)):
            raise Refusal(gettext("There is nobody left to ask."))
        _ask(play, asked)

    @staticmethod
    def _morning_goes_on(board: Board) -> bool:
        owing = [c.public_id for c in board.present if not has_rolled(board, c)]
        if (today := board.one(days.Today)) and not today.dawn:
            return bool(owing)
        return any(request.awaits(who) for request in condition_requests(board) for who in owing)
