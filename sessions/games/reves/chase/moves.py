"""A vehicle's choices in a chase: the winner's move, then fire or evasion."""

from django import forms
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from campaigns.refusals import Refusal
from characters.models import Character
from rules import RuleError, reves
from rules.reves import hunting
from rules.reves.hunt import require_hunt
from sessions.frame.actions.base import Action
from sessions.frame.journal.facts import Who
from sessions.frame.journal.play import Play
from sessions.frame.journal.visibility import plays
from sessions.games.reves.chase.entries import Gap, Moved, Named, Ordered
from sessions.games.reves.chase.outcomes import outcome
from sessions.games.reves.chase.state import Pursuit, Race, SeenPursuit
from sessions.games.reves.chase.words import MOVES, ORDERS, Post


class ChaseStep(Action):
    """Done by the player of the character whose turn it is, or by the GM."""

    def prepare(self) -> None:
        super().prepare()
        pursuit = self.board.one(Pursuit)
        if pursuit is None:
            raise RuleError("chase_over")
        self.race = Race(self.board, pursuit)
        require_hunt(self.race.hunt)
        if self.carry("moment") not in {"", self.race.moment}:
            raise RuleError("wrong_chase_phase")

    def take(self, awaited: tuple[str, ...]) -> str:
        """The vehicle that the form's `role` names, if it is awaited and the user acts for it."""
        key = self.carry("role")
        if key not in awaited:
            raise RuleError("wrong_chase_phase")
        actor = self.race.actor(key)
        unknown = actor is None and isinstance(self.race.pursuit, SeenPursuit)
        if unknown or (actor and not plays(self.board.seat, actor)):
            raise Refusal(gettext("It is for someone else to do this."))
        self.require_crew(key, self.race.post(key))
        return key

    def require_crew(self, key: str, post: Post) -> Character:
        member, vacancy = self.race.member(key, post), self.race.vacancy(key, post)
        if member is None or vacancy:
            raise Refusal(vacancy)
        return member

    def who(self, key: str) -> Who | None:
        actor = self.race.actor(key)
        return Who.of(actor) if actor and not actor.hidden else None

    def rivals(self, key: str) -> list[tuple[str, str]]:
        return [(rival, self.race.name(rival)) for rival in self.race.hunt.choices(key)]


class Manoeuvre(ChaseStep):
    name = "chase-move"
    title = Moved.heading

    move = forms.ChoiceField(
        label=_("The winner’s choice"), choices=list(MOVES.items()), widget=forms.RadioSelect
    )
    rival = forms.ChoiceField(
        label=pgettext_lazy("REVES chase", "Against"), required=False, widget=forms.RadioSelect
    )

    def prepare(self) -> None:
        super().prepare()
        require_hunt(self.race.hunt, reves.Phase.MOVE)
        self.key = self.take(self.race.hunt.awaited)
        if len(rivals := self.rivals(self.key)) > 1:
            self.offer("rival", [("", gettext("All of them")), *rivals])
            self.keep_choice("rival", gettext("This distance is already settled."))
        else:
            self.carry("rival")

    def perform(self, play: Play) -> None:
        race, move = self.race, reves.Move(self.cleaned_data["move"])
        rival = self.cleaned_data["rival"] or None
        hunt = hunting.manoeuvre(race.hunt, self.key, move, rival)
        race.advance(play, hunt)
        gaps = tuple(
            Gap(name=race.name(other), reached=reves.destinations(pair.chase)[move])
            for other, pair in race.hunt.choices(self.key).items()
            if rival in {None, other}
        )
        moved = Moved(
            who=self.who(self.key),
            turn=race.hunt.turn,
            name=race.name(self.key),
            role=hunt.role(self.key),
            move=move,
            reached="" if race.crowded else gaps[0].reached,
            gaps=gaps if race.crowded else (),
            **outcome(race, hunt),
        )
        play.record(moved)


class GiveOrder(ChaseStep):
    name = "chase-order"
    title = Ordered.heading

    order = forms.ChoiceField(label=title, choices=list(ORDERS.items()), widget=forms.RadioSelect)
    target = forms.ChoiceField(
        label=_("If it fires, at whom?"), required=False, widget=forms.RadioSelect
    )

    def prepare(self) -> None:
        super().prepare()
        require_hunt(self.race.hunt, reves.Phase.ORDERS)
        self.key = self.take(self.race.hunt.awaited)
        if self.race.crowded:
            self.offer("target", self.rivals(self.key))
            self.keep_choice("target", gettext("This vehicle is no longer in the chase."))
        else:
            self.carry("target")

    def perform(self, play: Play) -> None:
        race, order = self.race, reves.Order(self.cleaned_data["order"])
        if order is reves.Order.FIRE:
            self.require_crew(self.key, "gunner")
        hunt = hunting.command(race.hunt, self.key, order, self.cleaned_data["target"] or None)
        race.advance(play, hunt)
        target = hunt.target(self.key) if race.crowded else None
        ordered = Ordered(
            who=self.who(self.key),
            turn=race.hunt.turn,
            name=race.name(self.key),
            order=order,
            target=Named(race.name(target)) if target else None,
        )
        play.record(ordered)
