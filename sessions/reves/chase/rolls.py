"""The dice of a chase. Each side throws its own, and the last throw settles the phase."""

from django.utils.translation import gettext
from msgspec.structs import replace

from campaigns.refusals import Refusal
from rules import RuleError, reves
from rules.arguments import thrown
from rules.dice import Scripted
from rules.reves import Phase, Role
from rules.reves.checks import DICE, judge_check
from sessions.actions.rolling import Dice
from sessions.journal.facts import Facts
from sessions.journal.play import Play
from sessions.reves.chase.facts import Collided, Fired, Named, Raced, Shot, Thrown
from sessions.reves.chase.steps import ChaseStep
from sessions.reves.throws import Throw, typed_pair


class ChaseRoll(ChaseStep, Dice):
    """The GM may name no side, to throw for all those that the phase still needs."""

    name = "chase-roll"
    title = Thrown.heading

    def prepare(self) -> None:
        super().prepare()
        del self.fields["visibility"]
        if not self.race.throwing:
            raise RuleError("wrong_chase_phase")
        self.role: Role | None = None
        if self.given("role") or not self.board.is_gm:
            self.role = self.take(self.race.throwing)
            self.intro = self.race.name(self.role)
        else:
            self.fields.pop("faces", None)

    def perform(self, play: Play) -> None:
        race, typed = self.race, typed_pair(self)
        self.thrown = dict(race.pursuit.thrown)
        self.typed = (*race.pursuit.typed, *([self.role] if typed and self.role else []))
        while awaited := self._awaited():
            role = self.role or awaited[0]
            if role not in awaited:
                return self._wait(play, role, typed=bool(typed))
            self.require_crew(role)
            self.thrown[role] = typed or thrown(play.roller, DICE)
        chase, facts = self._settle(play)
        race.advance(play, chase)
        play.record(facts, typed=bool(typed))
        return None

    def _awaited(self) -> tuple[Role, ...]:
        return reves.awaited_throws(self.race.chase, self.thrown, self.board.tables)

    def _wait(self, play: Play, role: Role, *, typed: bool) -> None:
        race = self.race
        race.depend(play)
        play.put(replace(race.pursuit, thrown=self.thrown, typed=self.typed))
        facts = Thrown(who=self.who(role), turn=race.chase.turn, throws=(self._throw(role),))
        play.record(facts, typed=typed)

    def _throw(self, role: Role) -> Throw:
        race, tables, actor = self.race, self.board.tables, self.race.actor(role)
        if actor is None:
            raise Refusal(gettext("A post has nobody at it: the GM must change the crew."))
        check = judge_check(reves.throw_stakes(race.chase, tables)[role], self.thrown[role])
        throw = Throw.of(check, actor, race.trait(role), tables, typed=role in self.typed)
        return replace(throw, who=self.who(role), name=race.name(role), npc=race.secret_throw(role))

    def _settle(self, play: Play) -> tuple[reves.Chase, Facts]:
        before, tables = self.race.chase, play.tables
        roles = [role for role in reves.throw_stakes(before, tables) if role in self.thrown]
        dice = Scripted(face for role in roles for face in self.thrown[role])
        throws = tuple(map(self._throw, roles))
        if before.phase is Phase.DUEL:
            duel = reves.roll_pursuit(before, roller=dice, tables=tables)
            chase = reves.land_pursuit(before, duel)
            winner = self._named(chase.leader) if chase.leader else None
            return chase, Raced(throws=throws, winner=winner, **self.outcome(chase))
        if before.phase is Phase.COLLISION:
            crash = reves.roll_collision(before, roller=dice, tables=tables)
            chase = reves.land_collision(before, crash)
            return chase, Collided(throws=throws, **self.outcome(chase))
        return self._fire(reves.roll_fire(before, roller=dice, tables=tables), throws)

    def _fire(self, volley: reves.Volley, throws: tuple[Throw, ...]) -> tuple[reves.Chase, Facts]:
        chase, named = reves.land_fire(self.race.chase, volley), self._named
        shots = tuple(
            Shot(shooter=named(shot.shooter), target=named(shot.shooter.other), effect=shot.effect)
            for shot in volley.shots
        )
        return chase, Fired(
            throws=throws,
            shots=shots,
            simultaneous=volley.simultaneous,
            silenced=named(volley.silenced) if volley.silenced else None,
            **self.outcome(chase),
        )

    def _named(self, role: Role) -> Named:
        return Named(self.race.name(role))
