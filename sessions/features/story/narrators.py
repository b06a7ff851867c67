"""What every game tells alike: whom the party met, what it read, and people's own words."""

from django.utils.translation import gettext, ngettext

from sessions.features.characters.roster import Created, Shown
from sessions.features.draws.entries import DrawShown
from sessions.features.log.notes import Note
from sessions.features.maps.entries import MapShown, PinShown
from sessions.features.notebook.entries import PageShown, PassageRevealed
from sessions.features.notebook.lore.unlocking import Learnt
from sessions.features.story.fights import Fight
from sessions.features.story.goals import GoalAchieved
from sessions.features.story.hooks import Narrator
from sessions.features.story.phrases import Name, plain, quoted, stopped, the_party, typed
from sessions.features.story.telling import Gathering, Line, Telling, Theme
from sessions.features.workshop.entries import CameOn
from sessions.frame.journal.facts import Facts, Who
from sessions.models.page import Category

SHORTEST_NARRATION = 30
"""Below this many characters, the GM is only talking to the table."""


def _joins(count: int) -> tuple[str, ...]:
    return (ngettext("%(names)s joins the adventure.", "%(names)s join the adventure.", count),)


def _appears(count: int) -> tuple[str, ...]:
    return (
        ngettext("%(names)s comes on the scene.", "%(names)s come on the scene.", count),
        gettext("The party crosses paths with %(names)s."),
        ngettext("%(names)s makes an appearance.", "%(names)s make an appearance.", count),
    )


def _meet(telling: Telling, *newcomers: Who | None) -> None:
    for who in filter(None, newcomers):
        wordings = _joins if who.id in telling.party else _appears
        arrival = telling.gathering(Gathering, Theme.MEETING, wordings)
        arrival.names.append(who)
        if (fight := telling.under_way(Fight)) and arrival not in fight.arrivals:
            fight.arrivals.append(arrival)


def _entered(telling: Telling, facts: Created | Shown) -> None:
    _meet(telling, facts.who)


def _came_on(telling: Telling, facts: CameOn) -> None:
    _meet(telling, *facts.targets)


def _discovers(count: int) -> tuple[str, ...]:
    return (
        gettext("%(reader)s discovers %(names)s."),
        gettext("%(reader)s learns of %(names)s."),
    )


def _new_goals(count: int) -> tuple[str, ...]:
    return (
        ngettext("A new goal takes shape: %(names)s.", "New goals take shape: %(names)s.", count),
    )


def _shown(telling: Telling, facts: PageShown) -> None:
    page, name = telling.pages.get(facts.page), Name(facts.title, page=facts.page)
    if page and page.category == Category.GOAL and not facts.reader:
        telling.gather(Theme.LEARNING, _new_goals, name)
    else:
        telling.gather(Theme.LEARNING, _discovers, name, reader=facts.reader or the_party())


def _learns_more(count: int) -> tuple[str, ...]:
    return (
        gettext("%(reader)s learns more about %(names)s."),
        gettext("%(reader)s uncovers a secret about %(names)s."),
    )


def _revealed(telling: Telling, facts: PassageRevealed) -> None:
    name = Name(facts.title, page=facts.page)
    telling.gather(Theme.LEARNING, _learns_more, name, reader=facts.reader or the_party())


def _learnt(telling: Telling, facts: Learnt) -> None:
    name = Name(facts.title, page=facts.page)
    telling.gather(Theme.LEARNING, _learns_more, name, reader=facts.who or the_party())


def _unfolds(count: int) -> tuple[str, ...]:
    return (ngettext("A map is unfolded: %(names)s.", "Maps are unfolded: %(names)s.", count),)


def _map_shown(telling: Telling, facts: MapShown) -> None:
    telling.gather(Theme.LEARNING, _unfolds, quoted(facts.name))


def _locates(count: int) -> tuple[str, ...]:
    return (gettext("%(reader)s locates %(names)s on the map."),)


def _pin_shown(telling: Telling, facts: PinShown) -> None:
    telling.gather(Theme.LEARNING, _locates, Name(facts.name), reader=facts.reader or the_party())


def _achieves(count: int) -> tuple[str, ...]:
    return (ngettext("One goal is achieved: %(names)s.", "Goals are achieved: %(names)s.", count),)


def _achieved(telling: Telling, facts: GoalAchieved) -> None:
    telling.gather(Theme.FORTUNE, _achieves, Name(facts.title, page=facts.page))


def _narration(telling: Telling, facts: Note | DrawShown) -> None:
    """The GM's descriptions are the story itself. A player's words come in with a star."""
    words = typed(facts.text)
    if telling.by_gm and words and (telling.starred or len(plain(words)) >= SHORTEST_NARRATION):
        telling.add(Line(theme=Theme.VOICE, phrase=stopped(words), narrated=True))
    elif telling.starred and words:
        telling.tell(
            Theme.VOICE,
            gettext("In the words of %(name)s: %(words)s"),
            gettext("%(name)s puts it this way: %(words)s"),
            name=telling.entry.author,
            words=quoted(stopped(words)),
        )


NARRATORS: dict[type[Facts], Narrator] = {
    Created: _entered,
    Shown: _entered,
    CameOn: _came_on,
    PageShown: _shown,
    PassageRevealed: _revealed,
    Learnt: _learnt,
    MapShown: _map_shown,
    PinShown: _pin_shown,
    GoalAchieved: _achieved,
    Note: _narration,
    DrawShown: _narration,
}
