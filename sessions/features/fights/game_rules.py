"""What a game tells the tracker: its rule of order, and its attack."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import ClassVar

from django.utils.translation import gettext

from campaigns.refusals import Refusal
from campaigns.values import Values
from characters.models import Character
from sessions.features.fights.state import Fight
from sessions.frame.actions.base import Action
from sessions.frame.actions.rolling import Roll
from sessions.frame.games import INSTALLED, Feature
from sessions.frame.journal.board import Board
from sessions.frame.journal.facts import Facts
from sessions.frame.journal.play import Play


class FightRules:
    """As it stands, it suits a game with no initiative: the GM sets the order."""

    piece: ClassVar[type[Fight]] = Fight
    initiative: ClassVar[type[Roll] | None] = None
    """The roll that players are asked for. Derive it from `InitiativeRoll`."""
    target_field: ClassVar[str] = "target"
    """The field of an attack's form that names its target."""

    def initiative_terms(self, board: Board) -> Values:
        """The terms of that request."""
        return {}

    def roll_initiative(self, play: Play, character: Character) -> tuple[int, Facts]:
        """Roll at once, for a non-player character: the total, and its entry."""
        raise NotImplementedError

    def attacks(self, character: Character) -> list[type[Roll]]:
        """The forms with which this character attacks, the usual one first."""
        return []

    def other_moves(self, character: Character) -> list[type[Action]]:
        """The other forms that its turn offers. They open with only `character` given."""
        return []

    def lasting(self, board: Board, character: Character) -> Mapping[str, str]:
        """The names of what lies on the sheet and could end after some rounds, by key."""
        return {}

    def ending_with_fight(self, play: Play) -> list[tuple[Character, str]]:
        """Those of them, on anyone's sheet, that last as long as a fight."""
        return []

    def end_lasting(self, character: Character, key: str) -> None:
        """Take one of them off the sheet."""
        raise NotImplementedError


@dataclass(frozen=True, kw_only=True)
class Fighting(Feature):
    """The feature of a game that holds its rules for fights."""

    rules: FightRules = field(default_factory=FightRules)


def rules_of(board: Board) -> FightRules:
    features = INSTALLED[board.campaign.game].features
    return next((f.rules for f in features if isinstance(f, Fighting)), FightRules())


def fight_of(board: Board) -> Fight | None:
    return board.one(rules_of(board).piece)


def fight_under_way(board: Board) -> Fight:
    if fight := fight_of(board):
        return fight
    raise Refusal(gettext("There is no fight under way."))


def fighters_of(board: Board) -> list[Character]:
    """In order, those that the viewer knows of and that are still in play."""
    fight = fight_of(board)
    return fight.in_play(board) if fight else []
