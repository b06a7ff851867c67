"""What a game tells the workshop: its stock creatures, and how to foresee a fight."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import ClassVar

from django_stubs_ext import StrOrPromise

from characters.models import Character
from rules.skirmish import Prospects
from sessions.frame.actions.base import Action
from sessions.frame.games import INSTALLED, Feature
from sessions.frame.journal.board import Board


@dataclass(frozen=True)
class Stock:
    """A creature that every campaign of the game has at hand. Its values are house values."""

    name: str
    behaviour: str
    sheet: object


class WorkshopRules:
    """As it stands, it suits a game with no stock and no forecast."""

    tactics: ClassVar[tuple[StrOrPromise, ...]] = ()
    """What its forecast takes for granted, beyond what every game's does."""

    prepares: ClassVar[tuple[type[Action], ...]] = ()
    """The forms for what else its GM prepares, to which the workshop leads."""

    def stock(self, board: Board) -> Mapping[str, Stock]:
        """By keys that never change, since encounters keep them."""
        return {}

    def summary(self, board: Board, sheet: object) -> str:
        """A sheet in one line, beside its gauges: what a GM picks a creature by."""
        return ""

    def as_new(self, board: Board, sheet: object) -> object:
        """A character's sheet as that of an entry: unhurt, and nobody's."""
        return sheet

    def foresee(
        self, board: Board, party: Sequence[Character], packs: Sequence[Sequence[object]]
    ) -> Prospects:
        """Only asked of a game that states its `tactics`."""
        raise NotImplementedError


@dataclass(frozen=True, kw_only=True)
class Workshop(Feature):
    """The feature of a game that holds its part of the workshop."""

    rules: WorkshopRules = field(default_factory=WorkshopRules)


def rules_of(board: Board) -> WorkshopRules:
    features = INSTALLED[board.campaign.game].features
    return next((f.rules for f in features if isinstance(f, Workshop)), WorkshopRules())


def gives_loot(board: Board) -> bool:
    return "loot" in INSTALLED[board.campaign.game].actions
