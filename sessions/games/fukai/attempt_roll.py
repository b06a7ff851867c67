"""What every check of a character shares: modifiers, concentration, help and odds."""

from dataclasses import replace
from fractions import Fraction
from functools import cached_property
from typing import ClassVar

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from campaigns.values import optional
from characters.models import Character
from characters.sheets import signed
from rules import RuleError, fukai
from rules.dice import Roller
from sessions.frame.actions.rolling import GM_VISIBILITIES, PLAYER_VISIBILITIES
from sessions.frame.journal.board import Board
from sessions.frame.journal.facts import Facts
from sessions.frame.journal.play import Play
from sessions.frame.journal.viewer import Viewer
from sessions.frame.requests.shortcuts import Chance, Option
from sessions.frame.requests.state import Request, Visibility
from sessions.frame.requests.terms import Terms
from sessions.games.fukai import concentrating
from sessions.games.fukai.bonuses import ClaimingRoll
from sessions.games.fukai.check_fields import attribute_choices, circumstance_field
from sessions.games.fukai.help_offers import Support, support
from sessions.games.fukai.help_terms import help_key, helps, helps_seen_by
from sessions.games.fukai.landscape_modifier import chosen_landscape, landscape_choices
from sessions.games.fukai.terms import (
    SECRET_TERMS,
    attempt_of,
    check_name,
    describe,
    difficulty_name,
)
from sessions.games.fukai.throws import Checked, Throw, use_sheet
from sessions.games.fukai.typed import tables_at

IN_THE_DRAWER = (
    "bonuses",
    "item_in_use",
    "landscape",
    "circumstance",
    "purpose",
    "keep_secret",
    "visibility",
)

OPEN_TO_HELP = "sessions/fukai/panels/support.html"

Tile = tuple[str, Fraction, str]
"""A chance to show: its label, its value and its tone."""


