"""What a chase makes of a vehicle that is wrecked or given up on its sheet."""

from django.utils.translation import gettext

from campaigns.refusals import Refusal
from characters.models import Character
from rules.reves.hunt import Fate
from sessions.frame.journal.board import Board
from sessions.frame.journal.play import Play
from sessions.games.reves.chase.entries import Wrecked
from sessions.games.reves.chase.outcomes import outcome
from sessions.games.reves.chase.settling import settle_if_ready
from sessions.games.reves.chase.state import Pursuit, Race


def end_wrecked_chase(play: Play) -> None:
    """Store and log a wreck's exit, so that no later repair brings it back into the chase."""
    for pursuit in play.all(Pursuit):
        race = Race(play, pursuit)
        wrecks = [key for key in race.stored.racing if race.hunt.fate(key) is Fate.WRECKED]
        if wrecks:
            after = race.advance(play, race.hunt)
            name, fields = race.name(wrecks[0]), outcome(race, race.hunt)
            play.record(Wrecked(turn=race.stored.turn, name=name, **fields))
            settle_if_ready(play, after)


def refuse_if_racing(board: Board, owner: Character, vehicle: str) -> None:
    for pursuit in board.all(Pursuit):
        racing = {(crew.owner, crew.vehicle) for crew in Race(board, pursuit).crews.values()}
        if (owner.public_id, vehicle) in racing:
            raise Refusal(gettext("This vehicle is in a chase, which must end first."))
