"""A side's choices in a chase: the winner's move, then fire or evasion."""

from typing import TypedDict

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.refusals import Refusal
from characters.models import Character
from rules import RuleError, reves
from rules.reves import Role
from rules.reves.chase import require_phase
from sessions.frame.actions.base import Action
from sessions.frame.journal.facts import Who
from sessions.frame.journal.play import Play
from sessions.frame.journal.visibility import plays
from sessions.games.reves.chase.entries import Moved, Ordered
from sessions.games.reves.chase.state import Pursuit, Race, SeenPursuit
from sessions.games.reves.chase.words import MOVES, ORDERS, Post


class StepFields(TypedDict):
    """The facts that every step has."""

    turn: int
    ending: reves.Ending | None
    victor: str
    victor_role: Role | None


class ChaseStep(Action):
    """Done by the player of the character whose turn it is, or by the GM."""

    def prepare(self) -> None:
        super().prepare()
        pursuit = self.board.one(Pursuit)
        if pursuit is None:
            raise RuleError("chase_over")
        self.race = Race(self.board, pursuit)
        require_phase(self.race.chase)
        if self.carry("moment") not in {"", self.race.moment}:
            raise RuleError("wrong_chase_phase")

    def take(self, awaited: tuple[Role, ...]) -> Role:
        """The side that the form names, if it is awaited and the user may act for it."""
        named = self.carry("role")
        if named not in awaited:
            raise RuleError("wrong_chase_phase")
        role = Role(named)
        actor = self.race.actor(role)
        unknown = actor is None and isinstance(self.race.pursuit, SeenPursuit)
        if unknown or (actor and not plays(self.board.seat, actor)):
            raise Refusal(gettext("It is for someone else to do this."))
        self.require_crew(role, self.race.post(role))
        return role

    def require_crew(self, role: Role, post: Post) -> Character:
        member, vacancy = self.race.member(role, post), self.race.vacancy(role, post)
        if member is None or vacancy:
            raise Refusal(vacancy)
        return member

    def who(self, role: Role) -> Who | None:
        actor = self.race.actor(role)
        return Who.of(actor) if actor and not actor.hidden else None

    def outcome(self, chase: reves.Chase) -> StepFields:
        return {
            "turn": self.race.chase.turn,
            "ending": chase.ending,
            "victor": self.race.name(chase.victor) if chase.victor else "",
            "victor_role": chase.victor,
        }


class Manoeuvre(ChaseStep):
    name = "chase-move"
    title = Moved.heading

    move = forms.ChoiceField(
        label=_("The winner’s choice"), choices=list(MOVES.items()), widget=forms.RadioSelect
    )

    def prepare(self) -> None:
        super().prepare()
        require_phase(self.race.chase, reves.Phase.MOVE)
        self.role = self.take(self.race.chase.awaited)

    def perform(self, play: Play) -> None:
        race, move = self.race, reves.Move(self.cleaned_data["move"])
        chase = reves.move(race.chase, move)
        race.advance(play, chase)
        reached = reves.destinations(race.chase)[move]
        moved = Moved(
            who=self.who(self.role),
            name=race.name(self.role),
            role=self.role,
            move=move,
            reached=reached,
            **self.outcome(chase),
        )
        play.record(moved)


class GiveOrder(ChaseStep):
    name = "chase-order"
    title = Ordered.heading

    order = forms.ChoiceField(label=title, choices=list(ORDERS.items()), widget=forms.RadioSelect)

    def prepare(self) -> None:
        super().prepare()
        require_phase(self.race.chase, reves.Phase.ORDERS)
        self.role = self.take(self.race.chase.awaited)

    def perform(self, play: Play) -> None:
        race, order = self.race, reves.Order(self.cleaned_data["order"])
        if order is reves.Order.FIRE:
            self.require_crew(self.role, "gunner")
        chase = reves.give_order(race.chase, self.role, order)
        race.advance(play, chase)
        who, name = self.who(self.role), race.name(self.role)
        play.record(Ordered(who=who, name=name, order=order, **self.outcome(chase)))