class AttemptRoll(ClaimingRoll):
    """By default it answers a request made of `terms_of`. A subclass may write `declared`."""

    body = "sessions/fukai/forms/attempt.html"
    opening: ClassVar[str] = ""
    """A template for the fields that come before the modifiers."""
    rule: ClassVar[str] = "checks"
    """The section of the rules page that explains it."""
    once: ClassVar[tuple[str, ...]] = ("faces", "concentration", "circumstance", "item_in_use")
    secret_terms = SECRET_TERMS
    request_extra = OPEN_TO_HELP
    card_buttons = ("second", "weapon")
    card_dials = ("concentration",)

    landscape = forms.ChoiceField(label=_("Landscape"), required=False)
    circumstance = circumstance_field()
    concentration = concentrating.field()

    @classmethod
    def describe(cls, terms: Terms) -> str:
        return describe(terms)

    @classmethod
    def terms_seen_by(cls, viewer: Viewer, terms: Terms) -> Terms:
        return helps_seen_by(viewer, terms)

    @classmethod
    def ready(cls, terms: Terms) -> bool:
        return "second" in terms or "first" not in terms

    @classmethod
    def terms_for(cls, request: Request, character: str) -> Terms:
        """The terms as they apply to one of those asked."""
        return request.terms

    @classmethod
    def turn_context(cls, board: Board, request: Request, character: Character) -> Support | str:
        ready = cls.ready(cls.terms_for(request, character.public_id))
        return support(board, request, character, ready=ready)

    def prepare(self) -> None:
        super().prepare()
        if self.request:
            self.terms = {**self.terms, **self.terms_for(self.request, self.character.public_id)}
        self.prepare_check()
        self.offer_claims()
        self.offer_or_drop("landscape", landscape_choices(self.board, self.base))
        ways = self._ways_to_concentrate()
        # A way that has just closed must be refused, and not silently left out of the roll.
        if len(ways) > 1 or self.given("concentration"):
            self.offer("concentration", ways)
        else:
            del self.fields["concentration"]

    def prepare_check(self) -> None:
        """Fit the fields that `declared` reads. `character` and `terms` are known by now."""
        if self.terms:
            self.leave_second_open(self.terms)

    def leave_second_open(self, terms: Terms) -> None:
        if not self.ready(terms):
            choices = attribute_choices(self.sheet, tables_at(self.board))
            self.fields["second"] = forms.ChoiceField(
                label=gettext("Second die"), choices=choices, widget=forms.RadioSelect
            )

    def declared(self) -> fukai.Attempt | None:
        """The attempt before the roller's choices, with what fits claimed. None if incomplete."""
        attempt = attempt_of(self.terms, self.value("second", str))
        return attempt and fukai.with_fitting(self.sheet, attempt)

    def _ways_to_concentrate(self) -> list[tuple[str, StrOrPromise]]:
        unread = isinstance(self.board, Play) and not self.given("concentration")
        if unread or self._to_focus is None:
            return []
        return concentrating.choices(
            self.sheet, self._to_focus, tables_at(self.board), self._chance_now
        )

    @property
    def _to_focus(self) -> fukai.Attempt | None:
        """Concentration costs and gives the same whichever second die is yet to be picked."""
        if self.unfocused is None and self.request and "second" in self.fields:
            return self.supposing(second=self.options("second")[0].value).unfocused
        return self.unfocused

    def _chance_now(self, plan: fukai.Plan) -> Fraction | None:
        return self.chance(plan) if self.unfocused else None

    def options(self, field: str) -> list[Option]:
        if field == "concentration" and self._to_focus:
            return concentrating.options(self.sheet, self._to_focus, tables_at(self.board))
        if field == "second":
            return [Option(one.value, one.value) for one in super().options(field)]
        return super().options(field)

    @cached_property
    def unfocused(self) -> fukai.Attempt | None:
        """The attempt with every choice but concentration."""
        if self.base is None:
            return None
        attempt = self.equipped(self.base)
        return replace(
            attempt,
            landscape=chosen_landscape(self.board, self.value("landscape", str)),
            circumstance=attempt.circumstance + self.value("circumstance", int, 0),
            helped=sum(helps(self.terms, self.character.public_id).values()),
        )

    @cached_property
    def attempt(self) -> fukai.Attempt | None:
        way = self.value("concentration", str)
        return self.unfocused and concentrating.apply(self.unfocused, way)

    @cached_property
    def plan(self) -> fukai.Plan | None:
        """None while the form does not make a check that can be rolled."""
        if self.attempt is None:
            return None
        try:
            return fukai.plan(self.sheet, self.attempt, tables_at(self.board))
        except RuleError:
            return None

    def drawer(self) -> list[forms.BoundField]:
        return [self[name] for name in IN_THE_DRAWER if name in self.fields]

    def aside(self) -> StrOrPromise:
        """Who will see a roll that is not for all, since the choice lies in a closed drawer."""
        chosen = self.value("visibility", Visibility, Visibility.ALL)
        if "visibility" not in self.fields or chosen == Visibility.ALL:
            return ""
        return dict(GM_VISIBILITIES + PLAYER_VISIBILITIES).get(chosen, "")

    def chance(self, plan: fukai.Plan) -> Fraction | None:
        """Of success, if there is one and the reader may know it."""
        if plan.difficulty is None or not self.shows_odds or self.as_answer:
            return None
        return fukai.success_chance(plan.odds)

    def tiles(self) -> list[Tile]:
        if self.plan is None or not self.shows_odds:
            return []
        odds, chance = self.plan.odds, self.chance(self.plan)
        return [
            *([] if chance is None else [(gettext("Success"), chance, "good")]),
            (gettext("Critical"), odds[fukai.Outcome.CRITICAL], ""),
            (gettext("Fumble"), odds[fukai.Outcome.FUMBLE], ""),
        ]

    def headline(self) -> Chance | None:
        return next((Chance(*tile) for tile in self.tiles() if tile[2] == "good"), None)

    @property
    def dice_words(self) -> str:
        if self.plan is None:
            return ""
        dice = "+".join(f"d{sides}" for sides in self.plan.sides)
        return f"{dice} {signed(self.plan.bonus)}" if self.plan.bonus else dice

    @classmethod
    def total(cls, facts: Facts) -> int | None:
        return facts.throw.result.total if isinstance(facts, Checked) else None

    def throw(self, play: Play, roller: Roller) -> Throw:
        """Roll the check. Its cost is left to `pay`."""
        attempt, tables = self.attempt, tables_at(play)
        if attempt is None:
            raise RuleError("one_or_two_dice")
        self._paid, rolled = fukai.perform(self.sheet, attempt, tables, roller=roller)
        use_sheet(play, self.character, rolled.dice, rolled.modifiers)
        if self.request:
            me = self.character.public_id
            play.use(self.request, *(f"terms/{help_key(me, key)}" for key in helps(self.terms, me)))
        return Throw(
            label=optional(self.terms, "label", str) or check_name(attempt.check, tables),
            check=attempt.check,
            rolled=rolled,
            difficulty_name=difficulty_name(attempt.difficulty, tables),
            item_name=self.sheet.items[attempt.item_in_use].name if attempt.item_in_use else "",
            secret=self.secret,
            non_player=self.character.is_npc,
        )

    def roll(self, play: Play, roller: Roller) -> Facts:
        return Checked(
            who=self.who,
            throw=self.throw(play, roller),
            text=self.value("purpose", str, ""),
            inquiry=self.inquiry,
        )

    def pay(self, play: Play) -> None:
        if self._paid != self.sheet:
            self.character.sheet = self._paid
