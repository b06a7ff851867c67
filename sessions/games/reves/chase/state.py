"""A chase in play: the rules' `Hunt`, who crews each vehicle, and the dice thrown so far.

A vehicle goes by its key in the hunt: "pursuer" and "quarry", then "pursuer2" and so on.
"""

from dataclasses import replace
from functools import cached_property

import msgspec

from characters.models import Character
from characters.reves.terms import ADVANTAGES
from rules import reves
from rules.reves import Order, Phase, Role, hunting
from rules.reves.checks import Stake, judge_check
from rules.reves.hunt import Hunt, Pair
from sessions.features.characters.npcs import numbered
from sessions.frame.journal.board import Board
from sessions.frame.journal.change_wording import why_out_of_play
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
    """A throw that waits for the others, on the terms of its moment."""

    check: reves.Check
    throw: Throw


class Pursuit(State, frozen=True, kw_only=True):
    kind = "reves.chase"

    chase: reves.Chase
    """Between the first pursuer and the first quarry."""
    pairs: tuple[Pair, ...] = ()
    """All the other pairs."""
    crews: dict[str, Crew]
    throws: dict[str, Kept] = {}
    """By vehicle, the throws of this phase."""
    thrown: dict[str, tuple[int, ...]] = {}
    """The first release kept only a throw's faces, and in `typed` whether they were real dice."""
    typed: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if not self.crews.keys() >= set(self.hunt.keys):
            raise ValueError("a vehicle without a crew")

    @property
    def hunt(self) -> Hunt:
        return Hunt((Pair(Role.PURSUER.value, Role.QUARRY.value, self.chase), *self.pairs))

    def holding(self, hunt: Hunt) -> "Pursuit":
        return msgspec.structs.replace(self, chase=hunt.pairs[0].chase, pairs=hunt.pairs[1:])

    def seen_by(self, viewer: Viewer) -> "Pursuit":
        return _veiled(Race(Board(viewer.seat, viewer.rows), self))


class SeenPursuit(Pursuit, frozen=True, kw_only=True):
    """A player's copy, which already follows the sheets and the scene. It is never stored.

    A crew has no id for someone unknown, `STAND_IN` replaces what a non-player's sheet gives,
    and the throws that wait are bare faces.
    """

    throwing: tuple[str, ...]
    vacancies: dict[tuple[str, Post], str]
    """Why nobody can act at a post, where this player is told."""


def vehicle_key(role: Role, number: int) -> str:
    """That of a side's first vehicle, its second, and so on."""
    return f"{role}{number}" if number > 1 else role.value


def _stage(hunt: Hunt) -> str:
    """What one set of throws is for."""
    stage = f"{hunt.turn}-{hunt.phase}"
    if hunt.phase is Phase.COLLISION and (number := hunt.pairs.index(hunt.due[0])):
        return f"{stage}{number}"
    return stage


