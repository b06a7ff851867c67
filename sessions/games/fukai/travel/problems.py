"""The GM picks or draws a problem, and reads it alone: nothing is stored until it is brought on."""

from dataclasses import replace
from fractions import Fraction

import msgspec
from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from campaigns.forms.rendering import described
from campaigns.models import new_id
from campaigns.refusals import Refusal
from characters.models import Character
from rules import RuleError, fukai
from rules.dice import Secure
from sessions.frame.actions.base import Action
from sessions.frame.journal.board import Board
from sessions.frame.journal.facts import Who
from sessions.frame.journal.play import Play
from sessions.frame.requests.asking import request_roll
from sessions.frame.requests.state import Visibility
from sessions.frame.screens.panels import Context
from sessions.games.fukai.ship.damage import strike
from sessions.games.fukai.ship.state import PartyShip
from sessions.games.fukai.travel.aboard import ship_of
from sessions.games.fukai.travel.problem_rolls import (
    Brought,
    ProblemRoll,
    check_terms,
    request_terms,
    suffer,
)
from sessions.games.fukai.travel.state import Mishap, Trip, day_group, day_of, landscape_here
from sessions.games.fukai.typed import sheet_of, tables_at
from sessions.templatetags.play import percent

ANYWHERE = "*"
DRAW = "draw"


class BringProblem(Action):
    """It opens on a problem drawn by weight, unless the link names one."""

    name = "problem"
    title = _("Bring on a problem")
    verb = _("Bring it on")
    intro = _("Only you see this, until you bring it on.")
    gm_only = True
    live = True
    menu = 31
    shelf = _("Journey")
    body = "sessions/fukai/travel/problem_form.html"
    met_at: Fraction | None = None
    """Where on the road it happens, if not where the party stands."""

    landscape = forms.ChoiceField(label=_("Landscape"), required=False)
    problem = forms.ChoiceField(label=_("Problem"))
    characters = forms.MultipleChoiceField(label=_("On whom?"), widget=forms.CheckboxSelectMultiple)
    secret = forms.BooleanField(label=_("Keep the difficulty secret"), required=False)
    draws = forms.IntegerField(widget=forms.HiddenInput, required=False, min_value=0)

    @classmethod
    def offered(cls, board: Board) -> bool:
        return bool(board.party)

    def prepare(self) -> None:
        board, tables = self.board, tables_at(self.board)
        if not tables.problems:
            raise Refusal(gettext("The game tables hold no problem yet."))
        if not board.party:
            raise Refusal(gettext("There is no character to ask yet."))
        lands = ((key, land.name) for key, land in tables.landscapes.items())
        self.offer("landscape", [(ANYWHERE, gettext("Anywhere")), *lands])
        self.initial["landscape"] = landscape_here(board) or ANYWHERE
        self.where = self.value("landscape", str) or self.initial["landscape"]
        here = None if self.where == ANYWHERE else self.where
        self._offer_problems(fukai.fitting_problems(here, tables))
        self.drawn = False
        self.drawing = self.given("preview") == DRAW or not (self.is_bound or self.given("problem"))
        if self.drawing:
            self._draw(here)
        # A new id makes the browser show what was drawn, and not what was picked by hand before.
        drawn_id = f"{self.place}-{self.name}-problem-{self.value('draws') or 0}"
        self.fields["problem"].widget.attrs["id"] = drawn_id
        self.row: fukai.Problem | None = tables.problems.get(self.value("problem", str, ""))
        self.offer("characters", [(c.public_id, self._with_odds(c)) for c in board.party])
        self.initial["characters"] = [character.public_id for character in board.present]

    def _offer_problems(self, fitting: tuple[str, ...]) -> None:
        rows = [(key, problem.name) for key, problem in tables_at(self.board).problems.items()]
        groups = (
            (gettext("At home in this landscape"), [row for row in rows if row[0] in fitting]),
            (gettext("From elsewhere"), [row for row in rows if row[0] not in fitting]),
        )
        self.offer("problem", [("", "—"), *(group for group in groups if group[1])])

    def _draw(self, landscape: str | None) -> None:
        """Never the one on show. Every other choice in the form stays as it is."""
        tables, shown = tables_at(self.board), self.given("problem")
        others = {key: problem for key, problem in tables.problems.items() if key != shown}
        try:
            key = fukai.draw_problem(landscape, replace(tables, problems=others), roller=Secure())
        except RuleError:
            return
        self.drawn, self.initial["problem"] = True, key
        if self.is_bound:
            self.replace_sent("problem", key)
            self.replace_sent("draws", self.value("draws", int, 0) + 1)

    def _with_odds(self, character: Character) -> StrOrPromise:
        tables, sheet = tables_at(self.board), sheet_of(character)
        attempt = self.row and fukai.problem_attempt(sheet, self.row, tables)
        if not attempt:
            return character.name
        chance = percent(fukai.success_chance(fukai.plan(sheet, attempt, tables).odds))
        return described(character.name, gettext("%(chance)s to escape") % {"chance": chance})

    @property
    def preview(self) -> Context | None:
        if self.row is None:
            return None
        status = tables_at(self.board).statuses.get(self.row.status or "")
        check = self._brought(self.row, []).check
        return {"check": check, "status": status and status.name, "ship": self._at_risk(self.row)}

    def _at_risk(self, problem: fukai.Problem) -> PartyShip | None:
        trip = self.board.one(Trip)
        return ship_of(self.board, trip) if trip and problem.hull else None

    def _brought(self, problem: fukai.Problem, characters: list[Character]) -> Brought:
        group, terms = day_group(self.board), check_terms(problem, tables_at(self.board))
        return Brought(
            day=day_of(group) if group else 0,
            name=problem.name,
            text=problem.text,
            on=tuple(map(Who.of, characters)),
            terms=terms,
            secret=bool(terms and self.value("secret")),
        )

    def perform(self, play: Play) -> None:
        problem = tables_at(play).problems[self.cleaned_data["problem"]]
        characters = [c for c in play.party if c.public_id in self.cleaned_data["characters"]]
        brought, play.group = self._brought(problem, characters), day_group(play)
        ship = self._at_risk(problem)
        if brought.terms:
            terms, seen = request_terms(problem, characters, tables_at(play)), Visibility.ALL
            terms |= {"ship": ship.id} if ship else {}
            request_roll(
                play, ProblemRoll, characters, terms, secret=brought.secret, visibility=seen
            )
        self._mark_the_map(play, problem)
        play.record(brought)
        if not brought.terms:
            for character in characters:
                suffer(play, character, problem)
            if ship:
                strike(play, ship, problem.hull, problem.name)

    def _mark_the_map(self, play: Play, problem: fukai.Problem) -> None:
        trip = play.one(Trip)
        if trip and trip.way and play.group:
            position = trip.journey.position if self.met_at is None else self.met_at
            mishaps = {**trip.mishaps, new_id(): Mishap(problem.name, trip.journey.day, position)}
            play.put(msgspec.structs.replace(trip, mishaps=mishaps))
