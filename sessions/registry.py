"""Where actions, panels and tabs sign up. What `sessions/<game>/` declares is that game's alone."""

import pkgutil
from dataclasses import dataclass
from importlib import import_module
from typing import Generic, TypeVar

from django_stubs_ext import StrOrPromise

from campaigns.games import GAMES

T = TypeVar("T")


def game_of(module: str) -> str | None:
    folder = module.split(".")[1]
    return folder if folder in GAMES else None


class Registry(Generic[T]):
    def __init__(self) -> None:
        self.entries: dict[str | None, dict[str, T]] = {}

    def add(self, module: str, name: str, entry: T) -> None:
        entries = self.entries.setdefault(game_of(module), {})
        if name in entries:
            raise ValueError(f"{name} is declared twice")
        entries[name] = entry

    def of(self, game: str) -> dict[str, T]:
        return {**self.entries.get(None, {}), **self.entries.get(game, {})}


@dataclass(frozen=True)
class Tab:
    """A link in the campaign's bar, to a route that takes only the campaign."""

    route: str
    label: StrOrPromise
    order: int
    gm_only: bool = False


TABS = Registry[Tab]()
STYLESHEETS = Registry[str]()


def add_tab(module: str, tab: Tab) -> None:
    TABS.add(module, tab.route, tab)


def add_stylesheet(module: str, path: str) -> None:
    """Load a static file on every page of the campaign."""
    STYLESHEETS.add(module, path, path)


def discover() -> None:
    """Import every module of the app, so that all of them have signed up."""
    package = import_module("sessions")
    for module in pkgutil.walk_packages(package.__path__, "sessions."):
        if ".migrations" not in module.name:
            import_module(module.name)
