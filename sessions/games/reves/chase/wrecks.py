"""What a chase makes of a vehicle that is wrecked or given up on its sheet."""

from django.utils.translation import gettext

from campaigns.refusals import Refusal
from characters.models import Character
from rules.reves import Ending, Role
from sessions.frame.journal.board import Board
from sessions.frame.journal.play import Play
from sessions.games.reves.chase.entries import Wrecked
from sessions.games.reves.chase.state import Pursuit, Race


def end_wrecked_chase(play: Play) -> None:
    """Store and log the ending, so that no later repair starts the chase again."""
    for pursuit in play.all(Pursuit):
        race = Race(play, pursuit)
        chase = race.chase
        if chase.over and not pursuit.chase.over:
            race.advance(play, chase)
            wreck = chase.victor.other if chase.victor else Role.PURSUER
            facts = Wrecked(
                turn=chase.turn,
                name=race.name(wreck),
                ending=Ending.WRECKED,
                victor=race.name(wreck.other),
            )
            play.record(facts)


def refuse_if_racing(board: Board, owner: Character, vehicle: str) -> None:
    for pursuit in board.all(Pursuit):
        racing = {(crew.owner, crew.vehicle) for crew in pursuit.crews.values()}
        if (owner.public_id, vehicle) in racing and not Race(board, pursuit).chase.over:
            raise Refusal(gettext("This vehicle is in a chase, which must end first."))
