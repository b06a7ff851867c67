"""The GM's hand on a chase: starting it, changing its crews, and ending it."""

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from campaigns.refusals import Refusal
from campaigns.reves.terms import DISTANCES
from rules import reves
from rules.reves import Role
from rules.reves.hunt import call_off_hunt, require_hunt, start_hunt
from sessions.frame.actions import shelves
from sessions.frame.actions.base import Action
from sessions.frame.journal.board import Board
from sessions.frame.journal.play import Play
from sessions.games.reves.chase.crewing import Crewing
from sessions.games.reves.chase.entries import Aboard, CrewChanged, Ended, Named, Started
from sessions.games.reves.chase.state import Crew, Pursuit, Race, vehicle_key
from sessions.games.reves.chase.words import ROLES
from sessions.games.reves.fields import Pick
from sessions.games.reves.scene import scene_of

MORE = {Role.PURSUER: "more_pursuers", Role.QUARRY: "more_quarries"}


def under_way(board: Board) -> bool:
    return any(not Race(board, pursuit).hunt.over for pursuit in board.all(Pursuit))


class StartChase(Crewing):
    name = "chase"
    title = _("Start a chase")
    verb = title
    intro = _("Players see the vehicles’ names, but never a hidden pilot’s.")
    menu = 40
    shelf = shelves.FIGHT

    distance = Pick(_("Opening distance"), DISTANCES, "medium")
    more_pursuers = forms.MultipleChoiceField(
        label=_("Other pursuers"), required=False, widget=forms.CheckboxSelectMultiple
    )
    more_quarries = forms.MultipleChoiceField(
        label=_("Other quarries"), required=False, widget=forms.CheckboxSelectMultiple
    )

    def prepare(self) -> None:
        if under_way(self.board):
            raise Refusal(gettext("A chase is already under way. End it first."))
        self.find_vehicles()
        # The lists may leave owners out, and those of a sent form hold only the ones that it names.
        everyone = not (self.board.cut_short or any(map(self.given, Role)))
        if everyone and len(self.sound) < len(Role):
            raise Refusal(
                gettext(
                    "A chase takes two vehicles. Add one to a sheet as an advantage, or make a "
                    "non-player character who has one."
                )
            )
        for role, usual in self._likeliest().items():
            self.add_vehicle(role.value, usual)
            self.offer(MORE[role], self.vehicle_choices())
            gone = gettext("One of these vehicles is no longer available.")
            self.fields[MORE[role]].error_messages["invalid_choice"] = gone
        self.add_posts({role.value: str(ROLES[role]) for role in Role})

    def _likeliest(self) -> dict[Role, str]:
        """The party flees from the newest vehicle of someone else. The fallen come last."""
        owners = self.sound
        down = {key: bool(self.board.fallen(owner)) for key, owner in owners.items()}
        quarry = min(owners, key=lambda key: (down[key], owners[key].is_npc), default="")
        others = (key for key in reversed(owners) if key != quarry)
        pursuer = min(others, key=lambda k: (down[k], owners[k] is owners[quarry]), default="")
        return {Role.PURSUER: pursuer, Role.QUARRY: quarry}

    @property
    def has_more(self) -> bool:
        return any(map(self.given, MORE.values()))

    @property
    def offers_more(self) -> bool:
        return self.has_more or len(self.sound) > len(Role)

    @classmethod
    def offered(cls, board: Board) -> bool:
        return not under_way(board)

    def _entrants(self, role: Role) -> dict[str, str]:
        """A side's vehicles, each with the field that chose it."""
        first = self.cleaned_data[role]
        others = (one for one in self.cleaned_data[MORE[role]] if one != first)
        return {first: role.value, **dict.fromkeys(others, MORE[role])}

    def perform(self, play: Play) -> None:
        entrants = {role: self._entrants(role) for role in Role}
        for vehicle, slot in entrants[Role.QUARRY].items():
            if vehicle in entrants[Role.PURSUER]:
                raise Refusal(gettext("A vehicle cannot chase itself."), field=slot)
        crews: dict[str, Crew] = {}
        sides: dict[Role, dict[str, reves.Side]] = {role: {} for role in Role}
        for role, chosen in entrants.items():
            for number, (vehicle, slot) in enumerate(chosen.items(), 1):
                key = vehicle_key(role, number)
                crews[key] = self.crew(slot, *vehicle.split(":", 1))
                sides[role][key] = self.side(slot, crews[key], self.vehicles[vehicle][1])
        self.refuse_double_duty(crews.values())
        distance = reves.Distance(self.cleaned_data["distance"])
        hunt = start_hunt(sides[Role.PURSUER], sides[Role.QUARRY], distance, scene_of(play))
        _clear_the_last_chase(play)
        pursuit = Pursuit(chase=hunt.pairs[0].chase, pairs=hunt.pairs[1:], crews=crews)
        race = Race(play, play.put(pursuit))
        race.depend(play)
        behind, ahead = (tuple(Named(race.name(key)) for key in sides[role]) for role in Role)
        started = Started(
            turn=1,
            pursuer=behind[0],
            quarry=ahead[0],
            more_pursuers=behind[1:],
            more_quarries=ahead[1:],
            distance=distance,
        )
        play.record(started)


