"""The morning's condition check, which each character makes once a day."""

from typing import Self

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from campaigns.refusals import Refusal
from characters.models import Character
from rules import fukai
from rules.dice import Roller
from sessions.frame.actions.rolling import roll_named
from sessions.frame.journal.board import Board
from sessions.frame.journal.facts import Facts
from sessions.frame.journal.play import Play
from sessions.frame.journal.visibility import plays
from sessions.frame.requests.state import Request
from sessions.games.fukai import days
from sessions.games.fukai.attempt_roll import AttemptRoll, Tile
from sessions.games.fukai.held_conditions import (
    CONDITION_CHECKED,
    CONDITION_ROLLS,
    held_rolls,
    rolled_today,
    waits_for_reveal,
)
from sessions.games.fukai.throws import Checked
from sessions.games.fukai.travel.state import day_group
from sessions.games.fukai.typed import sheet_of, tables_at


class ConditionChecked(Checked, frozen=True, kw_only=True):
    kind = CONDITION_CHECKED
    heading = _("Condition check")
    template = "sessions/fukai/entries/condition.html"

    morning: fukai.Morning | None = None
    """What the total brought to the sheet."""
    day_number: int | None = None
    """`Today.number` at the roll."""
    replaces: int | None = None
    """A condition that was on the sheet before days were counted."""
    too_late: bool = False
    """It was revealed once it no longer counted."""

    def _character(self, board: Board) -> Character | None:
        return board.find(self.who.id if self.who else None)

    def stale(self, board: Board) -> str:
        return self._overtaken(board) or super().stale(board)

    def _overtaken(self, board: Board) -> str:
        character = self._character(board)
        if (self.day_number or 0) != days.today(board).number:
            return gettext("This condition is of a day that has ended. Today’s will not change.")
        if character and sheet_of(character).condition not in (None, self.replaces):
            line = gettext("%(name)s has since had a condition of %(condition)s, which will stand.")
            return line % {"name": character.name, "condition": sheet_of(character).condition}
        return ""

    def restated(self, play: Play) -> Self:
        facts, character = super().restated(play), self._character(play)
        if character is None or self._overtaken(play):
            return replace(facts, morning=None, too_late=True)
        _sheet, morning = fukai.set_condition(
            sheet_of(character), self.throw.result.total, tables_at(play)
        )
        return replace(facts, morning=morning, too_late=False)

    def follow(self, play: Play) -> None:
        character = self._character(play)
        if character is None:
            return
        play.use(days.today(play), "number")
        play.use(character, "condition")
        if not self.too_late:
            play.use(character, "statuses", "next_condition")
            total = self.throw.result.total
            character.sheet, _morning = fukai.set_condition(
                sheet_of(character), total, tables_at(play)
            )

    def take_back(self, play: Play) -> None:
        play.touch(CONDITION_ROLLS)

    def veiled(self) -> Self:
        morning = None if self.throw.non_player else self.morning
        return replace(self, throw=self.throw.veiled(), morning=morning)


def has_rolled(board: Board, character: Character) -> bool:
    """Whether the sheet holds a condition that is known to be today's."""
    with board.calmly():
        return sheet_of(character).condition is not None and board.one(days.Today) is not None


def _rolled_already(character: Character) -> str:
    line = gettext("%(name)s already has today’s condition: %(condition)s.")
    return line % {"name": character.name, "condition": sheet_of(character).condition}


def condition_requests(board: Board) -> list[Request]:
    """The requests for a condition check, a journey's included."""
    game = board.campaign.game
    return [r for r in board.all(Request) if issubclass(roll_named(game, r.action), ConditionRoll)]


class ConditionRoll(AttemptRoll):
    name = days.CONDITION_CHECK
    title = _("Condition check")
    intro = _("Each morning, before anything else. The total is the day’s condition.")
    request_extra = "sessions/fukai/panels/held_condition.html"
    needs_standing = False
    rule = "condition"

    @classmethod
    def obstacle(cls, board: Board, request: Request, character: Character) -> str:
        if has_rolled(board, character):
            return _rolled_already(character)
        return super().obstacle(board, request, character)

    @classmethod
    def turn_context(cls, board: Board, request: Request, character: Character) -> str:
        held = held_rolls(board, [character]) if plays(board.seat, character) else []
        return next((warning for _entry, warning in held), "")

    @property
    def warning(self) -> str:
        held = self.turn_context(self.board, self.request, self.character) if self.request else ""
        return held or super().warning

    def prepare_check(self) -> None:
        if self.request:
            return
        if earlier := self._earlier_today():
            way_out = gettext("It is rolled once a day. The GM can undo it, or begin a new day.")
            raise Refusal(f"{earlier} {way_out}")
        waiting = condition_requests(self.board)
        if any(r.action != self.name and r.awaits(self.character.public_id) for r in waiting):
            raise Refusal(gettext("The journey is waiting for this check: answer its request."))

    def _earlier_today(self) -> str:
        """A roll that this reader may not know of goes unmentioned."""
        board, character = self.board, self.character
        if has_rolled(board, character):
            return _rolled_already(character)
        if (last := rolled_today(board, [character]).last()) is None:
            return ""
        if last.held:
            return waits_for_reveal(character.name)
        return "" if sheet_of(character).condition is None else _rolled_already(character)

    def declared(self) -> fukai.Attempt:
        return fukai.common_attempt(self.sheet, fukai.CONDITION, None, tables_at(self.board))

    def tiles(self) -> list[Tile]:
        if self.plan is None:
            return []
        top_form, worn_out = fukai.morning_odds(self.plan.sides, self.plan.bonus)
        return [
            (gettext("Above 10"), top_form, "good"),
            (gettext("2 or less"), worn_out, ""),
            (gettext("Fumble"), self.plan.odds[fukai.Outcome.FUMBLE], ""),
        ]

    def headline(self) -> None:
        """It is neither passed nor failed, and a lone figure would read as a chance of success."""

    def perform(self, play: Play) -> None:
        days.end_stored_day(play)
        play.group = day_group(play)
        play.touch(CONDITION_ROLLS)
        super().perform(play)

    def roll(self, play: Play, roller: Roller) -> Facts:
        day = days.today(play)
        play.use(day, "number")
        return ConditionChecked(
            who=self.who,
            throw=self.throw(play, roller),
            day_number=day.number,
            replaces=self.sheet.condition,
        )

    def pay(self, play: Play) -> None:
        super().pay(play)
        # A roll made from the sheet stands for the one that the GM had asked for.
        for request in self.pending(self.name):
            play.put(request.answered_by(self.character.public_id))
