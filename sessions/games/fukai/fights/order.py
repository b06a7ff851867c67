"""The order of a fight, on everyone's screen. Hidden characters leave no mark on a player's."""

from dataclasses import dataclass
from typing import Self

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from campaigns.refusals import Refusal
from characters.models import Character
from rules import fukai
from sessions.frame.actions.base import Action
from sessions.frame.journal.board import Board
from sessions.frame.journal.facts import Facts, Who
from sessions.frame.journal.play import Play
from sessions.frame.journal.state import State
from sessions.frame.journal.viewer import Viewer
from sessions.frame.journal.visibility import plays
from sessions.frame.requests.state import Request
from sessions.frame.screens.panels import Context, panel
from sessions.models import Audience


class Fight(State, frozen=True, kw_only=True):
    kind = "fukai.fight"

    totals: dict[str, int] = {}
    turn: str = ""
    round: int = 0
    seen_turn: str = ""
    seen_round: int = 0
    """The last turn of a character in sight, which players go on seeing during a hidden one's."""

    def seen_by(self, viewer: Viewer) -> Self | None:
        """Without hidden fighters or their turns. A fight with no other is not seen at all."""
        totals = {c.public_id: self.totals[c.public_id] for c in viewer.among(self.totals)}
        if not totals:
            return None
        turn, count = self.turn, self.round
        if turn not in totals:
            turn, count = self.seen_turn if self.seen_turn in totals else "", self.seen_round
        return replace(
            self, totals=totals, turn=turn, round=count, seen_turn=turn, seen_round=count
        )


def initiatives(board: Board) -> dict[str, int]:
    """The totals of the fighters who are still in play."""
    fight = board.one(Fight)
    totals = fight.totals if fight else {}
    return {c.public_id: totals[c.public_id] for c in board.among(totals)}


def join_fight(play: Play, character: Character, total: int) -> None:
    fight = next(reversed(play.every(Fight)), None) or Fight()
    play.put(replace(fight, totals={**fight.totals, character.public_id: total}))


def _in_order(board: Board, totals: dict[str, int]) -> list[tuple[Character, int]]:
    """Each fighter and their rank. Equal totals go in the order of the characters' arrival."""
    ranks = {turn.who: turn.rank for turn in fukai.initiative_order(totals)}
    fighters = [(c, ranks[c.public_id]) for c in board.known(ranks)]
    return sorted(fighters, key=lambda fighter: fighter[1])


@dataclass(frozen=True)
class Place:
    id: str
    name: str
    rank: int
    total: int
    hidden: bool
    current: bool
    playable: bool


@panel("fight", "sessions/fukai/panels/fight.html", order=20, personal=True)
def fight_order(board: Board, subject: str) -> Context | None:
    fight, totals = board.one(Fight), initiatives(board)
    if fight is None:
        return None
    places = [
        Place(
            id=character.public_id,
            name=character.name,
            rank=rank,
            total=totals[character.public_id],
            hidden=character.hidden,
            current=character.public_id == fight.turn,
            playable=plays(board.seat, character),
        )
        for character, rank in _in_order(board, totals)
    ]
    mine = [c for c in board.present if c.seat_id == board.seat.pk]
    return {
        "places": places,
        "round": fight.round,
        "my_turn": fight.turn if any(c.public_id == fight.turn for c in mine) else "",
        "latecomers": [c for c in mine if c.public_id not in totals and fight.round],
    }


class TurnBegun(Facts, frozen=True, kw_only=True):
    kind = "fukai.turn"
    heading = _("Turn in a fight")
    template = "sessions/fukai/entries/turn.html"
    minor = True

    round: int


class FightEnded(Facts, frozen=True, kw_only=True):
    kind = "fukai.fight-ended"
    heading = _("End of a fight")
    template = "sessions/fukai/entries/fight_ended.html"
    minor = True


class FightAction(Action):
    gm_only = True

    def prepare(self) -> None:
        fight = self.board.one(Fight)
        if fight is None:
            raise Refusal(gettext("There is no fight under way."))
        self.fight = fight


class NextTurn(FightAction):
    name = "next-turn"
    title = _("Next turn")
    verb = title

    def perform(self, play: Play) -> None:
        fight, active = self.fight, initiatives(play)
        # Those who have left still mark the place from which to go on.
        order = [character for character, _rank in _in_order(play, fight.totals)]
        ids = [character.public_id for character in order]
        later = order[ids.index(fight.turn) + 1 :] if fight.turn in ids else []
        this_round = [c for c in later if c.public_id in active]
        upcoming = this_round or [c for c in order if c.public_id in active]
        if not upcoming:
            raise Refusal(gettext("Nobody has rolled initiative yet."))
        fighter, count = upcoming[0], fight.round + (not this_round)
        fight = replace(fight, turn=fighter.public_id, round=count)
        if not fighter.hidden:
            fight = replace(fight, seen_turn=fighter.public_id, seen_round=count)
        play.put(fight)
        play.record(TurnBegun(who=Who.of(fighter), round=count))


class EndFight(FightAction):
    name = "end-fight"
    title = _("End the fight")
    verb = title

    def perform(self, play: Play) -> None:
        pending = [request for request in play.all(Request) if request.action == "initiative"]
        for piece in (self.fight, *pending):
            play.put(replace(piece, closed=True))
        seen = pending or any(not c.hidden for c in play.known(self.fight.totals))
        play.record(FightEnded(), Audience.ALL if seen else Audience.GM)
