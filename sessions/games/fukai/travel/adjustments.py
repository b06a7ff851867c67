"""What else the GM may change on the way: the roles, the day's circumstances, and the end."""

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from rules import fukai
from sessions.frame.journal.play import Play
from sessions.games.fukai import days
from sessions.games.fukai.sheet.bag import bag_of
from sessions.games.fukai.travel.aboard import aboard
from sessions.games.fukai.travel.day_requests import prompt
from sessions.games.fukai.travel.role_fields import (
    add_role_fields,
    holders_of,
    require_travellers,
    with_roles,
)
from sessions.games.fukai.travel.state import travellers
from sessions.games.fukai.travel.trip_action import TripAction
from sessions.games.fukai.travel.trip_entries import Adjusted, Ended, Named, Recast
from sessions.games.fukai.travel.way_hooks import with_fewer_secrets
from sessions.games.fukai.travel.wording import title_of, weather_choices, weather_name
from sessions.games.fukai.typed import tables_at

HARDEST = 99
BEDDING = {"": None, "yes": True, "no": False}


class ChangeRoles(TripAction):
    name = "change-roles"
    title = _("Give out the roles")
    intro = _("One character may hold several.")

    def prepare(self) -> None:
        super().prepare()
        require_travellers(self.board)
        add_role_fields(self, self.trip.journey, aboard(self.board, self.trip))

    def act(self, play: Play) -> None:
        trip = play.put(self.trip.at(with_roles(self, self.trip.journey)))
        prompt(play, trip)
        play.record(Recast(day=trip.journey.day, roles=holders_of(play, trip.journey)))


class AdjustDay(TripAction):
    name = "adjust-day"
    title = _("Weather and difficulty")

    weather = forms.ChoiceField(
        label=_("Weather"), help_text=_("It holds until you change it."), required=False
    )
    difficulty = forms.IntegerField(
        label=_("Another difficulty, for today"),
        help_text=_("Leave it empty to use the landscape’s, plus the weather."),
        required=False,
        min_value=1,
        max_value=HARDEST,
    )
    bedding = forms.ChoiceField(
        label=_("Is there bedding for everyone?"),
        help_text=_("Without it, the camp is rolled at −1."),
        required=False,
        widget=forms.RadioSelect,
    )

    def prepare(self) -> None:
        super().prepare()
        journey, party = self.trip.journey, travellers(self.board)
        gear = gettext("Count the gear (%(beds)s for %(travellers)s)") % {
            "beds": fukai.beds([*party.values(), bag_of(self.board)])
            + fukai.beds_aboard(aboard(self.board, self.trip)),
            "travellers": len(party),
        }
        self.offer("weather", weather_choices(tables_at(self.board)))
        self.offer("bedding", [("", gear), ("yes", gettext("Yes")), ("no", gettext("No"))])
        bedding = next(key for key, value in BEDDING.items() if value is journey.bedding)
        self.initial.update(weather=journey.weather, difficulty=journey.difficulty, bedding=bedding)

    def act(self, play: Play) -> None:
        journey, tables = self.trip.journey, tables_at(play)
        journey = fukai.change_weather(journey, self.value("weather", str, journey.weather), tables)
        journey = fukai.override_difficulty(journey, self.value("difficulty", int))
        journey = fukai.override_bedding(journey, BEDDING[self.value("bedding", str, "")])
        prompt(play, play.put(self.trip.at(journey)))
        play.record(
            Adjusted(
                day=journey.day,
                weather=Named(weather_name(journey.weather, tables)),
                difficulty=fukai.day_difficulty(journey, tables),
                bedding=journey.bedding,
            )
        )


class EndJourney(TripAction):
    name = "end-journey"
    title = _("End the journey?")
    verb = _("End the journey")
    intro = _("Its map and its diary stay in the Journey tab, where players can still write.")

    def act(self, play: Play) -> None:
        days.end_stored_day(play)
        trip = play.put(replace(with_fewer_secrets(play, self.trip), closed=True))
        journey = trip.journey
        prompt(play, trip)
        play.use(trip, "journey")
        play.record(
            Ended(
                day=journey.day,
                title=title_of(trip.public),
                position=journey.position,
                arrived=not journey.remaining,
            )
        )
