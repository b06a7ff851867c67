"""How an evening of Histoire Véritable is told: leads, what they yield, blows and deaths."""

from dataclasses import dataclass, field

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext, ngettext

from campaigns.routes import route
from sessions.features.story import fights
from sessions.features.story.hooks import Storytelling
from sessions.features.story.phrases import (
    Phrase,
    joined,
    listed,
    plain,
    quoted,
    say,
    stopped,
    the_party,
    typed,
)
from sessions.features.story.telling import Beat, Gathering, Line, Telling, Theme
from sessions.frame.journal.board import Board
from sessions.frame.journal.documents import Sides
from sessions.frame.journal.facts import Who
from sessions.games.histoire_veritable.attack_damage import Attacked
from sessions.games.histoire_veritable.leads.gm_actions import LeadShown
from sessions.games.histoire_veritable.leads.searches import Destroyed, Found
from sessions.games.histoire_veritable.leads.state import FiledLead


def _opens(count: int) -> tuple[str, ...]:
    return (
        ngettext("A lead opens up: %(names)s.", "Leads open up: %(names)s.", count),
        gettext("The inquiry turns to %(names)s."),
    )


def _shown(telling: Telling, facts: LeadShown) -> None:
    telling.gather(Theme.LEARNING, _opens, quoted(facts.title))


@dataclass(kw_only=True)
class Findings(Beat):
    theme: Theme = Theme.LEARNING
    lead: str = ""
    finder: Who | None = None
    details: list[str] = field(default_factory=list)

    def words(self, telling: Telling) -> Phrase:
        if self.follows and not self.finder:
            words = telling.pick(gettext("It pays off."), gettext("The search bears fruit."))
        else:
            words = telling.pick(
                gettext("%(finder)s digs into %(lead)s."),
                gettext("%(finder)s takes a closer look at %(lead)s."),
            )
        opening = say(words, finder=self.finder or the_party(), lead=quoted(self.lead))
        return joined([opening, *(stopped(typed(detail)) for detail in self.details)])


def _found(telling: Telling, facts: Found) -> None:
    if not facts.text:
        return
    last = next((beat for beat in reversed(telling.beats) if beat.theme is not Theme.VOICE), None)
    if isinstance(last, Findings) and (last.lead, last.finder) == (facts.title, facts.who):
        telling.joining(last).details += facts.text
        return
    if isinstance(last, Gathering):
        last.over = True
    named = isinstance(last, Gathering) and last.names == [quoted(facts.title)]
    details = list(facts.text)
    telling.add(Findings(lead=facts.title, finder=facts.who, follows=named, details=details))


def _destroyed(telling: Telling, facts: Destroyed) -> None:
    words = gettext("Then comes a blunder, and the lead %(lead)s is lost for good.")
    phrase = say(words, lead=quoted(facts.title))
    telling.add(Line(theme=Theme.LEARNING, phrase=phrase, follows=True))


def _attacked(telling: Telling, facts: Attacked) -> None:
    harmless = facts.void or (facts.toll is not None and facts.toll.pv == 0)
    fights.blow(telling, facts.who, facts.target, 1 if facts.success and not harmless else None)


def _conscious(telling: Telling, who: Who, sides: Sides) -> None:
    if sides.get("before") and not sides.get("after"):
        fights.fall(telling, who)


def _dead(telling: Telling, who: Who, sides: Sides) -> None:
    if sides.get("after"):
        telling.tell(Theme.ACTION, gettext("%(name)s dies."), name=who)


def _leads(board: Board) -> SafeString:
    leads = [quoted(filed.title) for filed in board.all(FiledLead) if filed.shown]
    if not leads:
        return SafeString()
    words = ngettext("One lead is on file: %(names)s.", "Leads on file: %(names)s.", len(leads))
    address = route("case-file", board.campaign.public_id)
    told = plain(say(words, names=listed(reversed(leads))))
    return format_html('<p><a href="{}">{}</a></p>', address, told)


STORY = Storytelling(
    narrators={LeadShown: _shown, Found: _found, Destroyed: _destroyed, Attacked: _attacked},
    watchers={"conscious": _conscious, "dead": _dead},
    whereabouts=(_leads,),
)
