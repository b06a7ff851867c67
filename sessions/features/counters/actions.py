"""The GM prepares a counter with no trace in the log. Moving or removing it is an event."""

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from campaigns import limits
from campaigns.refusals import Refusal
from campaigns.values import Values, optional
from rules.counters import HIGHEST, MAX_SEGMENTS, bounded
from sessions.features.counters.state import Counter, CounterRemoved, counter_called, move
from sessions.frame.actions import shelves
from sessions.frame.actions.base import Action
from sessions.frame.actions.editing import Edit
from sessions.frame.journal.play import Play
from sessions.frame.journal.preparing import prepare

MOST_COUNTERS = 50
TRAVELLING_GAMES: set[str] = set()
"""Those whose journeys move counters each day."""


class WriteCounter(Edit):
    name = "counter"
    title = _("Counter or clock")
    gm_only = True
    menu = 61
    shelf = shelves.PROPS
    body = "sessions/counters/form.html"

    label = forms.CharField(label=_("Name"), max_length=limits.NAME)
    amount = forms.IntegerField(label=_("Value"), required=False, min_value=0, max_value=HIGHEST)
    segments = forms.IntegerField(
        label=_("Segments"),
        help_text=_("For a clock. Leave it empty for a plain number."),
        required=False,
        min_value=2,
        max_value=MAX_SEGMENTS,
    )
    public = forms.BooleanField(label=_("The players see it"), required=False)
    daily = forms.IntegerField(
        label=_("Each day of travel"),
        help_text=_("It moves by this much each morning: -1 for rations, water, filters or fuel."),
        required=False,
        min_value=-HIGHEST,
        max_value=HIGHEST,
    )
    each = forms.BooleanField(label=_("For each traveller"), required=False)

    def prepare(self) -> None:
        wanted = self.carry("counter")
        self.counter = self.board.get(Counter, wanted) if wanted else None
        if self.board.campaign.game not in TRAVELLING_GAMES:
            del self.fields["daily"], self.fields["each"]

    def current(self) -> Values:
        if (counter := self.counter) is None:
            return {}
        values = {
            "label": counter.name,
            "amount": counter.value,
            "segments": counter.segments or None,
            "public": counter.public,
            "daily": counter.daily or None,
            "each": counter.each,
        }
        return {name: value for name, value in values.items() if name in self.fields}

    def perform(self, play: Play) -> None:
        written = self.stored | self.edits if self.counter else self.cleaned_data
        counter = replace(
            self.counter or Counter(name=""),
            name=optional(written, "label", str, ""),
            segments=optional(written, "segments", int, 0),
            public=bool(written["public"]),
            daily=optional(written, "daily", int, 0),
            each=bool(written.get("each")),
        )
        amount = optional(written, "amount", int, 0)
        self._check(counter, amount)
        if self.counter is None:
            prepare(play, replace(counter, start=amount))
        elif prepare(play, counter).value != amount:
            # The entry holds the former value, which was a secret if the counter was.
            move(play, counter, amount - counter.value, secretly=not self.counter.public)

    def _check(self, counter: Counter, amount: int) -> None:
        namesake = counter_called(self.board, counter.name)
        if namesake and namesake.id != counter.id:
            raise Refusal(gettext("Another counter has this name."), field="label")
        if amount != bounded(amount, counter.segments):
            raise Refusal(gettext("A clock goes no further than its last segment."), field="amount")
        if self.counter is None and len(self.board.all(Counter)) >= MOST_COUNTERS:
            message = gettext("A campaign holds at most %(limit)s counters.")
            raise Refusal(message % {"limit": MOST_COUNTERS})


class CounterAction(Action):
    gm_only = True

    def prepare(self) -> None:
        self.counter = self.board.get(Counter, self.carry("counter"))
        self.intro = self.counter.name


class MoveCounter(CounterAction):
    name = "move-counter"
    title = _("Move the counter")

    by = forms.IntegerField(label=_("By how much?"), min_value=-HIGHEST, max_value=HIGHEST)

    def perform(self, play: Play) -> None:
        counter, by = self.counter, self.cleaned_data["by"]
        if bounded(counter.value + by, counter.segments) == counter.value:
            raise Refusal(gettext("It can go no further that way."), field="by")
        move(play, counter, by)


class RemoveCounter(CounterAction):
    name = "remove-counter"
    title = _("Remove this counter?")
    verb = _("Remove")
    dangerous = True

    def perform(self, play: Play) -> None:
        play.put(replace(self.counter, closed=True))
        play.record(CounterRemoved(name=self.counter.name), self.counter.audience)
