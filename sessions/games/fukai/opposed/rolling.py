"""One side's roll."""

from fractions import Fraction
from functools import cached_property

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from campaigns.codec import encode
from campaigns.values import optional, several
from characters.models import Character
from rules import fukai
from rules.dice import Roller
from sessions.features.challenges import AnswerRoll
from sessions.frame.journal.facts import Facts
from sessions.frame.journal.play import Play
from sessions.frame.journal.viewer import Viewer
from sessions.frame.requests.state import Request, Visibility
from sessions.frame.requests.terms import Terms
from sessions.games.fukai.attempt_roll import IN_THE_DRAWER, AttemptRoll, Tile
from sessions.games.fukai.opposed.facts import Committed, Opposed, Side
from sessions.games.fukai.opposed.sides import declared_in, first_side, sides_in, sides_seen_by
from sessions.games.fukai.terms import attempt_of, describe_dice
from sessions.games.fukai.typed import sheet_of, tables_at


def _describe_side(side: Terms) -> str:
    if side["hidden"]:
        return gettext("an unseen opponent")
    return f"{side['name']}, {describe_dice(side)}"


class OpposedRoll(AnswerRoll, AttemptRoll):
    name = "opposed"
    title = _("Opposed check")
    rule = "opposed"

    @classmethod
    def describe(cls, terms: Terms) -> str:
        sides = sides_in(terms)
        first, second = (_describe_side(sides[key]) for key in several(terms, "order", str))
        versus = gettext("%(first)s, against %(second)s") % {"first": first, "second": second}
        return f"{cls.title} · {versus}"

    @classmethod
    def terms_seen_by(cls, viewer: Viewer, terms: Terms) -> Terms:
        return sides_seen_by(viewer, super().terms_seen_by(viewer, terms))

    @classmethod
    def terms_for(cls, request: Request, character: str) -> Terms:
        return sides_in(request.terms)[character]

    def expected_of(self, opponent: Character) -> fukai.Attempt | None:
        attempt = attempt_of(self.terms_for(self.request, opponent.public_id))
        return attempt and fukai.with_fitting(sheet_of(opponent), attempt)

    def chance(self, plan: fukai.Plan) -> Fraction | None:
        """Against what the opponent has declared, or else what fits their check."""
        if self.opponent is None or (expected := self.expected_of(self.opponent)) is None:
            return None
        if declared := declared_in(self.request.terms):
            dice, bonus = declared
        else:
            theirs = fukai.plan(sheet_of(self.opponent), expected, tables_at(self.board))
            dice, bonus = theirs.sides, theirs.bonus
        return fukai.opposed_odds(plan.sides, dice, (plan.bonus, bonus))[0]

    def tiles(self) -> list[Tile]:
        if self.plan is None:
            return []
        chance = self.chance(self.plan)
        winning = [] if chance is None else [(gettext("Victory"), chance, "good")]
        return [*winning, (gettext("Fumble"), self.plan.odds[fukai.Outcome.FUMBLE], "")]

    def roll(self, play: Play, roller: Roller) -> Facts:
        throw, typed = self.throw(play, roller), bool(self.value("faces"))
        self.side = Side(who=self.who, throw=throw, hidden=self.character.hidden, typed=typed)
        if (waiting := first_side(self.request.terms)) is None:
            self.facts: Facts = Committed(who=self.who, throw=throw)
        else:
            play.use(self.request, "terms/rolled")
            self.facts = self._compare(play, self._as_now(play, waiting))
        return self.facts

    def _as_now(self, play: Play, side: Side) -> Side:
        character = play.find(side.who.id if side.who else None)
        return replace(side, hidden=character.hidden) if character else side

    def _compare(self, play: Play, other: Side) -> Opposed:
        """The server breaks a tie at once, unless real dice are in play in the open."""
        leads = self.request.asked[0] == self.character.public_id
        sides = (self.side, other) if leads else (other, self.side)
        who = other.who if self.side.hidden else self.who
        first, second = (side.throw.result for side in sides)
        if any(side.typed for side in sides) and self.request.visibility == Visibility.ALL:
            return Opposed(
                who=who, sides=sides, winner=fukai.round_winner(first.total, second.total)
            )
        settled = fukai.settle(first, second, roller=play.roller)
        return Opposed(who=who, sides=sides, rerolls=settled.rounds[1:], winner=settled.winner)

    def pay(self, play: Play) -> None:
        super().pay(play)
        if not isinstance(self.facts, Opposed):
            answered = self.request.answered_by(self.character.public_id)
            play.put(replace(answered, terms={**answered.terms, "rolled": encode(self.side)}))
        elif self.facts.winner is None:
            play.put(self._rematch(self.facts))

    def _rematch(self, tie: Opposed) -> Request:
        old = self.request
        sides = {
            key: {**self.terms_for(old, key), "item_in_use": side.throw.rolled.item_in_use}
            for key, side in zip(old.asked, tie.sides, strict=True)
        }
        return Request(
            action=OpposedReroll.name,
            terms={"sides": sides, "order": list(old.asked)},
            asked=old.asked,
            visibility=old.visibility,
            author=old.author,
        )


class OpposedReroll(OpposedRoll):
    """After a tie, the same dice with no modifier."""

    name = "opposed-again"
    title = _("A tie: roll again")
    request_extra = ""

    def prepare(self) -> None:
        super().prepare()
        for name in (*IN_THE_DRAWER, "concentration"):
            self.fields.pop(name, None)

    @cached_property
    def attempt(self) -> fukai.Attempt | None:
        item = optional(self.terms, "item_in_use", str)
        held = item if item in self.sheet.items else None
        return self.base and fukai.Attempt(self.base.attributes, item_in_use=held)

    def expected_of(self, opponent: Character) -> fukai.Attempt | None:
        return attempt_of(self.terms_for(self.request, opponent.public_id))
