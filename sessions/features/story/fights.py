"""A fight in one line, whether or not anyone kept its turns."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto

from django.utils.translation import gettext, ngettext, pgettext
from django.utils.translation import gettext_lazy as _

from sessions.features.fights import entries
from sessions.features.story.hooks import Narrator
from sessions.features.story.phrases import Phrase, crowd, joined, say, unnumbered
from sessions.features.story.replay import Replay
from sessions.features.story.telling import Beat, Gathering, Telling, Theme
from sessions.frame.journal.documents import Sides
from sessions.frame.journal.facts import Facts, Who


class Ending(Enum):
    WON = auto()
    LOST = auto()
    ALL_DOWN = auto()


ENDINGS = {
    Ending.WON: (_("Victory goes to the party."), _("In the end, the party carries the day.")),
    Ending.LOST: (_("The fight is lost."), _("It ends in defeat for the party.")),
    Ending.ALL_DOWN: (_("In the end, neither side is left standing."),),
}


@dataclass(kw_only=True)
class Fight(Beat):
    fighters: dict[str, Who] = field(default_factory=dict)
    opponents: dict[str, Who] = field(default_factory=dict)
    """The non-player characters who traded blows with the party."""
    rounds: int = 0
    hits: list[tuple[int, Who]] = field(default_factory=list)
    """The party's, each with its strength."""
    attacked: bool = False
    hurt: list[Who] = field(default_factory=list)
    fallen: list[Who] = field(default_factory=list)
    blows: list[tuple[str, Who, Who]] = field(default_factory=list)
    """Each attack's entry, its striker and its victim."""
    arrivals: list[Gathering] = field(default_factory=list)
    """The sentences that bring someone on while it lasts."""
    ending: Ending | None = None

    def bring(self, *fighters: Who | None) -> None:
        self.fighters |= {who.id: who for who in fighters if who}
        self.cast |= self.fighters.keys()

    def foes(self, telling: Telling) -> list[Who]:
        """The opponents with the rest of their band, since any other may be an ally."""
        others = [who for who in self.fighters.values() if who.id not in telling.party]
        bands = {unnumbered(who) for who in self.opponents.values()}
        return [who for who in others if unnumbered(who) in bands] or others

    def settle(self, telling: Telling, replay: Replay, keys: Mapping[str, int]) -> None:
        """With `replay` at its end. `keys` gives each entry's event."""
        ours = self.fighters.keys() & telling.party
        if not ours:
            return
        # One who strikes again out of the tracker's sight has got up.
        struck = {striker.id: keys[entry] for entry, striker, _victim in self.blows}
        down = {key for key, event in replay.down.items() if event >= struck.get(key, 0)}
        foes = {who.id for who in self.foes(telling)}
        others = (self.fighters.keys() | replay.seen) - ours - self._allies(foes)
        won, lost = bool(foes) and others <= down, ours | replay.party <= down
        if lost:
            self.ending = Ending.ALL_DOWN if won else Ending.LOST
        elif won:
            self.ending = Ending.WON

    def _allies(self, foes: set[str]) -> set[str]:
        """Those who traded blows with a foe. Of any other, nobody can tell the side."""
        pairs = ({striker.id, victim.id} for _entry, striker, victim in self.blows)
        return {key for pair in pairs if pair & foes for key in pair} - foes

    def words(self, telling: Telling) -> Phrase:
        if not self.fighters:
            return ()
        opening, deeds = self._opening(telling), list(self._deeds())
        line = (*opening, ".")
        if deeds[1:]:
            words = pgettext("story", "%(others)s, and %(last)s")
            deeds = [say(words, others=joined(deeds[:-1], ", "), last=deeds[-1])]
        if deeds:
            words = pgettext("story", "%(fight)s: %(deeds)s.")
            line = say(words, fight=opening, deeds=deeds[0])
        if self.ending:
            return joined([line, (telling.pick(*ENDINGS[self.ending]),)])
        if self.lasting and not self.over:
            return joined([line, (gettext("The outcome still hangs in the balance."),)])
        return line

    def _opening(self, telling: Telling) -> Phrase:
        foes = self.foes(telling)
        if not foes or self.fighters.keys().isdisjoint(telling.party):
            names = crowd(self.fighters.values())
            return say(gettext("A fight breaks out around %(names)s"), names=names)
        if self.rounds > 1:
            words = telling.pick(
                gettext("The party fights %(foes)s for %(rounds)s rounds"),
                gettext("For %(rounds)s rounds, the party stands up to %(foes)s"),
            )
        else:
            words = telling.pick(
                gettext("The party comes to blows with %(foes)s"),
                gettext("A fight breaks out with %(foes)s"),
                gettext("The party has to face %(foes)s"),
            )
        return say(words, foes=crowd(foes), rounds=self.rounds)

    def _deeds(self) -> Iterator[Phrase]:
        hurt = [who for who in dict.fromkeys(self.hurt) if who not in self.fallen]
        strikers = list(dict.fromkeys(who for _strength, who in self.hits))
        traded = set(hurt) == set(strikers)
        if hurt and traded:
            words = ngettext(
                "%(names)s trades blow for blow", "%(names)s trade blow for blow", len(hurt)
            )
            yield say(words, names=crowd(hurt))
        elif hurt:
            words = ngettext("%(names)s takes a hit", "%(names)s take hits", len(hurt))
            yield say(words, names=crowd(hurt))
        if strikers and not traded:
            strongest = max(strength for strength, _who in self.hits)
            best = {who for strength, who in self.hits if strength == strongest}
            if len(best) == 1 < len(strikers):
                yield say(gettext("%(name)s deals the hardest blow"), name=best.pop())
            else:
                words = ngettext("%(names)s strikes home", "%(names)s strike home", len(strikers))
                yield say(words, names=crowd(strikers))
        if fallen := list(dict.fromkeys(self.fallen)):
            words = ngettext("%(names)s goes down", "%(names)s go down", len(fallen))
            yield say(words, names=crowd(fallen))
        elif self.attacked and not self.hurt:
            yield (gettext("the party comes through unhurt"),)


