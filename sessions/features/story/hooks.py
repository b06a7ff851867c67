"""How a game or a feature adds to the story. It declares a `Storytelling` for a `Feature`."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from django.utils.safestring import SafeString

from characters.models import Character
from sessions.features.story.telling import Telling
from sessions.frame.games import INSTALLED, Feature
from sessions.frame.journal.board import Board
from sessions.frame.journal.documents import Sides
from sessions.frame.journal.facts import Facts, Who
from sessions.frame.journal.play import Play
from sessions.models import GameSession

Narrator = Callable[[Telling, Any], None]
"""Its second argument is of the class of facts that it is listed under."""
Watcher = Callable[[Telling, Who, Sides], None]


@dataclass(frozen=True, kw_only=True)
class Storytelling(Feature):
    narrators: Mapping[type[Facts], Narrator] = field(default_factory=dict)
    """Each serves its class's subclasses too. Other facts are told by their `highlight`."""
    watchers: Mapping[str, Watcher] = field(default_factory=dict)
    """For a field of the sheet, what to tell when it changes."""
    pictures: tuple[Callable[[Board, GameSession], SafeString], ...] = ()
    """Figures for an evening's story, such as its stretch of the map."""
    whereabouts: tuple[Callable[[Board], SafeString], ...] = ()
    """Where the party stands now."""
    timeline: tuple[Callable[[Board, GameSession, Character], SafeString], ...] = ()
    """More about one character's evening."""
    merging: tuple[Callable[[Play, GameSession, GameSession], None], ...] = ()
    """Called with a session, and the one that is about to absorb it."""


def storytellers(board: Board) -> list[Storytelling]:
    features = INSTALLED[board.campaign.game].features
    return [feature for feature in features if isinstance(feature, Storytelling)]
