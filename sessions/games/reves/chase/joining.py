"""A vehicle that joins a chase under way, or that the GM takes out of it."""

from django import forms
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from campaigns.refusals import Refusal
from campaigns.reves.terms import DISTANCES
from characters.reves.reasons import REASONS
from rules import RuleError, reves
from rules.reves import Role
from rules.reves.hunt import join, open_rivals, require_hunt, withdraw
from sessions.frame.actions.base import Action
from sessions.frame.journal.play import Play
from sessions.games.reves.chase.crewing import Crewing
from sessions.games.reves.chase.entries import Joined, Left, Named
from sessions.games.reves.chase.outcomes import outcome
from sessions.games.reves.chase.settling import settle_if_ready
from sessions.games.reves.chase.state import Crew, Pursuit, Race, vehicle_key
from sessions.games.reves.chase.words import ROLES
from sessions.games.reves.fields import Pick

AT_FAULT = {"changing_sides": "role", "no_such_rival": "rivals"}


def _racing(race: Race) -> list[tuple[str, str]]:
    hunt = race.hunt
    return [(key, f"{race.name(key)} · {ROLES[hunt.role(key)]}") for key in hunt.racing]


class JoinChase(Crewing):
    name = "chase-join"
    title = Joined.heading
    verb = _("Add to the chase")
    intro = _("A vehicle that is already there can also take on another rival.")
    body = "sessions/reves/forms/joining.html"

    role = Pick(pgettext_lazy("REVES chase", "Side"), ROLES, Role.PURSUER)
    rivals = forms.MultipleChoiceField(
        label=pgettext_lazy("REVES chase", "Against"),
        help_text=_("Tick none for every vehicle of the other side."),
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )
    distance = Pick(_("Opening distance"), DISTANCES, "medium")

    def prepare(self) -> None:
        self.race = race = Race(self.board, self.board.get(Pursuit, self.carry("chase")))
        require_hunt(race.hunt)
        crews = race.pursuit.crews
        self.known = {f"{crews[key].owner}:{crews[key].vehicle}": key for key in race.hunt.keys}
        self.board.keep_at_hand(crew.owner for crew in crews.values())
        self.find_vehicles()
        self.add_vehicle("vehicle", self._likeliest())
        self.add_posts({"vehicle": ""})
        self.offer("rivals", _racing(race))
        self.fields["rivals"].error_messages["invalid_choice"] = REASONS["out_of_the_chase"]

    def _likeliest(self) -> str:
        """The newest vehicle whose owner is free to steer it."""
        aboard = {one for crew in self.race.crews.values() for one in (crew.pilot, crew.gunner)}
        free = (
            vehicle
            for vehicle, owner in reversed(self.sound.items())
            if vehicle not in self.known
            if owner.public_id not in aboard and not self.board.fallen(owner)
        )
        return next(free, "")

    def _entrant(self, role: Role) -> tuple[str, Crew]:
        """One that still races keeps its crew, unless the form names another."""
        race, data = self.race, self.cleaned_data
        taken = sum(race.hunt.role(key) is role for key in race.hunt.keys)
        key = self.known.get(data["vehicle"], vehicle_key(role, taken + 1))
        if key in race.crews and not (data["vehicle_pilot"] or data["vehicle_gunner"]):
            return key, race.crews[key]
        return key, self.crew("vehicle", *data["vehicle"].split(":", 1))

    def perform(self, play: Play) -> None:
        race, data = self.race, self.cleaned_data
        role, distance = Role(data["role"]), reves.Distance(data["distance"])
        key, crew = self._entrant(role)
        side = self.side("vehicle", crew, self.vehicles[data["vehicle"]][1])
        self.refuse_double_duty((race.crews | {key: crew}).values())
        rivals = data["rivals"] or open_rivals(race.hunt, key, role)
        try:
            hunt = join(race.hunt, key, role, side, distance, rivals)
        except RuleError as error:
            if error.reason not in AT_FAULT:
                raise
            raise Refusal(str(REASONS[error.reason]), field=AT_FAULT[error.reason]) from error
        race = race.advance(play, hunt, {key: crew})
        joined = Joined(
            turn=hunt.turn,
            name=race.name(key),
            role=role,
            rivals=tuple(Named(race.name(rival)) for rival in dict.fromkeys(rivals)),
            distance=distance,
        )
        play.record(joined)


class LeaveChase(Action):
    name = "chase-leave"
    title = Left.heading
    verb = _("Take it out")
    intro = _("It keeps its damage, and the others go on.")
    gm_only = True

    role = forms.ChoiceField(label=pgettext_lazy("REVES", "Vehicle"), widget=forms.RadioSelect)
    fate = Pick(
        _("What becomes of it?"),
        {"leaves": _("It gets away, or gives up"), "caught": _("It is caught")},
        "leaves",
    )

    def prepare(self) -> None:
        self.race = Race(self.board, self.board.get(Pursuit, self.carry("chase")))
        require_hunt(self.race.hunt)
        self.offer("role", _racing(self.race))
        self.keep_choice("role", gettext("This vehicle is no longer in the chase."))

    def perform(self, play: Play) -> None:
        race, key = self.race, self.cleaned_data["role"]
        hunt = withdraw(race.hunt, key, caught=self.cleaned_data["fate"] == "caught")
        after = race.advance(play, hunt)
        play.record(Left(turn=race.hunt.turn, name=race.name(key), **outcome(race, hunt)))
        settle_if_ready(play, after)