def blow(telling: Telling, striker: Who | None, victim: Who | None, strength: int | None) -> None:
    """An attack. `strength` is None for a miss; it only serves to compare the party's blows."""
    if striker is None or victim is None:
        return
    fight = telling.carry_on(Fight)
    fight.bring(striker, victim)
    fight.blows.append((telling.entry.id, striker, victim))
    ours, on_us = striker.id in telling.party, victim.id in telling.party
    if ours != on_us:
        foe = victim if ours else striker
        fight.opponents[foe.id] = foe
    fight.attacked |= on_us
    if strength is not None and ours:
        fight.hits.append((strength, striker))
    if strength is not None and on_us:
        fight.hurt.append(victim)


def _collapses(count: int) -> tuple[str, ...]:
    return (
        ngettext("%(names)s collapses.", "%(names)s collapse.", count),
        ngettext("%(names)s can take no more.", "%(names)s can take no more.", count),
    )


def fall(telling: Telling, who: Who) -> None:
    if fight := telling.under_way(Fight):
        fight.bring(who)
        telling.joining(fight).fallen.append(who)
    else:
        telling.gather(Theme.ACTION, _collapses, who)


def at_zero(telling: Telling, who: Who, sides: Sides) -> None:
    """For a gauge whose end is a fall."""
    before, after = sides.get("before"), sides.get("after")
    if isinstance(before, int) and isinstance(after, int) and after <= 0 < before:
        fall(telling, who)


def take_part(telling: Telling, facts: Facts) -> None:
    """For a roll of initiative."""
    if fight := telling.under_way(Fight):
        fight.bring(facts.who)


def without_introductions(telling: Telling) -> None:
    """Foes who appear only to fight are named once, by their fight. Other fighters come before."""
    beats = telling.beats
    for before, fight in list(zip([None, *beats], beats, strict=False)):
        if not isinstance(fight, Fight):
            continue
        foes = fight.foes(telling)
        for beat in (before, *fight.arrivals):
            if isinstance(beat, Gathering) and beat.theme is Theme.MEETING and not beat.starred:
                beat.names = [name for name in beat.names if name not in foes]
        for arrival in fight.arrivals:
            if any(who in arrival.names for who in fight.fighters.values()):
                beats.remove(arrival)
                beats.insert(beats.index(fight), arrival)


def _begun(telling: Telling, facts: entries.FightBegun) -> None:
    telling.carry_on(Fight).lasting = True


def _joined(telling: Telling, facts: entries.Joined) -> None:
    fight = telling.carry_on(Fight)
    fight.bring(facts.who, *facts.targets)
    fight.lasting = True


def _turn(telling: Telling, facts: entries.TurnBegun) -> None:
    fight = telling.carry_on(Fight)
    fight.bring(facts.who, *facts.mates)
    fight.rounds, fight.lasting = max(fight.rounds, facts.round), True


def _ended(telling: Telling, facts: entries.FightEnded) -> None:
    if fight := telling.under_way(Fight):
        telling.joining(fight).over = True


def contest(telling: Telling, winner: Who, loser: Who) -> None:
    telling.tell(
        Theme.ACTION,
        gettext("%(winner)s gets the better of %(loser)s."),
        gettext("Against %(loser)s, %(winner)s has the last word."),
        winner=winner,
        loser=loser,
    )


NARRATORS: dict[type[Facts], Narrator] = {
    entries.FightBegun: _begun,
    entries.Joined: _joined,
    entries.TurnBegun: _turn,
    entries.FightEnded: _ended,
}