def _clear_the_last_chase(play: Play) -> None:
    """It must not come back, by an undo of its end, beside the next."""
    for cleared in play.finished(Pursuit)[-1:]:
        play.use(cleared, "closed")
    for finished in play.all(Pursuit):
        play.use(finished, "chase", "pairs")
        play.put(replace(finished, closed=True))


class ChangeCrew(Crewing):
    name = "chase-crew"
    title = CrewChanged.heading

    def prepare(self) -> None:
        self.race = race = Race(self.board, self.board.get(Pursuit, self.carry("chase")))
        require_hunt(race.hunt)
        self.board.keep_at_hand(one for c in race.crews.values() for one in (c.pilot, c.gunner))
        legends = {key: f"{ROLES[race.hunt.role(key)]} · {race.name(key)}" for key in race.crews}
        self.add_posts(legends)
        for key, crew in race.crews.items():
            self.initial[f"{key}_pilot"] = crew.pilot
            self.initial[f"{key}_gunner"] = "" if crew.gunner == crew.pilot else crew.gunner

    def _lists(self, key: str) -> bool:
        """A form that was opened before a vehicle joined says nothing of its crew."""
        return key in tuple(Role) or not self.data.keys().isdisjoint(
            {f"{key}_pilot", f"{key}_gunner"}
        )

    def perform(self, play: Play) -> None:
        """A crew that stays as it is may keep its fallen: the others need not wait for it."""
        race, hunt, changed = self.race, self.race.hunt, {}
        for key, old in race.crews.items():
            crew = self.crew(key, old.owner, old.vehicle)
            if crew != old and self._lists(key):
                changed[key] = crew
                hunt = hunt.with_side(key, self.side(key, crew, hunt.side(key).vehicle))
        self.refuse_double_duty((race.crews | changed).values())
        if changed:
            race = race.advance(play, hunt, changed)
            aboard = tuple(_aboard(race, key) for key in changed)
            play.record(CrewChanged(turn=hunt.turn, crews=aboard))


def _aboard(race: Race, key: str) -> Aboard:
    pilot, gunner = race.member(key, "pilot"), race.member(key, "gunner")
    return Aboard(
        name=race.name(key),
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
        race, over = self.race, self.race.hunt.over
        hunt = race.hunt if over else call_off_hunt(race.hunt)
        race.depend(play)
        play.put(replace(race.pursuit.holding(hunt), closed=True))
        play.record(Ended(turn=hunt.turn, ending=None if over else reves.Ending.CALLED_OFF))
