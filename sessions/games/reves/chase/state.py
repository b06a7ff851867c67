"""A chase in play: the rules' `Chase`, who crews each side, and the dice thrown so far."""

from dataclasses import replace
from functools import cached_property
from typing import Self

import msgspec
from django.utils.translation import gettext

from characters.models import Character
from characters.reves.terms import ADVANTAGES
from rules import reves
from rules.reves import Order, Phase, Role
from rules.reves.checks import judge_check
from sessions.frame.journal.board import Board
from sessions.frame.journal.play import Play
from sessions.frame.journal.state import State
from sessions.frame.journal.viewer import Viewer
from sessions.frame.journal.visibility import reads_sheet
from sessions.games.reves.chase.words import DELETED, VACANT, Post
from sessions.games.reves.scene import scene_of, use_scene
from sessions.games.reves.throws import Throw
from sessions.games.reves.typed import sheet_of, tables_at


class Crew(msgspec.Struct, frozen=True, kw_only=True):
    """Characters by their ids, and the vehicle by its key on its owner's sheet."""

    owner: str
    vehicle: str
    pilot: str
    gunner: str


class Kept(msgspec.Struct, frozen=True):
    """A throw that waits for the other side's, on the terms of its moment."""

    check: reves.Check
    throw: Throw


class Pursuit(State, frozen=True, kw_only=True):
    kind = "reves.chase"

    chase: reves.Chase
    crews: dict[str, Crew]
    throws: dict[str, Kept] = {}
    """By role, the throws of this phase."""
    thrown: dict[str, tuple[int, ...]] = {}
    """The first release kept only a throw's faces, and in `typed` whether they were real dice."""
    typed: tuple[str, ...] = ()

    def seen_by(self, viewer: Viewer) -> Self | None:
        return self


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
        vehicle = (
            sheet_of(owner).vehicles.get(crew.vehicle, side.vehicle) if owner else side.vehicle
        )
        return reves.Side(
            vehicle,
            sheet_of(pilot).rating(vehicle.steered_by) if pilot else side.steering,
            sheet_of(gunner).rating("perception") if gunner else side.perception,
        )

    @property
    def moment(self) -> str:
        """Sent with each button, so that a late tap cannot act on a later turn."""
        return f"{self.pursuit.id}-{self.chase.turn}-{self.chase.phase}"

    @cached_property
    def throws(self) -> dict[str, Kept]:
        bare: dict[str, Kept] = {
            role: self.judge(role, faces, actor, typed=role in self.pursuit.typed)
            for role in reves.throw_stakes(self.chase, tables_at(self.board))
            if (faces := self.pursuit.thrown.get(role)) and (actor := self.actor(role))
        }
        return {**bare, **self.pursuit.throws}

    def judge(self, role: Role, faces: tuple[int, ...], actor: Character, *, typed: bool) -> Kept:
        """The log names the vehicle, so that a hidden pilot stays unknown."""
        tables = tables_at(self.board)
        check = judge_check(reves.throw_stakes(self.chase, tables)[role], faces)
        throw = Throw.of(check, actor, self.trait(role), tables, typed=typed)
        told = msgspec.structs.replace(
            throw,
            who=None if actor.hidden else throw.who,
            name=self.name(role),
            npc=self.secret_throw(role),
        )
        return Kept(check, told)

    def awaited(self, throws: dict[str, Kept]) -> tuple[Role, ...]:
        checks = {role: kept.check for role, kept in throws.items()}
        return reves.awaited_throws(self.chase, checks, tables_at(self.board))

    @property
    def throwing(self) -> tuple[Role, ...]:
        """Should an edit leave nobody to wait for, the side yet to throw has the phase read."""
        sides = reves.throw_stakes(self.chase, tables_at(self.board))
        return self.awaited(self.throws) or tuple(side for side in sides if side not in self.throws)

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

    def post(self, role: Role) -> Post:
        """The gunner shoots, and the pilot does all the rest."""
        return "gunner" if self.trait(role) == "perception" else "pilot"

    def member(self, role: Role, post: Post) -> Character | None:
        crew = self.pursuit.crews[role]
        return self.board.find(crew.gunner if post == "gunner" else crew.pilot)

    def actor(self, role: Role) -> Character | None:
        return self.member(role, self.post(role))

    def vacancy(self, role: Role, post: Post) -> str:
        """Why nobody can act at this post, in words for the board's reader; or nothing."""
        board, member = self.board, self.member(role, post)
        if member is None:
            return str(DELETED[post])
        retired = gettext("%(name)s has retired.") % {"name": member.name}
        cause = retired if member.retired else board.unable(member)
        return str(VACANT[post]) if cause and not reads_sheet(board.seat, member) else cause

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
        play.use(self.pursuit, "chase", "crews", "thrown", "throws")
        use_scene(play)
        for crew in self.pursuit.crews.values():
            # A sheet that is brought back would overrule what the chase last knew of it.
            for member in (crew.owner, crew.pilot, crew.gunner):
                play.depend_on(f"{member}/removed", f"{member}/retired")
            for character in filter(None, map(play.find, (crew.pilot, crew.gunner))):
                play.use(character, "ratings", "health")
            if owner := play.find(crew.owner):
                play.use(owner, f"vehicles/{crew.vehicle}")

    def advance(self, play: Play, chase: reves.Chase) -> None:
        """Store the next state, and each vehicle's Solidité on its owner's sheet."""
        self.depend(play)
        cleared = msgspec.structs.replace(self.pursuit, throws={}, thrown={}, typed=())
        play.put(msgspec.structs.replace(cleared, chase=chase))
        for role, crew in self.pursuit.crews.items():
            owner, vehicle = play.find(crew.owner), chase.side(role).vehicle
            changed = vehicle != self.chase.side(role).vehicle
            if changed and owner and crew.vehicle in sheet_of(owner).vehicles:
                owner.sheet = reves.with_vehicle(sheet_of(owner), crew.vehicle, vehicle)
