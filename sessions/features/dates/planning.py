"""The GM proposes evenings, fixes one, moves it or calls it off. None of it enters the log."""

from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from django import forms
from django.core.exceptions import ValidationError
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from campaigns.forms.fields import NameField
from campaigns.models import new_id
from campaigns.refusals import Refusal
from sessions.features.dates.attendance import is_tonight
from sessions.features.dates.state import (
    MOST_EVENINGS,
    MOST_HOURS,
    USUAL_HOURS,
    Evening,
    NextDate,
    planned,
)
from sessions.features.dates.zones import instant, zone_choices
from sessions.frame.actions.base import Action
from sessions.frame.journal.play import Play
from sessions.frame.journal.preparing import prepare

USUAL_HOUR = time(20)
ROWS_IN_VIEW = 3
YEARS_AHEAD = 5
SMALL_MOVE = timedelta(hours=2)
"""Whoever could come still can, after a move of this much or less."""


def changed_meanwhile() -> Refusal:
    return Refusal(gettext("The next date has changed meanwhile. Look at it again."))


def date_named(action: Action) -> NextDate:
    """The one that the form was drawn for, if it still stands."""
    found = planned(action.board)
    if found is None or found.id != action.carry("date"):
        raise changed_meanwhile()
    return found


def _store(play: Play, new: NextDate, old: NextDate | None) -> None:
    """Calendars replace an event only if its sequence has risen."""
    if new == old:
        return
    if old is None:
        for past in play.all(NextDate):
            if not is_tonight(past):
                prepare(play, replace(past, closed=True))
    elif new.starts != old.starts:
        new = replace(new, roll_called=False)
    sequence = old.sequence + 1 if old and old.fixed else 0
    prepare(play, replace(new, sequence=sequence, changed=timezone.now().replace(microsecond=0)))


class WriteEvenings(Action):
    """Rows of a day and an hour, in the GM's time zone."""

    gm_only = True
    body = "sessions/dates/form.html"
    rows = 1

    zone = forms.ChoiceField(
        label=_("Your time zone"), help_text=_("Each player sees these hours in their own.")
    )
    hours = forms.IntegerField(label=_("Length, in hours"), min_value=1, max_value=MOST_HOURS)
    where = NameField(label=_("Where"), required=False)

    def prepare(self) -> None:
        self.date = planned(self.board)
        self.carry("date")
        last = self.board.one(NextDate)
        zone = self._own_zone(last)
        self.offer("zone", zone_choices(zone))
        self.initial.update(
            date=self.date.id if self.date else "",
            zone=zone,
            hours=last.hours if last else USUAL_HOURS,
            where=last.place if last else "",
        )
        self._add_rows(last, ZoneInfo(zone))

    def _own_zone(self, last: NextDate | None) -> str:
        """A browser with no JavaScript tells none, so the last one that was picked serves."""
        told = timezone.get_current_timezone_name()
        known = last and last.zone in dict(zone_choices(told))
        return last.zone if last and known and told == "UTC" else told

    def _add_rows(self, last: NextDate | None, zone: ZoneInfo) -> None:
        written = [evening.starts.astimezone(zone) for evening in self._written()]
        usual = USUAL_HOUR
        if last:
            model = last.starts or min(evening.starts for evening in last.evenings.values())
            usual = model.astimezone(zone).time()
        for row in range(self.rows):
            self.fields[f"day{row}"] = forms.DateField(
                label=gettext("Day"),
                required=False,
                widget=forms.DateInput({"type": "date"}, format="%Y-%m-%d"),
                initial=written[row].date() if row < len(written) else None,
            )
            self.fields[f"hour{row}"] = forms.TimeField(
                label=gettext("Hour"),
                required=False,
                widget=forms.TimeInput({"type": "time"}, format="%H:%M"),
                initial=written[row].time() if row < len(written) else usual,
            )

    def _written(self) -> list[Evening]:
        return list(self.date.asked.values()) if self.date else []

    @property
    def lines(self) -> list[tuple[forms.BoundField, forms.BoundField]]:
        return [(self[f"day{row}"], self[f"hour{row}"]) for row in range(self.rows)]

    @property
    def first_lines(self) -> list[tuple[forms.BoundField, forms.BoundField]]:
        """Down to the last that is filled in."""
        filled = [row + 1 for row, (day, _hour) in enumerate(self.lines) if day.value()]
        return self.lines[: max([ROWS_IN_VIEW, *filled])]

    @property
    def more_lines(self) -> list[tuple[forms.BoundField, forms.BoundField]]:
        return self.lines[len(self.first_lines) :]

    def clean(self) -> None:
        if self.given("date") != self.initial["date"]:
            self.add_error(None, changed_meanwhile().message)
            self.replace_sent("date", self.initial["date"])
        self.instants: list[datetime] = []
        for row in range(self.rows):
            day, hour = self.value(f"day{row}", date), self.value(f"hour{row}", time)
            if day and hour and (zone := self.value("zone", str)):
                try:
                    self.instants.append(self._instant(day, hour, zone))
                except ValidationError as error:
                    self.add_error(f"day{row}", error)
            elif day and hour is None and f"hour{row}" not in self.errors:
                self.add_error(f"hour{row}", gettext("Give the hour too."))
        if not self.instants and not self.errors:
            self.add_error("day0", gettext("Pick a day."))

    def _instant(self, day: date, hour: time, zone: str) -> datetime:
        now = timezone.now()
        if day.year > now.year + YEARS_AHEAD:
            message = gettext("A date may be %(limit)s years ahead at most.")
            raise ValidationError(message % {"limit": YEARS_AHEAD})
        starts = instant(day, hour, zone) if day.year >= now.year - 1 else None
        if starts is None or (starts <= now and not (self.date and starts == self.date.starts)):
            raise ValidationError(gettext("This evening is in the past."))
        return starts

    def evening_at(self, starts: datetime) -> tuple[str, Evening]:
        """One that was already proposed keeps its answers."""
        known = self.date.evenings.items() if self.date else ()
        same = (item for item in known if item[1].starts == starts)
        return next(same, (new_id(), Evening(starts=starts)))

    def store(self, play: Play, evenings: dict[str, Evening], fixed: str = "") -> None:
        written = replace(
            self.date or NextDate(evenings=evenings, changed=timezone.now()),
            evenings=evenings,
            fixed=fixed,
            zone=self.needed("zone", str),
            hours=self.needed("hours", int),
            place=self.value("where", str, ""),
        )
        _store(play, written, self.date)