class Race:
    """A pursuit on the sheets and in the scene as they now stand."""

    def __init__(self, board: Board, pursuit: Pursuit) -> None:
        self.board, self.pursuit = board, pursuit
        self.hunt = self.stored = pursuit.hunt
        if not (self.hunt.over or isinstance(pursuit, SeenPursuit)):
            self.hunt = self._refitted()

    def _refitted(self) -> Hunt:
        hunt = self.stored.with_scene(scene_of(self.board))
        for key in hunt.racing:
            hunt = hunt.with_side(key, self._side(key))
        return hunt.without_wrecks(reves.Ending.WRECKED)

    def _side(self, key: str) -> reves.Side:
        """What has left the sheets meanwhile goes on as the chase last knew it."""
        crew, side = self.pursuit.crews[key], self.stored.side(key)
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
    def crowded(self) -> bool:
        """With more than two vehicles, words must say which ones they are about."""
        return len(self.hunt.pairs) > 1

    @property
    def crews(self) -> dict[str, Crew]:
        """Those of the vehicles that still race."""
        return {key: self.pursuit.crews[key] for key in self.hunt.racing}

    @property
    def moment(self) -> str:
        """Sent with each button, so that a late tap cannot act on a later turn."""
        return f"{self.pursuit.id}-{_stage(self.hunt)}"

    @cached_property
    def stakes(self) -> dict[str, Stake]:
        return hunting.stakes(self.hunt, tables_at(self.board))

    @cached_property
    def throws(self) -> dict[str, Kept]:
        bare = {
            key: self.judge(key, faces, actor, typed=key in self.pursuit.typed)
            for key in self.stakes
            if (faces := self.pursuit.thrown.get(key)) and (actor := self.actor(key))
        }
        return self._still_good({**bare, **self.pursuit.throws}, self.stored, self.hunt)

    def _still_good(self, throws: dict[str, Kept], before: Hunt, after: Hunt) -> dict[str, Kept]:
        """A throw lapses with its phase, or when those whom it was against have left."""
        if not throws or _stage(before) != _stage(after):
            return {}
        needed = hunting.stakes(after, tables_at(self.board))
        return {key: throws[key] for key in needed if key in throws}

    @property
    def faces(self) -> dict[str, tuple[int, ...]]:
        """By vehicle, the dice that lie on the table."""
        if isinstance(self.pursuit, SeenPursuit):
            return self.pursuit.thrown
        return {key: kept.throw.faces for key, kept in self.throws.items()}

    def judge(self, key: str, faces: tuple[int, ...], actor: Character, *, typed: bool) -> Kept:
        """The log names the vehicle, so that a hidden pilot stays unknown."""
        check = judge_check(self.stakes[key], faces)
        throw = Throw.of(check, actor, self.trait(key), tables_at(self.board), typed=typed)
        told = msgspec.structs.replace(
            throw,
            who=None if actor.hidden else throw.who,
            name=self.name(key),
            npc=self.secret_throw(key),
        )
        return Kept(check, told)

    def awaited(self, throws: dict[str, Kept]) -> tuple[str, ...]:
        checks = {key: kept.check for key, kept in throws.items()}
        return hunting.throwers(self.hunt, checks, tables_at(self.board))

    @cached_property
    def throwing(self) -> tuple[str, ...]:
        """Should an edit leave nobody to wait for, a vehicle yet to throw has the phase read."""
        if isinstance(self.pursuit, SeenPursuit):
            return self.pursuit.throwing
        missing = tuple(key for key in self.stakes if key not in self.throws)
        return self.awaited(self.throws) or missing or tuple(self.stakes)

    @cached_property
    def _names(self) -> dict[str, str]:
        """Namesakes are numbered as they came."""
        names: dict[str, str] = {}
        for key in self.hunt.keys:
            vehicle = self.hunt.side(key).vehicle
            name, taken = vehicle.name or str(ADVANTAGES[vehicle.kind]), names.values()
            names[key] = next(numbered(name, 2, taken)) if name in taken else name
        return names

    def name(self, key: str) -> str:
        return self._names[key]

    def trait(self, key: str) -> str:
        """What this vehicle rolls in this phase."""
        side, phase = self.hunt.side(key), self.hunt.phase
        if phase is Phase.COLLISION:
            return "solidity"
        firing = phase is Phase.FIRE and side.order is Order.FIRE
        return reves.Characteristic.PERCEPTION if firing else side.vehicle.steered_by

    def post(self, key: str) -> Post:
        """The gunner shoots, and the pilot does all the rest."""
        return "gunner" if self.trait(key) == "perception" else "pilot"

    def member(self, key: str, post: Post) -> Character | None:
        crew = self.pursuit.crews[key]
        return self.board.find(crew.gunner if post == "gunner" else crew.pilot)

    def actor(self, key: str) -> Character | None:
        return self.member(key, self.post(key))

    def vacancy(self, key: str, post: Post) -> str:
        """Why nobody can act at this post, in words for the board's reader; or nothing."""
        if isinstance(self.pursuit, SeenPursuit):
            return self.pursuit.vacancies.get((key, post), "")
        board, member = self.board, self.member(key, post)
        if member is None:
            return str(DELETED[post])
        cause = why_out_of_play(member) or board.unable(member)
        return str(VACANT[post]) if cause and not reads_sheet(board.seat, member) else cause

    def secret(self, character: str) -> bool:
        """Whether what comes from this character's sheet is kept from players."""
        found = self.board.find(character)
        return found is None or found.is_npc

    def secret_throw(self, key: str) -> bool:
        crew = self.pursuit.crews[key]
        sources = {"solidity": crew.owner, "perception": crew.gunner}
        return self.secret(sources.get(self.trait(key), crew.pilot))

    def is_the_gms(self, key: str) -> bool:
        """Whether a non-player character stands ready to act for this vehicle."""
        actor = self.actor(key)
        return actor is not None and actor.is_npc and not self.vacancy(key, self.post(key))

    def depend(self, play: Play) -> None:
        """Each step rests on the one before, so a chase is undone from its end."""
        play.use(self.pursuit, "chase", "pairs", "crews", "thrown", "throws")
        use_scene(play)
        for crew in (self.pursuit.crews[key] for key in self.stored.racing):
            # A sheet that is brought back would overrule what the chase last knew of it.
            for member in (crew.owner, crew.pilot, crew.gunner):
                play.depend_on(f"{member}/removed", f"{member}/retired")
            for character in filter(None, map(play.find, (crew.pilot, crew.gunner))):
                play.use(character, "ratings", "health")
            if owner := play.find(crew.owner):
                play.use(owner, f"vehicles/{crew.vehicle}")

    def advance(self, play: Play, hunt: Hunt, crews: dict[str, Crew] | None = None) -> "Race":
        """Store the next state with any new `crews`, and each Solidité on its owner's sheet."""
        self.depend(play)
        for key, crew in self.crews.items():
            owner, vehicle = play.find(crew.owner), hunt.side(key).vehicle
            changed = vehicle != self.hunt.side(key).vehicle
            if changed and owner and crew.vehicle in sheet_of(owner).vehicles:
                owner.sheet = reves.with_vehicle(sheet_of(owner), crew.vehicle, vehicle)
        pursuit = msgspec.structs.replace(
            self.pursuit,
            crews=self.pursuit.crews | (crews or {}),
            throws=self._still_good(self.throws, self.hunt, hunt),
            thrown={},
            typed=(),
        )
        after = Race(play, play.put(pursuit.holding(hunt)))
        after.depend(play)
        return after


