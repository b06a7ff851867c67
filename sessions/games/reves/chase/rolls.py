"""The dice of a chase. Each side throws its own, and the last throw settles the phase."""

from msgspec.structs import replace

from rules import RuleError, reves
from rules.arguments import thrown
from rules.reves import Phase, Role
from rules.reves.checks import DICE
from rules.reves.duels import judge_duel
from sessions.frame.actions.rolling import Dice
from sessions.frame.journal.facts import Facts
from sessions.frame.journal.play import Play
from sessions.games.reves.chase.entries import Collided, Fired, Named, Raced, Shot, Thrown
from sessions.games.reves.chase.moves import ChaseStep
from sessions.games.reves.throws import Throw, typed_pair
from sessions.games.reves.typed import tables_at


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
        self.throws = dict(race.throws)
        while awaited := race.awaited(self.throws):
            role = self.role or awaited[0]
            if role not in awaited:
                return self._wait(play, role)
            actor = self.require_crew(role, race.post(role))
            faces = typed or thrown(play.roller, DICE)
            self.throws[role] = race.judge(role, faces, actor, typed=bool(typed))
        chase, facts = self._settle(play)
        race.advance(play, chase)
        play.record(facts, typed=bool(typed))
        return None

    def _wait(self, play: Play, role: Role) -> None:
        race, throw = self.race, self._told(role)
        race.depend(play)
        play.put(replace(race.pursuit, throws=self.throws))
        play.record(Thrown(who=throw.who, turn=race.chase.turn, throws=(throw,)), typed=throw.typed)

    def _told(self, role: Role) -> Throw:
        """Naming someone who has been hidden since would keep the entry from players."""
        throw = self.throws[role].throw
        actor = self.board.find(throw.who.id) if throw.who else None
        return replace(throw, who=None) if actor and actor.hidden else throw

    def _check(self, role: Role) -> reves.Check:
        return self.throws[role].check

    def _settle(self, play: Play) -> tuple[reves.Chase, Facts]:
        before, tables = self.race.chase, tables_at(play)
        roles = [role for role in reves.throw_stakes(before, tables) if role in self.throws]
        throws = tuple(map(self._told, roles))
        if before.phase is Phase.DUEL:
            chase = reves.land_pursuit(before, judge_duel(*map(self._check, Role)))
            winner = self._named(chase.leader) if chase.leader else None
            return chase, Raced(throws=throws, winner=winner, **self.outcome(chase))
        if before.phase is Phase.COLLISION:
            chase = reves.land_collision(before, reves.Collision(*map(self._check, Role)))
            return chase, Collided(throws=throws, **self.outcome(chase))
        return self._fire(reves.judge_fire(before, self._check, tables), throws)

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
