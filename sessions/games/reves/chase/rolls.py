"""The dice of a chase. Each vehicle throws its own, and the last throw settles the phase."""

from msgspec.structs import replace

from rules import RuleError
from rules.arguments import thrown
from rules.reves.checks import DICE
from sessions.frame.actions.rolling import Dice
from sessions.frame.journal.play import Play
from sessions.games.reves.chase.entries import Thrown
from sessions.games.reves.chase.moves import ChaseStep
from sessions.games.reves.chase.settling import settle, told
from sessions.games.reves.chase.state import Kept
from sessions.games.reves.throws import typed_pair


class ChaseRoll(ChaseStep, Dice):
    """The GM may name no vehicle, to throw for all that the phase needs, or for the `npcs`."""

    name = "chase-roll"
    title = Thrown.heading

    def prepare(self) -> None:
        super().prepare()
        del self.fields["visibility"]
        if not self.race.throwing:
            raise RuleError("wrong_chase_phase")
        self.key = ""
        if self.given("role") or not self.board.is_gm:
            self.key = self.take(self.race.throwing)
            self.intro = self.race.name(self.key)
        else:
            self.fields.pop("faces", None)
            self.carry("npcs")

    def _throws_for(self, key: str) -> bool:
        if self.key:
            return key == self.key
        return self.race.is_the_gms(key) if self.given("npcs") else True

    def perform(self, play: Play) -> None:
        race, typed = self.race, typed_pair(self)
        throws = dict(race.throws)
        while key := next(filter(self._throws_for, race.awaited(throws)), None):
            actor = self.require_crew(key, race.post(key))
            faces = typed or thrown(play.roller, DICE)
            throws[key] = race.judge(key, faces, actor, typed=bool(typed))
        if race.awaited(throws):
            self._wait(play, throws, typed=bool(typed))
        else:
            settle(play, race, throws, typed=bool(typed))

    def _wait(self, play: Play, throws: dict[str, Kept], *, typed: bool) -> None:
        race = self.race
        new = tuple(told(race, kept) for key, kept in throws.items() if key not in race.throws)
        if not new:
            raise RuleError("wrong_chase_phase")
        race.depend(play)
        play.put(replace(race.pursuit.holding(race.hunt), throws=throws))
        who = new[0].who if len(new) == 1 else None
        facts = Thrown(who=who, turn=race.hunt.turn, throws=new, crowded=race.crowded)
        play.record(facts, typed=typed)
