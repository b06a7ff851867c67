"""A chase in play: the rules' `Chase`, who crews each side, and the dice thrown so far."""

from dataclasses import replace

import msgspec

from characters.models import Character
from characters.reves.terms import ADVANTAGES
from rules import reves
from rules.reves import Order, Phase, Role
from sessions.journal.board import Board
from sessions.journal.play import Play
from sessions.journal.state import State
from sessions.reves.scene import scene_of, use_scene


class Crew(msgspec.Struct, frozen=True, kw_only=True):
    """Characters by their ids, and the vehicle by its key on its owner's sheet."""

    owner: str
    vehicle: str
    pilot: str
    gunner: str


class Pursuit(State, frozen=True, kw_only=True):
    kind = "reves.chase"

    chase: reves.Chase
    crews: dict[str, Crew]
    thrown: dict[str, tuple[int, ...]] = {}
    """By role, the faces that wait for the other side's."""
    typed: tuple[str, ...] = ()


class Race:
    """A pursuit on the sheets and in the scene as they now stand."""

    def __init__(self, board: Board, pursuit: Pursuit) -> None:
        self.board, self.pursuit = board, pursuit
        self.chase = pursuit.chase
        if not self.chase.over:
            self.chase = replace(self.chase, scene=scene_of(board))
        for role in Role:
            if not self.chase.over:
                self.chase = reves.refit(self.chase, role, self._side(role))

    def _side(self, role: Role) -> reves.Side:
        """What has left the sheets meanwhile goes on as the chase last knew it."""
        crew, side = self.pursuit.crews[role], self.chase.side(role)
        owner, pilot, gunner = map(self.board.find, (crew.owner, crew.pilot, crew.gunner))
        vehicle = owner.sheet.vehicles.get(crew.vehicle, side.vehicle) if owner else side.vehicle
        return reves.Side(
            vehicle,
            pilot.sheet.rating(vehicle.steered_by) if pilot else side.steering,
            gunner.sheet.rating("perception") if gunner else side.perception,
        )

    @property
    def moment(self) -> str:
        """Sent with each button, so that a late tap cannot act on a later turn."""
        return f"{self.pursuit.id}-{self.chase.turn}-{self.chase.phase}"

    @property
    def throwing(self) -> tuple[Role, ...]:
        """Should an edit leave nobody to wait for, any side of this phase may have it read."""
        tables = self.board.tables
        awaited = reves.awaited_throws(self.chase, self.pursuit.thrown, tables)
        return awaited or tuple(reves.throw_stakes(self.chase, tables))

    def name(self, role: Role) -> str:
        vehicle = self.chase.side(role).vehicle
        return vehicle.name or str(ADVANTAGES[vehicle.kind])

    def trait(self, role: Role) -> str:
        """What this side rolls in this phase."""
        side = self.chase.side(role)
        if self.chase.phase is Phase.COLLISION:
            return "solidity"
        firing = self.chase.phase is Phase.FIRE and side.order is Order.FIRE
        return reves.Characteristic.PERCEPTION if firing else side.vehicle.steered_by

    def actor(self, role: Role) -> Character | None:
        """The gunner shoots, and the pilot does all the rest."""
        crew = self.pursuit.crews[role]
        return self.board.find(crew.gunner if self.trait(role) == "perception" else crew.pilot)

    def secret(self, character: str) -> bool:
        """Whether what comes from this character's sheet is kept from players."""
        found = self.board.find(character)
        return found is None or found.is_npc

    def secret_throw(self, role: Role) -> bool:
        crew = self.pursuit.crews[role]
        sources = {"solidity": crew.owner, "perception": crew.gunner}
        return self.secret(sources.get(self.trait(role), crew.pilot))

    def depend(self, play: Play) -> None:
        """Each step rests on the one before, so a chase is undone from its end."""
        play.use(self.pursuit, "chase", "crews", "thrown")
        use_scene(play)
        for crew in self.pursuit.crews.values():
            for character in filter(None, map(play.find, (crew.pilot, crew.gunner))):
                play.use(character, "ratings", "health")
            if owner := play.find(crew.owner):
                play.use(owner, f"vehicles/{crew.vehicle}")

    def advance(self, play: Play, chase: reves.Chase) -> None:
        """Store the next state, and each vehicle's Solidité on its owner's sheet."""
        self.depend(play)
        play.put(msgspec.structs.replace(self.pursuit, chase=chase, thrown={}, typed=()))
        for role, crew in self.pursuit.crews.items():
            owner, vehicle = play.find(crew.owner), chase.side(role).vehicle
            changed = vehicle != self.chase.side(role).vehicle
            if changed and owner and crew.vehicle in owner.sheet.vehicles:
                owner.sheet = reves.with_vehicle(owner.sheet, crew.vehicle, vehicle)
