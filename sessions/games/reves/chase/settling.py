"""Reading a phase of a chase, once all its dice are thrown."""

from msgspec.structs import replace

from rules.reves import Phase, hunting
from rules.reves.hunt import Hunt, Pair
from sessions.frame.journal.play import Play
from sessions.games.reves.chase.entries import Bout, Collided, Fired, Named, Raced, Shot, Step
from sessions.games.reves.chase.outcomes import outcome
from sessions.games.reves.chase.state import Kept, Race
from sessions.games.reves.throws import Throw
from sessions.games.reves.typed import tables_at


def told(race: Race, kept: Kept) -> Throw:
    """Naming someone who has been hidden since would keep the entry from players."""
    actor = race.board.find(kept.throw.who.id) if kept.throw.who else None
    return replace(kept.throw, who=None) if actor and actor.hidden else kept.throw


def settle(play: Play, race: Race, throws: dict[str, Kept], *, typed: bool = False) -> None:
    checks = {key: kept.check for key, kept in throws.items()}
    shown = tuple(told(race, throws[key]) for key in race.stakes if key in throws)
    read = {Phase.DUEL: _duels, Phase.COLLISION: _collision, Phase.FIRE: _fire}[race.hunt.phase]
    hunt, facts = read(race, checks)
    race.advance(play, hunt)
    play.record(replace(facts, throws=shown, **outcome(race, hunt)), typed=typed)


def settle_if_ready(play: Play, race: Race) -> None:
    """A vehicle that leaves may be the last that the others' dice were waiting for."""
    if race.throws and not race.awaited(race.throws):
        settle(play, race, race.throws)


def _duels(race: Race, checks: hunting.Checks) -> tuple[Hunt, Step]:
    hunt = hunting.settle_duels(race.hunt, checks)
    if race.crowded:
        return hunt, Raced(turn=hunt.turn, winner=None, bouts=_bouts(race, hunt.playing))
    leader = hunt.pairs[0].leader
    return hunt, Raced(turn=hunt.turn, winner=Named(race.name(leader)) if leader else None)


def _bouts(race: Race, pairs: tuple[Pair, ...]) -> tuple[Bout, ...]:
    rivals: dict[tuple[str, bool], list[Named]] = {}
    for pair in pairs:
        key = pair.leader or pair.pursuer
        rivals.setdefault((key, pair.leader is None), []).append(Named(race.name(pair.rival(key))))
    return tuple(
        Bout(name=race.name(key), rivals=tuple(named), tie=tie)
        for (key, tie), named in rivals.items()
    )


def _collision(race: Race, checks: hunting.Checks) -> tuple[Hunt, Step]:
    return hunting.settle_collision(race.hunt, checks), Collided(turn=race.hunt.turn)


def _fire(race: Race, checks: hunting.Checks) -> tuple[Hunt, Step]:
    salvo = hunting.judge_salvo(race.hunt, checks, tables_at(race.board))
    shots = tuple(
        Shot(
            shooter=Named(race.name(aimed.shooter)),
            target=Named(race.name(aimed.target)),
            effect=aimed.shot.effect,
        )
        for aimed in salvo.shots
    )
    silenced = tuple(Named(race.name(key)) for key in salvo.silenced)
    return hunting.land_salvo(race.hunt, salvo), Fired(
        turn=race.hunt.turn,
        shots=shots,
        simultaneous=salvo.simultaneous,
        silenced=next(iter(silenced), None),
        also_silenced=silenced[1:],
    )
