"""Starting a fight, and bringing fighters into it."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import TypeVar

from django.utils.translation import gettext
from msgspec.structs import replace

from campaigns.models import new_id
from campaigns.refusals import Refusal
from characters.models import Character
from sessions.features.fights.entries import FightBegun, Joined
from sessions.features.fights.game_rules import fight_of, fight_under_way, rules_of
from sessions.features.fights.state import Disclosure, Fight
from sessions.frame.journal.board import Board
from sessions.frame.journal.facts import Who
from sessions.frame.journal.play import Play
from sessions.frame.requests.asking import announce, request_roll
from sessions.frame.requests.state import Request
from sessions.models import Audience

T = TypeVar("T")

MOST_FIGHTERS = 200


def bring_into_fight(
    play: Play,
    characters: Sequence[Character],
    *,
    together: bool = False,
    disclosure: Disclosure = Disclosure.WORD,
) -> None:
    """As the GM, add these fighters, in a new fight if none is under way.

    Players' characters are asked for their initiative, and the others roll at once. In a game
    that has none, they go last, in the order given. With `together`, like creatures share one
    place. Each roll is a step of its own, to be undone alone.
    """
    rules = rules_of(play)
    open_fight(play, in_sight=not all(c.hidden for c in characters), disclosure=disclosure)
    if len({*fight_under_way(play).totals, *(c.public_id for c in characters)}) > MOST_FIGHTERS:
        message = gettext("A fight holds at most %(limit)s fighters.")
        raise Refusal(message % {"limit": MOST_FIGHTERS})
    units = _alike(characters) if together else [[character] for character in characters]
    if rules.initiative is None:
        _line_up(play, units)
        return
    if asked := [character for character in characters if not character.is_npc]:
        play.use(fight_under_way(play), "closed")
        announce(play, request_roll(play, rules.initiative, asked, rules.initiative_terms(play)))
    for first, *others in (unit for unit in units if unit[0].is_npc):
        play.next_step()
        total, facts = rules.roll_initiative(play, first)
        join(play, [first, *others], total)
        play.record(facts)
        if others:
            play.record(Joined(who=Who.of(first), targets=tuple(map(Who.of, others))))


def open_fight(play: Play, *, in_sight: bool, disclosure: Disclosure = Disclosure.WORD) -> None:
    """Start a fight, unless one is under way. Players hear of it once someone in sight is in it."""
    fight, piece = fight_of(play), rules_of(play).piece
    if fight and (not in_sight or known_to_players(play, fight)):
        return
    if fight:
        play.use(fight, "closed")
    else:
        # Undoing the end of the last fight must take this one back, or two would be under way.
        earlier = play.campaign.pieces.filter(kind=piece.kind, removed=False).order_by("-id")
        play.depend_on(
            *(f"{key}/closed" for key in earlier.values_list("public_id", flat=True)[:1])
        )
        play.put(piece(disclosure=disclosure))
    play.record(FightBegun(), Audience.ALL if in_sight else Audience.GM)
    play.next_step()


def known_to_players(board: Board, fight: Fight) -> bool:
    return bool(initiative_requests(board)) or not all(c.hidden for c in board.known(fight.totals))


def initiative_requests(board: Board) -> list[Request]:
    roll = rules_of(board).initiative
    return [request for request in board.all(Request) if roll and request.action == roll.name]


def join(play: Play, unit: Sequence[Character], total: int) -> None:
    """Give one fighter, or a group, its place. The caller records the event."""
    fight, ids = next(reversed(play.every(rules_of(play).piece))), [c.public_id for c in unit]
    group = dict.fromkeys(ids, new_id()) if ids[1:] else {}
    fight = replace(
        fight,
        totals=fight.totals | dict.fromkeys(ids, total),
        moved=without(fight.moved, ids),
        groups=without(fight.groups, ids) | group,
    )
    # A new roll that gives the same total changes nothing, yet rests on the first.
    play.use(play.put(fight), *(f"totals/{key}" for key in ids))


def without(values: Mapping[str, T], keys: Iterable[str]) -> dict[str, T]:
    dropped = set(keys)
    return {key: value for key, value in values.items() if key not in dropped}


def without_fighters(fight: Fight, ids: Collection[str]) -> Fight:
    return replace(fight, totals=without(fight.totals, ids), moved=without(fight.moved, ids))


def kind_of(name: str) -> str:
    """What like creatures are called without their number."""
    return re.sub(r"\s+\d+$", "", name)


def _alike(characters: Sequence[Character]) -> list[list[Character]]:
    units: dict[object, list[Character]] = {}
    for one in characters:
        likeness = (kind_of(one.name), one.hidden) if one.is_npc else one.public_id
        units.setdefault(likeness, []).append(one)
    return list(units.values())


def _line_up(play: Play, units: list[list[Character]]) -> None:
    fight = fight_under_way(play)
    last = min([0, *fight.totals.values(), *fight.moved.values()])
    for hidden in (False, True):
        placed = {place: unit for place, unit in enumerate(units, 1) if unit[0].hidden == hidden}
        for place, unit in placed.items():
            join(play, unit, last - place)
        if placed:
            play.record(Joined(targets=tuple(Who.of(c) for unit in placed.values() for c in unit)))
            play.next_step()
