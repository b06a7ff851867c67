"""The GM's hand on a chase: starting it, changing its crews, and ending it."""

from django import forms
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from campaigns.refusals import Refusal
from campaigns.reves.terms import DISTANCES
from characters.models import Character
from characters.reves.reasons import REASONS
from characters.reves.terms import ADVANTAGES
from rules import reves
from rules.reves import Role
from rules.reves.chase import require_phase
from sessions.frame.actions import shelves
from sessions.frame.actions.base import Action
from sessions.frame.journal.board import Board
from sessions.frame.journal.play import Play
from sessions.games.reves.chase.entries import Aboard, CrewChanged, Ended, Named, Started
from sessions.games.reves.chase.state import Crew, Pursuit, Race
from sessions.games.reves.chase.words import ROLES
from sessions.games.reves.fields import Pick
from sessions.games.reves.scene import scene_of
from sessions.games.reves.typed import sheet_of

POST_LABELS = {
    "pilot": (_("Pilot or captain"), _("Its owner")),
    "gunner": (pgettext_lazy("REVES", "Gunner"), _("The pilot")),
}


def under_way(board: Board) -> bool:
    return any(not Race(board, pursuit).chase.over for pursuit in board.all(Pursuit))


class Crewing(Action):
    gm_only = True
    body = "sessions/reves/forms/crews.html"

    def prepare(self) -> None:
        for role in Role:
            for post, (label, nobody) in POST_LABELS.items():
                name = f"{role}_{post}"
                self.fields[name] = forms.ChoiceField(label=label, required=False)
                self.offer_characters(name, self.board.at_hand, label=self._label, nobody=nobody)
                self.initial[name] = ""

    def _label(self, character: Character) -> str:
        fallen = self.board.fallen(character)
        return f"{character.name} ({fallen})" if fallen else character.name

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

    def side(self, role: Role, crew: Crew, vehicle: reves.Vehicle) -> reves.Side:
        pilot = self._able(crew.pilot, f"{role}_pilot")
        return reves.crew(vehicle, pilot, self._able(crew.gunner, f"{role}_gunner"))

    def _able(self, public_id: str, field: str) -> reves.Sheet:
        member = self.board.find(public_id)
        if member is None or member.retired:
            raise Refusal(gettext("This character is not available."), field=field)
        if cause := self.board.unable(member):
            raise Refusal(cause, field=field)
        return sheet_of(member)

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
        self.board.keep_at_hand(self.given(role).partition(":")[0] for role in Role)
        self.vehicles = {
            f"{owner.public_id}:{key}": (owner, one)
            for owner in self.board.at_hand
            for key, one in sorted(sheet_of(owner).vehicles.items())
        }
        sound = {key: owner for key, (owner, one) in self.vehicles.items() if not one.destroyed}
        # The lists may leave owners out, and those of a sent form hold only the ones that it names.
        everyone = not (self.board.cut_short or any(map(self.given, Role)))
        if everyone and len(sound) < len(Role):
            raise Refusal(
                gettext(
                    "A chase takes two vehicles. Add one to a sheet as an advantage, or make a "
                    "non-player character who has one."
                )
            )
        for role, usual in self._likeliest(sound).items():
            choices = [(key, self._vehicle_label(key)) for key in sound]
            unchosen = not (self.given(role) if self.is_bound else usual)
            self.fields[role.value] = forms.ChoiceField(
                label=pgettext_lazy("REVES", "Vehicle"),
                choices=[("", gettext("Choose…")), *choices] if unchosen else choices,
                initial=usual,
            )
            reason = "vehicle_destroyed" if self.given(role) in self.vehicles else "unknown_vehicle"
            self.keep_choice(role.value, str(REASONS[reason]))
        super().prepare()

    def _likeliest(self, owners: dict[str, Character]) -> dict[Role, str]:
        """The party flees from the newest vehicle of someone else. The fallen come last."""
        down = {key: bool(self.board.fallen(owner)) for key, owner in owners.items()}
        quarry = min(owners, key=lambda key: (down[key], owners[key].is_npc), default="")
        others = (key for key in reversed(owners) if key != quarry)
        pursuer = min(others, key=lambda k: (down[k], owners[k] is owners[quarry]), default="")
        return {Role.PURSUER: pursuer, Role.QUARRY: quarry}

    def _vehicle_label(self, key: str) -> str:
        owner, vehicle = self.vehicles[key]
        return f"{vehicle.name or ADVANTAGES[vehicle.kind]} ({owner.name})"

    @classmethod
    def offered(cls, board: Board) -> bool:
        return not under_way(board)

    def perform(self, play: Play) -> None:
        data = self.cleaned_data
        if data["pursuer"] == data["quarry"]:
            raise Refusal(gettext("A vehicle cannot chase itself."), field="quarry")
        crews = {role.value: self.crew(role, *data[role].split(":", 1)) for role in Role}
        self.refuse_double_duty(crews)
        pursuer, quarry = (self.side(r, crews[r], self.vehicles[data[r]][1]) for r in Role)
        # The last chase must not come back, by an undo of its end, beside this one.
        for cleared in play.finished(Pursuit)[-1:]:
            play.use(cleared, "closed")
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
        self.race = Race(self.board, self.board.get(Pursuit, self.carry("chase")))
        require_phase(self.race.chase)
        crews = self.race.pursuit.crews
        self.board.keep_at_hand(one for c in crews.values() for one in (c.pilot, c.gunner))
        super().prepare()
        for role, crew in crews.items():
            self.initial[f"{role}_pilot"] = crew.pilot
            self.initial[f"{role}_gunner"] = "" if crew.gunner == crew.pilot else crew.gunner

    def perform(self, play: Play) -> None:
        """A crew that stays as it is may keep its fallen: the other side need not wait for it."""
        race, chase, crews = self.race, self.race.chase, {}
        for role in Role:
            old = race.pursuit.crews[role]
            crew = crews[role.value] = self.crew(role, old.owner, old.vehicle)
            if crew != old:
                chase = reves.refit(chase, role, self.side(role, crew, chase.side(role).vehicle))
        self.refuse_double_duty(crews)
        if crews == race.pursuit.crews:
            return
        race.depend(play)
        race = Race(play, play.put(replace(race.pursuit, chase=chase, crews=crews)))
        race.depend(play)
        changed = (role for role in Role if crews[role] != self.race.pursuit.crews[role])
        play.record(CrewChanged(turn=chase.turn, crews=tuple(_aboard(race, r) for r in changed)))


def _aboard(race: Race, role: Role) -> Aboard:
    pilot, gunner = race.member(role, "pilot"), race.member(role, "gunner")
    return Aboard(
        name=race.name(role),
        pilot=pilot.name if pilot and not pilot.hidden else "",
        gunner=gunner.name if gunner and gunner is not pilot and not gunner.hidden else "",
    )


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
        play.record(Ended(turn=chase.turn, ending=None if self.race.chase.over else chase.ending))
