"""What each step of a day writes, in the log and in the diary alike."""

from fractions import Fraction

from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from rules.fukai import Outcome, Step
from sessions.frame.journal.facts import Who
from sessions.games.fukai.travel.trip_entries import Named, RoadFacts
from sessions.games.fukai.travel.wording import km

STORIES: dict[Step, dict[Outcome, StrOrPromise]] = {
    Step.ORIENTATION: {
        Outcome.CRITICAL: _("%(name)s finds a way that nothing slows: %(distance)s covered."),
        Outcome.SUCCESS: _("%(name)s holds the course: %(distance)s covered."),
        Outcome.FAILURE: _(
            "%(name)s loses the way for a while: %(distance)s covered, and +1 to tomorrow’s "
            "orientation."
        ),
        Outcome.FUMBLE: _("%(name)s leads the party in a circle, back to where it woke."),
    },
    Step.MARCH: {
        Outcome.CRITICAL: _("%(name)s sets a pace that does everyone good: +1 condition."),
        Outcome.SUCCESS: _("%(name)s brings everyone through unharmed."),
        Outcome.FAILURE: _("Behind %(name)s the going is hard: each loses a quarter of their PV."),
        Outcome.FUMBLE: _("Behind %(name)s the day is an ordeal: each loses half of their PV."),
    },
    Step.CAMP: {
        Outcome.CRITICAL: _(
            "%(name)s makes a perfect camp: all PV and PE return, and +1 to tomorrow’s condition."
        ),
        Outcome.SUCCESS: _("%(name)s makes a good camp: PV double, and all PE return."),
        Outcome.FAILURE: _("%(name)s makes a poor camp: only 2 PV and 2 PE return."),
        Outcome.FUMBLE: _(
            "%(name)s makes a camp where nobody sleeps: nothing returns, and −1 to tomorrow’s "
            "condition."
        ),
    },
}
# In place of those above, where no PV or PE moved.
FOR_NOTHING: dict[tuple[Step, Outcome], StrOrPromise] = {
    (Step.MARCH, Outcome.FAILURE): _("Behind %(name)s the going is hard, but nobody loses a PV."),
    (Step.MARCH, Outcome.FUMBLE): _("Behind %(name)s the day is an ordeal, but nobody loses a PV."),
    (Step.CAMP, Outcome.CRITICAL): _(
        "%(name)s makes a perfect camp: nothing to recover, and +1 to tomorrow’s condition."
    ),
    (Step.CAMP, Outcome.SUCCESS): _("%(name)s makes a good camp. PV and PE stay as they were."),
    (Step.CAMP, Outcome.FAILURE): _("%(name)s makes a poor camp. PV and PE stay as they were."),
}


class Dawned(RoadFacts, frozen=True, kw_only=True):
    kind = "fukai.dawn"
    heading = _("Dawn")

    landscape: Named
    weather: Named
    difficulty: int

    @property
    def story(self) -> str:
        return gettext("%(landscape)s, %(weather)s. The day’s difficulty is %(difficulty)s.") % {
            "landscape": self.landscape.name,
            "weather": self.weather.name.lower(),
            "difficulty": self.difficulty,
        }


class Stayed(RoadFacts, frozen=True, kw_only=True):
    kind = "fukai.town-day"
    heading = _("Day in town")

    place: Named
    weather: Named | None = None
    for_repairs: bool = False

    @property
    def story(self) -> str:
        told = gettext("The party spends the day in town.")
        if self.for_repairs:
            told = gettext("The party halts for the day, to see to its ship.")
        elif self.place.name:
            told = gettext("The party spends the day at %(place)s.") % {"place": self.place.name}
        return f"{self.weather.name}. {told}" if self.weather else told


class Woke(RoadFacts, frozen=True, kw_only=True):
    kind = "fukai.morning"
    heading = _("Morning on the road")
    minor = True

    conditions: tuple[tuple[Who, int], ...]

    @property
    def story(self) -> str:
        totals = ", ".join(f"{who.name} {total}" for who, total in self.conditions)
        return gettext("Everyone is up. Condition: %(totals)s.") % {"totals": totals}


class Travelled(RoadFacts, frozen=True, kw_only=True):
    """What an orientation, a march or a camp did to the party. Its dice are an event apart."""

    kind = "fukai.travel"
    heading = _("Travel")
    costly = True

    by: Who
    step: Step
    outcome: Outcome
    distance: Fraction = Fraction(0)
    reached: Named | None = None
    """The town or the end of the road where the party has just stopped."""
    last: bool = False
    position: Fraction | None = None
    """How far along its journey the party now stands. Older entries do not say."""
    for_nothing: bool = False
    """No PV or PE moved."""

    @property
    def story(self) -> str:
        outcome = Outcome.SUCCESS if self.outcome == Outcome.NARROW else self.outcome
        told = str(STORIES[self.step][outcome])
        if self.for_nothing:
            told = str(FOR_NOTHING.get((self.step, outcome), told))
        told %= {"name": self.by.name, "distance": km(self.distance)}
        return f"{told} {self.highlight()}".strip()

    def highlight(self) -> str:
        if self.reached is None:
            return ""
        if self.reached.name:
            return gettext("The party reaches %(place)s.") % {"place": self.reached.name}
        if self.last:
            return gettext("The party reaches the end of its road.")
        return gettext("The party reaches a town.")


class Lodged(RoadFacts, frozen=True, kw_only=True):
    kind = "fukai.inn"
    heading = _("Night in town")
    costly = True

    bill: int
    for_nothing: bool = False
    """No PV or PE moved."""

    @property
    def story(self) -> str:
        if self.for_nothing and not self.bill:
            return gettext("A night under a roof, free of charge.")
        if self.for_nothing:
            return ngettext(
                "A night at the inn, for %(bill)s coin.",
                "A night at the inn, for %(bill)s coins.",
                self.bill,
            ) % {"bill": self.bill}
        if not self.bill:
            return gettext("A night under a roof, free of charge: PV double, and all PE return.")
        return ngettext(
            "A night at the inn, for %(bill)s coin: PV double, and all PE return.",
            "A night at the inn, for %(bill)s coins: PV double, and all PE return.",
            self.bill,
        ) % {"bill": self.bill}
