"""A fight on everyone's screen: a strip that is always in view, and the whole tracker."""

from dataclasses import dataclass
from itertools import groupby

from characters.models import Character
from rules import turns
from sessions.features.characters.cards import Card, face
from sessions.features.fights.effects import still_holds
from sessions.features.fights.game_rules import fight_of, fighters_of, rules_of
from sessions.features.fights.health import KnownHealth, Signs, signs
from sessions.features.fights.joining import initiative_requests, kind_of
from sessions.features.fights.state import Fight, Timed
from sessions.features.fights.turn_taking import can_delay, token
from sessions.frame.journal.board import Board
from sessions.frame.journal.visibility import plays, reads_sheet
from sessions.frame.screens.panels import EVERY_PAGE, PART, Context, panel


@dataclass(frozen=True)
class Member:
    card: Card
    down: bool
    signs: Signs | None
    """An enemy's, as players get them. Those of a sheet that the viewer reads are a part."""
    effects: dict[str, Timed]


@dataclass(frozen=True)
class Place:
    """A line of the order: one fighter, or a group."""

    members: list[Member]
    total: int | None
    tied: bool
    current: bool
    next: bool
    delaying: bool

    @property
    def leader(self) -> Card:
        return self.members[0].card

    @property
    def name(self) -> str:
        name, count = self.leader.name, len(self.members)
        return f"{kind_of(name)} ×{count}" if count > 1 else name

    @property
    def down(self) -> bool:
        return all(member.down for member in self.members)


def _member(health: KnownHealth, fight: Fight, character: Character) -> Member:
    board = health.board
    effects = {
        key: effect
        for key, effect in sorted(fight.effects.items())
        if effect.who == character.public_id and still_holds(board, effect, character)
    }
    told = None if reads_sheet(board.seat, character) else health.signs(character)
    return Member(face(board, character), health.down(character), told, effects)


def places(board: Board, fight: Fight) -> list[Place]:
    health = KnownHealth(board)
    order = fight.fighters(board, health.down)
    following = turns.upcoming(order, fight.clock(order))
    fighters, found = fighters_of(board), []
    totals = {fight.unit(c.public_id): fight.totals[c.public_id] for c in fighters}
    for unit, characters in groupby(fighters, lambda c: fight.unit(c.public_id)):
        members = [_member(health, fight, character) for character in characters]
        key = members[0].card.id
        place = Place(
            members=members,
            total=totals[unit] if fight.open_totals else None,
            tied=list(totals.values()).count(totals[unit]) > 1,
            current=fight.unit(fight.turn) == unit,
            next=following is not None and fight.unit(following.who) == unit,
            delaying=key in fight.delayed and key not in fight.done,
        )
        found.append(place)
    return found


def _state(board: Board, fight: Fight, lines: list[Place]) -> Context:
    """What the strip and the tracker both say."""
    return {
        "fight": fight.id,
        "round": fight.round,
        "token": token(fight),
        "current": next((place for place in lines if place.current), None),
        "next": next((place for place in lines if place.next), None),
        "mine": any(c.seat_id == board.seat.pk for c in board.among([fight.turn])),
    }


@panel("turn", "sessions/fights/strip.html", page=EVERY_PAGE, slot="turn", personal=True)
def strip(board: Board, subject: str) -> Context | None:
    fight = fight_of(board)
    return _state(board, fight, places(board, fight)) if fight else None


@panel("fight", "sessions/fights/tracker.html", order=5, personal=True)
def tracker(board: Board, subject: str) -> Context | None:
    fight = fight_of(board)
    if fight is None:
        return None
    lines, roll = places(board, fight), rules_of(board).initiative
    ids = [place.leader.id for place in lines]
    asked = initiative_requests(board)
    unplaced = [c for c in board.party if c.public_id not in fight.totals]
    awaited = [c for c in unplaced if any(request.awaits(c.public_id) for request in asked)]
    mine = [c for c in unplaced if c.seat_id == board.seat.pk and c.present and c not in awaited]
    return {
        **_state(board, fight, lines),
        **_choices(board, fight, lines),
        "places": lines,
        # With each line, whom it would go before on moving up, and on moving down.
        "lines": zip(lines, ["", *ids], [*ids[2:], "", ""], strict=False),
        "awaited": [character.name for character in awaited],
        "initiative": roll.name if roll else "",
        "latecomers": board.standing(mine) if roll else [],
    }


def _choices(board: Board, fight: Fight, lines: list[Place]) -> Context:
    """What the viewer can do with the turn under way."""
    unit = [member for place in lines if place.current for member in place.members]
    acting = board.among(member.card.id for member in unit if not member.down)
    if not acting or not plays(board.seat, acting[0]):
        return {}
    leader = acting[0]
    attacks = [(roll.name, roll.title) for roll in rules_of(board).attacks(leader)]
    party = (m for place in lines for m in place.members if not (m.card.is_npc or m.down))
    return {
        "acting": leader.public_id,
        "attacks": attacks,
        "targets": [member.card for member in party] if leader.is_npc and attacks else [],
        "several": len(acting) > 1,
        "can_delay": can_delay(board, fight),
    }


@panel("fighter-signs", "sessions/fights/tracker.html#signs", page=PART)
def fighter_signs(board: Board, subject: str) -> Context | None:
    """Apart from the tracker, so that a wound sends one line."""
    character = board.readable(subject)
    return {"signs": signs(board, character)} if character else None
