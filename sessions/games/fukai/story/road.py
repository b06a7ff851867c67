"""Days on the road, in a sentence for each stretch."""

from dataclasses import dataclass, field
from fractions import Fraction

from django.utils.translation import gettext, ngettext

from rules import fukai
from sessions.features.story.hooks import Narrator
from sessions.features.story.phrases import (
    Name,
    Phrase,
    joined,
    listed,
    quoted,
    say,
    stopped,
    typed,
)
from sessions.features.story.telling import Beat, Telling, Theme
from sessions.frame.journal.facts import Facts, Who
from sessions.games.fukai.roads.road_events import RoadRevealed
from sessions.games.fukai.ship.entries import Struck
from sessions.games.fukai.travel.day_entries import Dawned, Stayed, Travelled
from sessions.games.fukai.travel.diary import Wrote
from sessions.games.fukai.travel.problem_rolls import Brought
from sessions.games.fukai.travel.trip_entries import Ended, SetOut
from sessions.games.fukai.travel.wording import km


def _days(count: int) -> Phrase:
    return say(ngettext("a day", "%(count)s days", count), count=count)


@dataclass(kw_only=True)
class Stretch(Beat):
    theme: Theme = Theme.ROAD
    days: set[int] = field(default_factory=set)
    distance: Fraction = Fraction(0)
    landscapes: list[str] = field(default_factory=list)
    ahead: str = ""
    """Today's landscape, which counts once the party has walked in it."""
    problems: list[str] = field(default_factory=list)
    astray: Who | None = None
    arrival: Travelled | None = None

    def words(self, telling: Telling) -> Phrase:
        told = [self._march(telling)] if self.distance else []
        if self.astray:
            words = gettext("%(name)s misreads the map, and the party walks in a circle.")
            told.append(say(words, name=self.astray))
        if self.problems:
            words = telling.pick(
                gettext("The road holds trouble in store: %(names)s."),
                gettext("Not all goes smoothly: %(names)s."),
            )
            told.append(say(words, names=listed(self.problems)))
        if self.arrival and self.arrival.reached and self.arrival.reached.name:
            words = telling.pick(
                gettext("At last the party reaches %(place)s."),
                gettext("The road leads to %(place)s."),
            )
            told.append(say(words, place=Name(self.arrival.reached.name)))
        elif self.arrival:
            told.append((self.arrival.highlight(),))
        return joined(told)

    def _march(self, telling: Telling) -> Phrase:
        if len(set(self.landscapes)) > 1:
            words = telling.pick(
                gettext("In %(days)s, the party covers %(distance)s, across %(lands)s."),
                gettext("Across %(lands)s, the party travels %(distance)s in %(days)s."),
            )
        elif self.landscapes:
            words = telling.pick(
                gettext("In %(days)s, the party crosses %(distance)s of %(lands)s."),
                gettext("It takes %(days)s to cross %(distance)s of %(lands)s."),
            )
        else:
            words = gettext("In %(days)s, the party covers %(distance)s.")
        lands = listed(self.landscapes)
        return say(words, days=_days(len(self.days)), distance=km(self.distance), lands=lands)


@dataclass(kw_only=True)
class Stay(Beat):
    theme: Theme = Theme.ROAD
    place: str = ""
    for_repairs: bool = False
    days: int = 1
    lasting: bool = True

    def words(self, telling: Telling) -> Phrase:
        if self.for_repairs:
            words = gettext("The party spends %(days)s repairing its ship.")
            return say(words, days=_days(self.days))
        if not self.place:
            return say(gettext("The party spends %(days)s in town."), days=_days(self.days))
        words = gettext("The party spends %(days)s at %(place)s.")
        return say(words, days=_days(self.days), place=Name(self.place))


def _common(name: str) -> str:
    """A row of a table, in the middle of a sentence."""
    return name[:1].lower() + name[1:] if name[1:] == name[1:].lower() else name


def _set_out(telling: Telling, facts: SetOut) -> None:
    _halt(telling)
    if not facts.length:
        words = gettext("The party sets out, not knowing how far the road goes.")
        telling.tell(Theme.ROAD, words)
        return
    if not facts.name:
        words = gettext("The party sets out on a journey of %(length)s.")
        telling.tell(Theme.ROAD, words, length=km(facts.length))
        return
    telling.tell(
        Theme.ROAD,
        gettext("A journey begins, %(title)s: %(length)s lie ahead."),
        gettext("The party sets out on a journey of %(length)s: %(title)s."),
        title=quoted(facts.name),
        length=km(facts.length),
    )


def _halt(telling: Telling) -> None:
    if stretch := telling.under_way(Stretch):
        stretch.over = True


def _dawned(telling: Telling, facts: Dawned) -> None:
    if stay := telling.under_way(Stay):
        stay.over = True
    (telling.under_way(Stretch) or telling.add(Stretch())).ahead = _common(facts.landscape.name)


def _travelled(telling: Telling, facts: Travelled) -> None:
    lost = facts.step is fukai.Step.ORIENTATION and facts.outcome is fukai.Outcome.FUMBLE
    if not (facts.distance or facts.reached or lost):
        return
    stretch = telling.carry_on(Stretch)
    stretch.days.add(facts.day)
    stretch.distance += facts.distance
    stretch.landscapes += [stretch.ahead] if stretch.ahead else []
    stretch.astray = facts.by if lost else stretch.astray
    stretch.cast.add(facts.by.id)
    if facts.reached:
        stretch.arrival, stretch.over = facts, True


def _problem(telling: Telling, facts: Brought) -> None:
    stretch = telling.carry_on(Stretch)
    stretch.problems.append(_common(facts.name))
    stretch.cast.update(who.id for who in facts.on)


def _stayed(telling: Telling, facts: Stayed) -> None:
    _halt(telling)
    stay = telling.under_way(Stay)
    if stay and (stay.place, stay.for_repairs) == (facts.place.name, facts.for_repairs):
        telling.joining(stay).days += 1
    else:
        telling.add(Stay(place=facts.place.name, for_repairs=facts.for_repairs))


def _ended(telling: Telling, facts: Ended) -> None:
    _halt(telling)
    if facts.arrived:
        words = gettext("So ends the journey, after %(length)s.")
    else:
        words = gettext("After %(length)s, the party gives up the journey.")
    telling.tell(Theme.ROAD, words, length=km(facts.position))


def _wrote(telling: Telling, facts: Wrote) -> None:
    if (words := typed(facts.text)) and not facts.withdrawn:
        telling.tell(
            Theme.VOICE,
            gettext("In the diary, %(name)s writes: %(words)s"),
            gettext("%(name)s confides to the diary: %(words)s"),
            name=facts.who or telling.entry.author,
            words=quoted(stopped(words)),
        )


def _struck(telling: Telling, facts: Struck) -> None:
    if not facts.left:
        words = gettext("Of %(ship)s, only a wreck is left.")
        telling.tell(Theme.ROAD, words, ship=Name(facts.name))


def _hears_of(count: int) -> tuple[str, ...]:
    return (ngettext("A new road is known: %(names)s.", "New roads are known: %(names)s.", count),)


def _road_shown(telling: Telling, facts: RoadRevealed) -> None:
    telling.gather(Theme.LEARNING, _hears_of, facts.name)


NARRATORS: dict[type[Facts], Narrator] = {
    SetOut: _set_out,
    Dawned: _dawned,
    Travelled: _travelled,
    Brought: _problem,
    Stayed: _stayed,
    Ended: _ended,
    Struck: _struck,
    Wrote: _wrote,
    RoadRevealed: _road_shown,
}
