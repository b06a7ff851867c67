"""A fight on everyone's screen: a strip that is always in view, and the whole tracker.

The tracker is made of parts, so that a turn sends its heading and a few marks, and a fall or an
effect one fighter's line.
"""

from sessions.features.characters.cards import face
from sessions.features.fights.effects import still_holds
from sessions.features.fights.game_rules import rules_of
from sessions.features.fights.health import KnownHealth, calm_fight, signs
from sessions.features.fights.joining import initiative_requests
from sessions.features.fights.places import Moment, moment, places
from sessions.features.fights.turn_taking import can_delay, token
from sessions.frame.journal.board import Board
from sessions.frame.journal.visibility import plays, reads_sheet
from sessions.frame.screens.panels import EVERY_PAGE, PART, Context, panel


def _state(board: Board, now: Moment) -> Context:
    """What the strip and the tracker both say."""
    return {
        "fight": now.fight.id,
        "round": now.fight.round,
        "token": token(now.fight),
        "current": now.current,
        "next": now.next,
        "mine": any(c.seat_id == board.seat.pk for c in board.among([now.fight.turn])),
    }


@panel("turn", "sessions/fights/strip.html", page=EVERY_PAGE, slot="turn", personal=True)
def strip(board: Board, subject: str) -> Context | None:
    if (now := moment(board)) is None:
        return None
    return {**_state(board, now), "unsettled": not now.fight.round and initiative_requests(board)}


@panel("fight", "sessions/fights/tracker.html", order=5, personal=True)
def tracker(board: Board, subject: str) -> Context | None:
    if (fight := calm_fight(board)) is None:
        return None
    roll, asked = rules_of(board).initiative, initiative_requests(board)
    unplaced = [c for c in board.party if c.public_id not in fight.totals]
    awaited = [c for c in unplaced if any(request.awaits(c.public_id) for request in asked)]
    mine = [c for c in unplaced if c.seat_id == board.seat.pk and c.present and c not in awaited]
    return {
        "fight": fight.id,
        "empty": not places(board),
        "awaited": [character.name for character in awaited],
        "initiative": roll.name if roll else "",
        "latecomers": board.standing(mine) if roll else [],
    }


@panel("fight-turn", "sessions/fights/heading.html", page=PART, personal=True)
def heading(board: Board, subject: str) -> Context | None:
    now = moment(board)
    return {**_state(board, now), **_choices(board, now)} if now else None


def _choices(board: Board, now: Moment) -> Context:
    """What the viewer can do with the turn under way."""
    unit = now.current.fighters if now.current else []
    acting = board.standing(character for character in unit if plays(board.seat, character))
    if not acting:
        return {}
    leader = acting[0]
    attacks = [(roll.name, roll.title) for roll in rules_of(board).attacks(leader)]
    with board.calmly():
        moves = [(move.name, move.title) for move in rules_of(board).other_moves(leader)]
    party = (c for place in places(board).values() for c in place.fighters if not c.is_npc)
    return {
        "acting": leader.public_id,
        "attacks": attacks,
        "moves": moves,
        "targets": board.standing(party) if leader.is_npc and attacks else [],
        "several": len(acting) > 1,
        "can_delay": can_delay(board, now.fight),
    }


@panel("fight-order", "sessions/fights/order.html", page=PART, personal=True)
def order(board: Board, subject: str) -> Context | None:
    """With each place, whom it would go before on moving up, and on moving down."""
    ids = list(places(board))
    lines = zip(places(board).values(), ["", *ids], [*ids[2:], "", ""], strict=False)
    return {"lines": list(lines)} if ids else None


@panel("fighter", "sessions/fights/member.html", page=PART, personal=True)
def fighter(board: Board, subject: str) -> Context | None:
    fight, character = calm_fight(board), next(iter(board.among([subject])), None)
    if fight is None or character is None or subject not in fight.totals:
        return None
    health = KnownHealth(board, fight)
    effects = sorted((key, one) for key, one in fight.effects.items() if one.who == subject)
    return {
        "character": face(board, character),
        "place": places(board).get(subject),
        "down": health.down(character),
        "signs": None if reads_sheet(board.seat, character) else health.signs(character),
        "effects": {key: one for key, one in effects if still_holds(board, one, character)},
    }


@panel("fighter-mark", "sessions/fights/member.html#mark", page=PART, personal=True)
def fighter_mark(board: Board, subject: str) -> Context | None:
    now = moment(board)
    mark = now.mark(subject) if now else ""
    return {"mark": mark} if mark else None


@panel("fighter-signs", "sessions/fights/member.html#signs", page=PART)
def fighter_signs(board: Board, subject: str) -> Context | None:
    """Of a sheet that the viewer reads, so that a wound sends the gauge alone."""
    character = board.readable(subject)
    return {"signs": signs(board, character)} if character else None
