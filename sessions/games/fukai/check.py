"""A simple check, made freely or at the GM's request."""

from fractions import Fraction
from functools import lru_cache

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.values import Values
from rules import fukai
from sessions.features.quick_checks import ASK_BODY, QuickCheck, QuickForm
from sessions.frame.actions import shelves
from sessions.frame.check_words import Vocabulary
from sessions.frame.journal.board import Board
from sessions.frame.journal.play import Play
from sessions.frame.requests.asking import Ask, Asked, request_roll
from sessions.frame.requests.shortcuts import Option
from sessions.frame.requests.state import Visibility
from sessions.frame.requests.terms import Terms
from sessions.games.fukai import words
from sessions.games.fukai.attempt_roll import AttemptRoll
from sessions.games.fukai.check_fields import CheckPicker, circumstance_field
from sessions.games.fukai.landscape_modifier import landscape_choices
from sessions.games.fukai.opposed.sides import sides_in
from sessions.games.fukai.terms import attempt_of, same_check
from sessions.games.fukai.typed import tables_at

KEPT_WHILE_WAITING = ("item_in_use", "landscape", "circumstance", "concentration")


class HelpWanted(Asked, frozen=True, kw_only=True):
    kind = "fukai.help-wanted"
    heading = _("Call for help")
    template = "sessions/fukai/entries/help_wanted.html"


@lru_cache(maxsize=4096)
def _chance(dice: tuple[int, ...], difficulty: int, bonus: int) -> Fraction:
    return fukai.success_chance(fukai.odds(dice, difficulty, bonus))


class CommonChecks(QuickForm, CheckPicker):
    quick_field = "common"
    dial_field = "level"
    named_by = ("first", "difficulty")

    def quick_options(self) -> list[Option]:
        return [Option(key, name) for key, name in self.common_checks()]

    def dial_options(self) -> list[Option]:
        return self.difficulty_options()


class CheckRoll(CommonChecks, QuickCheck, AttemptRoll):
    name = "check"
    title = _("Make a check")
    full_body = AttemptRoll.body
    opening = "sessions/fukai/forms/picker.html"
    once = (*AttemptRoll.once, "purpose")
    also_answers = ("travel-step", "avoid-problem", "opposed")

    keep_secret = forms.BooleanField(label=_("Keep the difficulty secret"), required=False)

    def prepare_check(self) -> None:
        if self.request or not self.board.is_gm:
            del self.fields["keep_secret"]
        if self.request:
            for name in CheckPicker.base_fields:
                del self.fields[name]
            super().prepare_check()
        else:
            self.offer_checks(self.sheet)
            self.offer_difficulties()

    @property
    def secret(self) -> bool:
        return super().secret or bool(self.value("keep_secret"))

    @property
    def may_wait_for_help(self) -> bool:
        free = not (self.request or self.as_answer)
        return free and not self.character.is_npc and len(self.board.present) > 1

    def chances_by(self, settings: list[str]) -> list[Fraction | None]:
        plan, rows = self.plan, tables_at(self.board).difficulties
        if plan is None or self.value("difficulty") is not None:
            return [self.chance(plan) if plan else None]
        return [
            _chance(plan.sides, rows[level].value, plan.bonus) if level in rows else None
            for level in settings
        ]

    def answers(self, terms: Terms) -> bool:
        picked = self.picked()
        asked = sides_in(terms).get(self.character.public_id, terms)
        return picked is not None and same_check(picked, asked)

    def declared(self) -> fukai.Attempt | None:
        if self.request:
            return super().declared()
        picked = self.picked()
        attempt = attempt_of(picked) if picked else None
        return attempt and fukai.with_fitting(self.sheet, attempt)

    def perform(self, play: Play) -> None:
        free = not (self.request or self.as_answer)
        if self.given("wait_for_help") and free and not self.character.is_npc:
            self._open_to_help(play)
        else:
            super().perform(play)

    def _open_to_help(self, play: Play) -> None:
        """A request of the roller's own, which keeps the choices already made."""
        terms: dict[str, object] = {**(self.picked() or {})}
        terms |= {name: self.value(name) for name in KEPT_WHILE_WAITING if self.value(name)}
        if (ticks := self.several("bonuses", str)) != self.initial["bonuses"]:
            terms["bonuses"] = ticks
        chosen = self.value("visibility", Visibility)
        visibility = None if chosen == Visibility.ALL else chosen
        request = request_roll(
            play, CheckRoll, [self.character], terms, secret=self.secret, visibility=visibility
        )
        call = HelpWanted(
            who=self.who,
            game=play.campaign.game,
            action=request.action,
            terms=request.terms,
            secret=request.secret,
            asked=(self.who,),
        )
        play.record(call)


class AskForCheck(CommonChecks, Ask):
    name = "ask"
    menu = 10
    shelf = shelves.CHECKS
    answer = CheckRoll
    body = ASK_BODY
    full_body = "sessions/fukai/forms/ask.html"

    circumstance = circumstance_field()
    landscape = forms.ChoiceField(label=_("Landscape"), required=False)

    @classmethod
    def vocabulary(cls, board: Board) -> Vocabulary:
        return words.vocabulary(board)

    def prepare(self) -> None:
        super().prepare()
        self.offer_checks(open_second=True)
        self.offer_difficulties()
        self.offer_or_drop("landscape", landscape_choices(self.board))

    def terms(self) -> Values:
        fixed = {
            name: self.value(name) for name in ("circumstance", "landscape") if self.value(name)
        }
        return {**(self.picked() or {}), **fixed}
