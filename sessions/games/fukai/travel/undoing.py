"""Taking back a journey's last step, or its last day."""

from django.db.models import QuerySet
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from campaigns.refusals import Refusal
from sessions.frame.actions.undoing import Undoing
from sessions.frame.journal.facts import Facts, read
from sessions.games.fukai.sheet.statuses import Afflicted
from sessions.games.fukai.ship.entries import ShipFacts
from sessions.games.fukai.travel.day_entries import Dawned, Lodged, Stayed
from sessions.games.fukai.travel.problem_rolls import Brought
from sessions.games.fukai.travel.state import day_of
from sessions.games.fukai.travel.trip_action import under_way
from sessions.games.fukai.travel.trip_entries import Adjusted, Recast, Rerouted
from sessions.games.fukai.travel.wording import day_name, km
from sessions.models import Event


class UndoStep(Undoing):
    name = "undo-travel-step"
    title: StrOrPromise = _("Undo the last step?")
    intro = _("All that it changed is put back. What players wrote in the diary stays.")

    def prepare(self) -> None:
        trip = self.trip = under_way(self.board)
        of_the_trip = self.standing.filter(group__startswith=f"{trip.id}:")
        self.travelled = of_the_trip.exclude(group=trip.prologue)
        last = self.travelled.last()
        if last is None:
            raise Refusal(gettext("There is nothing to undo here."))
        self.last = last
        seen = self.initial["last"] = self.carry("last") or last.public_id
        if seen != last.public_id:
            raise Refusal(gettext("The day has moved on since then."))

    def chosen(self) -> QuerySet[Event]:
        return self.standing.filter(step=self.last.step)


class UndoDay(UndoStep):
    name = "undo-travel-day"
    title: StrOrPromise = _("Undo the whole day?")

    def prepare(self) -> None:
        super().prepare()
        # A late answer to an earlier day's problem must not pass for the latest day.
        self.group = max(self.travelled.values_list("group", flat=True), key=day_of)
        self.title = gettext("Undo the whole of day %(day)s?") % {"day": day_of(self.group)}

    def chosen(self) -> QuerySet[Event]:
        return self.standing.filter(group=self.group)

    def label(self) -> str:
        return day_name(day_of(self.group))

    def losses(self) -> list[str]:
        """What the GM did by hand comes line by line: playing the day again will not redo it."""
        told = [read(event.kind, event.facts) for event in self.events]
        return [*self._road(told), *filter(None, map(_by_hand, told))]

    def _road(self, told: list[Facts]) -> list[str]:
        lines = []
        if count := sum(1 for facts in told if facts.luck()):
            line = ngettext(
                "%(count)s roll, and all that came of it.",
                "%(count)s rolls, and all that came of them.",
                count,
            )
            lines.append(line % {"count": count})
        woke = self.trip.woke_at(day_of(self.group))
        if covered := self.trip.journey.position - woke:
            lines.append(gettext("The party goes back %(distance)s.") % {"distance": km(covered)})
        return lines


def _by_hand(facts: Facts) -> str:
    if isinstance(facts, Rerouted | Recast | Adjusted | Dawned | Stayed | Lodged | ShipFacts):
        what = facts.story
    elif isinstance(facts, Brought):
        what = facts.name
    elif isinstance(facts, Afflicted) and facts.who:
        what = f"{facts.infliction.name} ({facts.who.name})"
    else:
        return ""
    return f"{facts.heading} · {what}"
