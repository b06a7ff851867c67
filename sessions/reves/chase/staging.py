"""The GM's hand on a chase: starting it, changing its crews, and ending it."""

from django import forms
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from campaigns.refusals import Refusal
from campaigns.reves.terms import DISTANCES
from characters.reves.terms import ADVANTAGES
from rules import reves
from rules.reves import Role
from sessions import shelves
from sessions.actions.base import Action, named
from sessions.journal.board import Board
from sessions.journal.play import Play
from sessions.reves.chase.facts import CrewChanged, Ended, Named, Started
from sessions.reves.chase.state import Crew, Pursuit, Race
from sessions.reves.chase.words import ROLES
from sessions.reves.fields import Pick
from sessions.reves.scene import scene_of


def under_way(board: Board) -> bool:
    return any(not Race(board, pursuit).chase.over for pursuit in board.all(Pursuit))


class Crewing(Action):
    gm_only = True
    body = "sessions/reves/forms/crews.html"

    def prepare(self) -> None:
        people = named(self.board.characters)
        for role in Role:
            self.fields[f"{role}_pilot"] = forms.ChoiceField(
                label=_("Pilot or captain"), choices=[("", _("Its owner")), *people], required=False
            )
            self.fields[f"{role}_gunner"] = forms.ChoiceField(
                label=pgettext_lazy("REVES", "Gunner"),
                choices=[("", _("The pilot")), *people],
                required=False,
            )

    @property
    def sides(self) -> list[tuple[str, list[forms.BoundField]]]:
        return [
            (str(ROLES[role]), [field for field in self if field.name.startswith(role)])
            for role in Role
        ]

    def crew(self, role: Role, owner: str, vehicle: str) -> Crew:
        pilot = self.cleaned_data[f"{role}_pilot"] or owner
        gunner = self.cleaned_data[f"{role}_gunner"] or pilot
        return Crew(owner=owner, vehicle=vehicle, pilot=pilot, gunner=gunner)

    def side(self, crew: Crew, vehicle: reves.Vehicle) -> reves.Side:
        pilot, gunner = (self.board.character(one).sheet for one in (crew.pilot, crew.gunner))
        return reves.crew(vehicle, pilot, gunner)

    def refuse_double_duty(self, crews: dict[str, Crew]) -> None:
        ours, theirs = ({crew.pilot, crew.gunner} for crew in crews.values())
        if ours & theirs:
            raise Refusal(gettext("Nobody can be aboard both vehicles."))


class StartChase(Crewing):
    name = "chase"
    title = _("Start a chase")
    verb = title
    intro = _("Players see both vehicles’ names, but never a hidden pilot’s.")
    menu = 40
    shelf = shelves.FIGHT

    distance = Pick(_("Opening distance"), DISTANCES, "medium")

    def prepare(self) -> None:
        if under_way(self.board):
            raise Refusal(gettext("A chase is already under way. End it first."))
        vehicles = [
            (f"{owner.public_id}:{key}", f"{one.name or ADVANTAGES[one.kind]} ({owner.name})")
            for owner in self.board.characters
            for key, one in sorted(owner.sheet.vehicles.items())
            if not one.destroyed
        ]
        if len(vehicles) < len(Role):
            raise Refusal(
                gettext(
                    "A chase takes two vehicles. Add one to a sheet as an advantage, or make a "
                    "non-player character who has one."
                )
            )
        for role, (usual, _name) in zip(Role, (vehicles[-1], vehicles[0]), strict=True):
            label = pgettext_lazy("REVES", "Vehicle")
            self.fields[role.value] = forms.ChoiceField(
                label=label, choices=vehicles, initial=usual
            )
        super().prepare()

    @classmethod
    def offered(cls, board: Board) -> bool:
        return not under_way(board)

    def perform(self, play: Play) -> None:
        data = self.cleaned_data
        if data["pursuer"] == data["quarry"]:
            raise Refusal(gettext("A vehicle cannot chase itself."), field="quarry")
        crews = {role.value: self.crew(role, *data[role].split(":", 1)) for role in Role}
        self.refuse_double_duty(crews)
        pursuer, quarry = (
            self.side(crew, play.character(crew.owner).sheet.vehicle(crew.vehicle))
            for crew in crews.values()
        )
        for finished in play.all(Pursuit):
            play.use(finished, "chase")
            play.put(replace(finished, closed=True))
        chase = reves.start_chase(pursuer, quarry, data["distance"], scene_of(play))
        race = Race(play, play.put(Pursuit(chase=chase, crews=crews)))
        race.depend(play)
        ahead, behind = Named(race.name(Role.QUARRY)), Named(race.name(Role.PURSUER))
        play.record(Started(turn=1, pursuer=behind, quarry=ahead, distance=chase.distance))


class ChangeCrew(Crewing):
    name = "chase-crew"
    title = CrewChanged.heading

    def prepare(self) -> None:
        super().prepare()
        self.race = Race(self.board, self.board.get(Pursuit, self.carry("chase")))
        for role, crew in self.race.pursuit.crews.items():
            self.initial[f"{role}_pilot"] = crew.pilot
            self.initial[f"{role}_gunner"] = "" if crew.gunner == crew.pilot else crew.gunner

    def perform(self, play: Play) -> None:
        chase, crews = self.race.chase, {}
        for role in Role:
            old = self.race.pursuit.crews[role]
            crew = crews[role.value] = self.crew(role, old.owner, old.vehicle)
            chase = reves.refit(chase, role, self.side(crew, chase.side(role).vehicle))
        self.refuse_double_duty(crews)
        self.race.depend(play)
        play.put(replace(self.race.pursuit, chase=chase, crews=crews))
        play.record(CrewChanged(turn=chase.turn))


class EndChase(Action):
    name = "chase-end"
    title = _("End the chase")
    verb = title
    intro = _("It leaves the table. The vehicles keep their damage.")
    gm_only = True

    def prepare(self) -> None:
        self.race = Race(self.board, self.board.get(Pursuit, self.carry("chase")))

    def perform(self, play: Play) -> None:
        chase = self.race.chase if self.race.chase.over else reves.call_off(self.race.chase)
        self.race.depend(play)
        play.put(replace(self.race.pursuit, chase=chase, closed=True))
        play.record(Ended(turn=chase.turn))
