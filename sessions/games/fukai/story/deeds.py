"""Blows, contests, loot, purchases and levels."""

from collections import Counter
from dataclasses import dataclass, field

from django.utils.translation import gettext, ngettext

from sessions.features.story import fights
from sessions.features.story.hooks import Narrator
from sessions.features.story.phrases import Phrase, say, several, the_party
from sessions.features.story.telling import Gathering, Telling, Theme
from sessions.frame.journal.facts import Facts
from sessions.games.fukai.fights.attack import Attacked
from sessions.games.fukai.fights.initiative import InitiativeRolled
from sessions.games.fukai.opposed.facts import Opposed
from sessions.games.fukai.sheet.levels import LevelTaken
from sessions.games.fukai.towns.entries import Deal, Looted, Traded


def _attacked(telling: Telling, facts: Attacked) -> None:
    harm = facts.damage.total if facts.damage else 0
    fights.blow(telling, facts.who, facts.target, harm or None)


def _opposed(telling: Telling, facts: Opposed) -> None:
    if facts.winner is not None:
        winner, loser = facts.sides[facts.winner].who, facts.sides[1 - facts.winner].who
        if winner and loser:
            fights.contest(telling, winner, loser)


def _reaches(count: int) -> tuple[str, ...]:
    return (ngettext("%(names)s gains level %(level)s.", "%(names)s gain level %(level)s.", count),)


def _level(telling: Telling, facts: LevelTaken) -> None:
    if facts.who:
        telling.gather(Theme.FORTUNE, _reaches, facts.who, level=str(facts.level))


@dataclass(kw_only=True)
class Haul(Gathering):
    """Goods and coins, which add up from one entry to the next."""

    goods: Counter[str] = field(default_factory=Counter)
    coins: int = 0

    def words(self, telling: Telling) -> Phrase:
        self.names = [several(name, count) for name, count in self.goods.items()]
        if self.coins:
            coins = ngettext("%(count)s coin", "%(count)s coins", self.coins)
            self.names.append(say(coins, count=str(self.coins)))
        return super().words(telling)


def _buys(count: int) -> tuple[str, ...]:
    return (
        gettext("%(buyer)s goes shopping: %(names)s."),
        gettext("%(buyer)s stocks up: %(names)s."),
    )


def _sells(count: int) -> tuple[str, ...]:
    return (gettext("%(buyer)s makes a sale: %(names)s."),)


def _traded(telling: Telling, facts: Traded) -> None:
    if wordings := {Deal.PURCHASE: _buys, Deal.SALE: _sells}.get(facts.deal):
        haul = telling.gathering(Haul, Theme.FORTUNE, wordings, buyer=facts.who or the_party())
        haul.goods[facts.name] += facts.quantity


def _finds(count: int) -> tuple[str, ...]:
    return (
        gettext("The party gathers its loot: %(names)s."),
        gettext("The party does not leave empty-handed: %(names)s."),
    )


def _looted(telling: Telling, facts: Looted) -> None:
    haul = telling.gathering(Haul, Theme.FORTUNE, _finds)
    haul.coins += facts.coins
    for find in facts.finds:
        haul.goods[find.name] += find.quantity


NARRATORS: dict[type[Facts], Narrator] = {
    Attacked: _attacked,
    InitiativeRolled: fights.take_part,
    Opposed: _opposed,
    LevelTaken: _level,
    Traded: _traded,
    Looted: _looted,
}