def _veiled(race: Race) -> SeenPursuit:
    hunt = race.hunt
    for key in hunt.keys:
        hunt = hunt.with_side(key, _veiled_side(race, key))
    told = ((key, post) for key in hunt.keys for post in POSTS if _told_of(race, key, post))
    return SeenPursuit(
        id=race.pursuit.id,
        closed=race.pursuit.closed,
        chase=hunt.pairs[0].chase,
        pairs=hunt.pairs[1:],
        crews={key: _veiled_crew(race, race.pursuit.crews[key]) for key in hunt.keys},
        thrown=race.faces,
        throwing=race.throwing,
        vacancies={place: cause for place in told if (cause := race.vacancy(*place))},
    )


def _veiled_side(race: Race, key: str) -> reves.Side:
    """Everyone sees a wreck."""
    crew, side = race.pursuit.crews[key], race.hunt.side(key)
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


def _told_of(race: Race, key: str, post: Post) -> bool:
    """Players know how the party fares, and a pilot who gives the order whether it can be fire."""
    seat, member, pilot = race.board.seat, race.member(key, post), race.member(key, "pilot")
    if member and reads_sheet(seat, member):
        return True
    ordering = race.hunt.phase is Phase.ORDERS and key in race.hunt.awaited
    return ordering and pilot is not None and plays(seat, pilot)
