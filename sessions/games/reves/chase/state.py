"""A chase in play: the rules' `Chase`, who crews each side, and the dice thrown so far."""

from dataclasses import replace
from functools import cached_property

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
from sessions.frame.journal.visibility import plays, reads_sheet
from sessions.games.reves.chase.words import DELETED, POSTS, VACANT, Post
from sessions.games.reves.scene import scene_of, use_scene
from sessions.games.reves.throws import Throw
from sessions.games.reves.typed import sheet_of, tables_at

STAND_IN = reves.Rating.AVERAGE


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

    def seen_by(self, viewer: Viewer) -> "Pursuit":
        return _veiled(Race(Board(viewer.seat, viewer.rows), self))


class SeenPursuit(Pursuit, frozen=True, kw_only=True):
    """A player's copy, which already follows the sheets and the scene. It is never stored.

    A crew has no id for someone unknown, `STAND_IN` replaces what a non-player's sheet gives,
    and the throws that wait are bare faces.
    """

    vacancies: dict[tuple[Role, Post], str]
    """Why nobody can act at a post, where this player is told."""


class Race:
    """A pursuit on the sheets and in the scene as they now stand."""

    def __init__(self, board: Board, pursuit: Pursuit) -> None:
        self.board, self.pursuit = board, pursuit
        self.chase = pursuit.chase
        if not (self.chase.over or isinstance(pursuit, SeenPursuit)):
            self.chase = self._refitted()

    def _refitted(self) -> reves.Chase:
        chase = replace(self.chase, scene=scene_of(self.board))
        for role in Role:
            chase = reves.refit(chase, role, self._side(role))
            if chase.over:
                return replace(chase, ending=reves.Ending.WRECKED)
        return chase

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

    @property
    def faces(self) -> dict[str, tuple[int, ...]]:
        """By role, the dice that lie on the table."""
        if isinstance(self.pursuit, SeenPursuit):
            return self.pursuit.thrown
        return {role: kept.throw.faces for role, kept in self.throws.items()}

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
        tables, faces = tables_at(self.board), self.faces
        missing = tuple(s for s in reves.throw_stakes(self.chase, tables) if s not in faces)
        return reves.awaited_throws(self.chase, faces, tables) or missing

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
        if isinstance(self.pursuit, SeenPursuit):
            return self.pursuit.vacancies.get((role, post), "")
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


def _veiled(race: Race) -> SeenPursuit:
    chase = race.chase
    for role in Role:
        chase = chase.with_side(role, _veiled_side(race, role))
    told = ((role, post) for role in Role for post in POSTS if _told_of(race, role, post))
    return SeenPursuit(
        id=race.pursuit.id,
        closed=race.pursuit.closed,
        chase=chase,
        crews={role: _veiled_crew(race, crew) for role, crew in race.pursuit.crews.items()},
        thrown=race.faces,
        vacancies={place: cause for place in told if (cause := race.vacancy(*place))},
    )


def _veiled_side(race: Race, role: Role) -> reves.Side:
    """Everyone sees a wreck."""
    crew, side = race.pursuit.crews[role], race.chase.side(role)
    if race.secret(crew.owner) and not side.vehicle.destroyed:
        side = replace(side, vehicle=replace(side.vehicle, solidity=STAND_IN))
    return replace(
        side,
        steering=STAND_IN if race.secret(crew.pilot) else side.steering,
        perception=STAND_IN if race.secret(crew.gunner) else side.perception,
    )


def _veiled_crew(race: Race, crew: Crew) -> Crew:
    """Whose sheet holds the vehicle is a secret of that sheet."""
    known = {member.public_id for member in race.board.known([crew.pilot, crew.gunner])}
    owner, vehicle = ("", "") if race.secret(crew.owner) else (crew.owner, crew.vehicle)
    pilot, gunner = (member if member in known else "" for member in (crew.pilot, crew.gunner))
    return Crew(owner=owner, vehicle=vehicle, pilot=pilot, gunner=gunner)


def _told_of(race: Race, role: Role, post: Post) -> bool:
    """Players know how the party fares, and a pilot who gives the order whether it can be fire."""
    seat, member, pilot = race.board.seat, race.member(role, post), race.member(role, "pilot")
    if member and reads_sheet(seat, member):
        return True
    ordering = race.chase.phase is Phase.ORDERS and role in race.chase.awaited
    return ordering and pilot is not None and plays(seat, pilot)
