"""A game as one typed object, and how the site finds its parts."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Generic, TypeVar

from django.urls import URLPattern, URLResolver
from django_stubs_ext import StrOrPromise

from campaigns.games import GAMES, Title
from campaigns.models import Seat
from campaigns.tables.table import TABLE_SETS, TableSet
from characters.creation.steps import CREATIONS, Creation
from characters.reasons import GAME_REASONS
from characters.sheets import SHEET_KINDS, SheetKind
from sessions.frame.actions.base import Action
from sessions.frame.screens.panels import Panel

S = TypeVar("S")
T = TypeVar("T")
Named = TypeVar("Named", type[Action], Panel)

NO_TABLES = TableSet[None](tables=(), stock=dict, playable=lambda book: None)


@dataclass(frozen=True)
class Tab:
    """A link in the campaign's bar, to a route that takes only the campaign."""

    route: str
    label: StrOrPromise
    order: int
    gm_only: bool = False


@dataclass(frozen=True, kw_only=True)
class Feature:
    actions: tuple[type[Action], ...] = ()
    panels: tuple[Panel, ...] = ()
    tabs: tuple[Tab, ...] = ()
    stylesheets: tuple[str, ...] = ()
    scripts: tuple[str, ...] = ()
    """Static files, loaded on every page of the campaign."""
    pages: tuple[URLPattern | URLResolver, ...] = ()
    """Routes below a campaign's own."""


@dataclass(frozen=True)
class Demo:
    """The sample campaign: `play` gets the GM's seat and three players'."""

    name: StrOrPromise
    play: Callable[[Seat, list[Seat]], None]


@dataclass(frozen=True, kw_only=True)
class Game(Title, Generic[S, T]):
    """`S` is the game's sheet in `rules`, and `T` its tables."""

    tables: TableSet[T]
    """`NO_TABLES`, if the GM has nothing to edit."""
    sheet: SheetKind[S, T]
    creation: Creation[S, T]
    reasons: Mapping[str, StrOrPromise] = field(default_factory=dict)
    """A sentence for each reason that its rules raise, beyond those of the dice."""
    features: tuple[Feature, ...]
    rulebook: str = "rulebook/none.html"
    """The template of its rules page, which gets the campaign's `tables`."""
    demo: Demo | None = None

    @cached_property
    def actions(self) -> dict[str, type[Action]]:
        return _by_name(action for feature in self.features for action in feature.actions)

    @cached_property
    def panels(self) -> dict[str, Panel]:
        return _by_name(panel for feature in self.features for panel in feature.panels)

    @property
    def tabs(self) -> list[Tab]:
        tabs = (tab for feature in self.features for tab in feature.tabs)
        return [tab for tab in tabs if self.tables.tables or tab.route != "tables"]

    @property
    def stylesheets(self) -> list[str]:
        return [path for feature in self.features for path in feature.stylesheets]

    @property
    def scripts(self) -> list[str]:
        return [path for feature in self.features for path in feature.scripts]

    def panels_on(self, page: str) -> list[Panel]:
        found = (panel for panel in self.panels.values() if panel.stands_on(page))
        return sorted(found, key=lambda panel: panel.order)

    def install(self) -> None:
        """Hand each lower layer its part, since none of them may import this one."""
        if missing := {"check", "npc"} - self.actions.keys():
            raise ValueError(f"{self.name} lacks the action {min(missing)!r}")
        GAMES[self.key] = INSTALLED[self.key] = self
        TABLE_SETS[self.key] = self.tables
        SHEET_KINDS[self.key] = self.sheet
        CREATIONS[self.key] = self.creation
        GAME_REASONS[self.key] = self.reasons


INSTALLED: dict[str, Game[Any, Any]] = {}


def _by_name(things: Iterable[Named]) -> dict[str, Named]:
    found: dict[str, Named] = {}
    for thing in things:
        if found.setdefault(thing.name, thing) is not thing:
            raise ValueError(f"{thing.name} is declared twice")
    return found
