"""How an evening of REVES is told: scenes, duels, blows and chases."""

from dataclasses import dataclass, field

from django.utils.translation import gettext

from sessions.features.story import fights
from sessions.features.story.hooks import Storytelling
from sessions.features.story.phrases import Name, Phrase, joined, listed, say, stopped, typed
from sessions.features.story.telling import Beat, Line, Telling, Theme
from sessions.frame.journal.documents import Sides
from sessions.frame.journal.facts import Who
from sessions.games.reves.attack_damage import Attacked, Blow
from sessions.games.reves.chase.entries import Collided, Ended, Fired, Joined, Started, Step
from sessions.games.reves.duels import Duelled, InitiativeRolled
from sessions.games.reves.scene import SceneSet


@dataclass(kw_only=True)
class Chase(Beat):
    lasting: bool = True
    start: Started | None = None
    fired: bool = False
    collided: bool = False
    turns: list[Phrase] = field(default_factory=list)
    """Who came and who left, among more than two."""
    conclusion: str = ""

    def words(self, telling: Telling) -> Phrase:
        opening: Phrase = (gettext("The chase goes on"),)
        if self.start:
            words = telling.pick(
                gettext("%(pursuer)s gives chase to %(quarry)s"),
                gettext("%(quarry)s makes a run for it, with %(pursuer)s close behind"),
            )
            if self.start.more_pursuers or self.start.more_quarries:
                words = gettext("A chase pits %(pursuer)s against %(quarry)s")
            sides = self.start.pursuers, self.start.quarries
            pursuer, quarry = (listed(map(Name, names)) for names in sides)
            opening = say(words, pursuer=pursuer, quarry=quarry)
        if self.fired and self.collided:
            words = gettext("%(chase)s, amid gunfire and collisions.")
        elif self.fired:
            words = gettext("%(chase)s, and shots ring out.")
        elif self.collided:
            words = gettext("%(chase)s, until they collide.")
        else:
            words = "%(chase)s."
        end = self.conclusion if self.over else gettext("The outcome still hangs in the balance.")
        return joined([say(words, chase=opening), *self.turns, *([(end,)] if end else [])])


def _chase(telling: Telling, facts: Step) -> None:
    if isinstance(facts, Ended) and not facts.ending:
        return  # It was over already, and is only cleared from the table.
    if isinstance(facts, Started):
        chase = telling.add(Chase(start=facts))
    else:
        chase = telling.carry_on(Chase)
    chase.fired |= isinstance(facts, Fired)
    chase.collided |= isinstance(facts, Collided)
    chase.cast.update(luck.who.id for luck in facts.luck() if luck.who)
    if isinstance(facts, Joined):
        chase.turns.append(say(gettext("%(name)s joins in."), name=Name(facts.name)))
    chase.turns += [(one.words(),) for one in facts.exits]
    if facts.ending or facts.last:
        chase.conclusion, chase.over = facts.conclusion if facts.ending else "", True


def _strength(blow: Blow) -> int | None:
    """None if the table saw it do no damage, and 0 if it saw no figure."""
    if blow.gone:
        return None
    if blow.toll:
        return blow.toll.levels or None
    if blow.levels is None:
        return 0
    return blow.levels if blow.levels > blow.stopped else None


def _attacked(telling: Telling, facts: Attacked) -> None:
    if facts.blow:
        fights.blow(telling, facts.blow.striker, facts.blow.victim, _strength(facts.blow))
    else:
        fights.blow(telling, facts.who, facts.target, None)


def _duelled(telling: Telling, facts: Duelled) -> None:
    sides = [luck.who for luck in facts.luck() if luck.who]
    if facts.winner is not None and len(sides) == 2 and not isinstance(facts, InitiativeRolled):
        fights.contest(telling, sides[facts.winner], sides[1 - facts.winner])


def _scene(telling: Telling, facts: SceneSet) -> None:
    if words := typed(facts.label):
        telling.add(Line(theme=Theme.VOICE, phrase=stopped(words), narrated=True))


def _health(telling: Telling, who: Who, sides: Sides) -> None:
    if sides.get("before") and not sides.get("after"):
        fights.fall(telling, who)


STORY = Storytelling(
    narrators={Step: _chase, Attacked: _attacked, Duelled: _duelled, SceneSet: _scene},
    watchers={"health": _health},
)