class ProposeEvenings(WriteEvenings):
    name = "propose-dates"
    title = _("Propose evenings")
    verb = _("Propose")
    intro = _("Players tick those that suit them, and you then fix one.")
    rows = MOST_EVENINGS

    def prepare(self) -> None:
        super().prepare()
        if self.date and self.date.fixed:
            raise Refusal(gettext("The next date is fixed. Move it, or call it off first."))

    def perform(self, play: Play) -> None:
        self.store(play, dict(map(self.evening_at, sorted(set(self.instants)))))


class SetDate(WriteEvenings):
    """With no poll, or to move the date."""

    name = "set-date"
    title = _("Set the date")

    def prepare(self) -> None:
        super().prepare()
        if self.date and self.date.fixed:
            self.title = _("Move the date")
            self.intro = _("If it moves by more than two hours, players are asked again.")

    def perform(self, play: Play) -> None:
        key, evening = self.evening_at(self.instants[0])
        old = self.date.evenings.get(self.date.fixed) if self.date else None
        if old and abs(old.starts - evening.starts) <= SMALL_MOVE:
            evening = replace(evening, answers={**old.answers, **evening.answers})
        proposed = self.date.to_come if self.date else {}
        others = [item for item in proposed.items() if item[1] != old and item[0] != key]
        self.store(play, dict([*others[:MOST_EVENINGS], (key, evening)]), key)


class FixDate(Action):
    name = "fix-date"
    title = _("Fix this date")
    verb = title
    gm_only = True

    def prepare(self) -> None:
        self.date, self.key = date_named(self), self.carry("evening")
        if self.key not in self.date.asked:
            raise changed_meanwhile()

    def perform(self, play: Play) -> None:
        _store(play, replace(self.date, fixed=self.key), self.date)


class CallOff(Action):
    name = "call-off-date"
    title = _("Call it off?")
    verb = _("Call it off")
    intro = _("Players see that it is off, and so do the calendars that subscribe.")
    gm_only = True
    dangerous = True

    def prepare(self) -> None:
        self.date = date_named(self)
        if not self.date.fixed:
            self.intro = _("The evenings that you proposed go, with their answers.")

    def perform(self, play: Play) -> None:
        if self.date.fixed:
            _store(play, replace(self.date, called_off=True), self.date)
        else:
            prepare(play, replace(self.date, closed=True))
