"""A problem once it is brought on: its check, and what it costs those who fail."""

from dataclasses import replace
from typing import Self

import msgspec
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.codec import JsonObject, decode, encode
from campaigns.values import optional, several
from characters.models import Character
from rules import fukai
from rules.dice import Roller
from sessions.frame.journal.board import Board
from sessions.frame.journal.documents import join
from sessions.frame.journal.facts import Who
from sessions.frame.journal.play import Play
from sessions.frame.journal.viewer import Viewer
from sessions.frame.requests.state import Request
from sessions.frame.requests.terms import Terms
from sessions.games.fukai import days
from sessions.games.fukai.attempt_roll import AttemptRoll
from sessions.games.fukai.ship.damage import strike
from sessions.games.fukai.ship.state import PartyShip
from sessions.games.fukai.terms import describe, terms_of
from sessions.games.fukai.throws import Throw
from sessions.games.fukai.travel.trip_entries import RoadFacts
from sessions.games.fukai.travel.wording import left_behind
from sessions.games.fukai.typed import sheet_of, tables_at


class Brought(RoadFacts, frozen=True, kw_only=True):
    kind = "fukai.problem"
    heading = _("Problem")
    template = "sessions/fukai/travel/brought.html"
    in_diary = template

    name: str
    text: str
    on: tuple[Who, ...]
    terms: Terms = {}
    """Those of its check, if it has one."""
    secret: bool = False

    @property
    def check(self) -> str:
        return describe(self.terms) if self.terms else ""

    def veiled(self) -> Self:
        if not self.secret:
            return self
        return msgspec.structs.replace(self, terms=ProblemRoll.open_terms(self.terms))

    def highlight(self) -> str:
        return gettext("A problem on the road: %(name)s.") % {"name": self.name}


class Faced(RoadFacts, frozen=True, kw_only=True):
    kind = "fukai.problem-costs"
    heading = _("Outcome of a problem")
    template = "sessions/fukai/travel/faced.html"
    in_diary = template
    costly = True

    name: str
    costs: fukai.ProblemCosts | None = None
    """None for one who escaped it."""

    @property
    def story(self) -> str:
        if self.costs is None:
            line = gettext("%(problem)s: %(name)s comes through untouched.")
        elif not (self.costs.pv or self.costs.pe or self.costs.resistance or self.costs.infliction):
            line = gettext("%(problem)s: %(name)s does not escape it, but loses nothing.")
        else:
            line = gettext("%(problem)s: %(name)s does not escape it.")
        return line % {"problem": self.name, "name": self.who.name if self.who else ""}


def suffer(
    play: Play, character: Character, problem: fukai.Problem, item: str | None = None
) -> None:
    """A status that has left the tables since the problem was brought on is spared."""
    if problem.status not in tables_at(play).statuses:
        problem = replace(problem, status=None)
    if problem.status:
        days.end_stored_day(play)
        play.use(character, "condition", join(("statuses", problem.status)))
    costs_of = {"pv": problem.pv, "pe": problem.pe, "items": problem.resistance}
    play.use(character, *(path for path, cost in costs_of.items() if cost))
    character.sheet, costs = fukai.suffer_problem(
        sheet_of(character), problem, item, tables_at(play)
    )
    play.record(Faced(who=Who.of(character), name=problem.name, costs=costs))


def check_terms(problem: fukai.Problem, tables: fukai.Tables) -> JsonObject:
    """Empty for a problem that nothing avoids."""
    attempt = fukai.problem_attempt(fukai.Sheet(), problem, tables)
    return {**terms_of(attempt, tables), "label": ""} if attempt else {}


def request_terms(
    problem: fukai.Problem, characters: list[Character], tables: fukai.Tables
) -> JsonObject:
    """The problem travels with its request, so that editing its row changes nothing under way.

    `away` are those on whom the GM brought it although they were absent.
    """
    return {
        **check_terms(problem, tables),
        "label": problem.name,
        "problem": encode(problem),
        "away": [character.public_id for character in characters if not character.present],
    }


class ProblemRoll(AttemptRoll):
    name = "avoid-problem"
    title = _("Avoid a problem")
    by_request_only = True
    rule = "problems"

    @classmethod
    def terms_seen_by(cls, viewer: Viewer, terms: Terms) -> Terms:
        """The problem's row holds its difficulty again, and costs that only a failure tells."""
        told = {name: value for name, value in terms.items() if name not in ("problem", "ship")}
        return super().terms_seen_by(viewer, told)

    @classmethod
    def obstacle(cls, board: Board, request: Request, character: Character) -> str:
        away = several(request.terms, "away", str)
        if not character.present and character.public_id not in away:
            return left_behind(character)
        return super().obstacle(board, request, character)

    def throw(self, play: Play, roller: Roller) -> Throw:
        self.thrown = super().throw(play, roller)
        return self.thrown

    def perform(self, play: Play) -> None:
        super().perform(play)
        problem = decode(self.terms["problem"], fukai.Problem)
        if self.thrown.result.succeeded:
            play.record(Faced(who=self.who, name=problem.name))
        else:
            suffer(play, self.character, problem, self.thrown.rolled.item_in_use)
            self._strike_the_ship(play, problem)

    def _strike_the_ship(self, play: Play, problem: fukai.Problem) -> None:
        """Only the first to fail does. The others depend on that, should it be undone."""
        if self.request is None or "ship" not in self.terms:
            return
        play.use(self.request, "terms/ship")
        play.account()
        ship = play.piece(PartyShip, optional(self.terms, "ship", str))
        answered = play.rows.piece(Request.kind, self.request.id)
        if ship and answered:
            request = decode(answered.data, Request)
            play.put(msgspec.structs.replace(request, terms={**request.terms, "ship": ""}))
            strike(play, ship, problem.hull, problem.name)


def unanswered(board: Board) -> list[tuple[Request, Character]]:
    """Each check against a problem that is yet to be rolled, and can be. Oldest first."""
    return [
        (request, character)
        for request in board.all(Request)
        if request.action == ProblemRoll.name
        for character in board.party
        if request.awaits(character.public_id)
        and not ProblemRoll.obstacle(board, request, character)
    ]
