"""The games that the site plays. Each app keeps a game's particulars in a folder of its key."""

from dataclasses import dataclass
from functools import cache
from importlib import import_module
from types import ModuleType

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise


@dataclass(frozen=True)
class Game:
    key: str
    name: str
    pitch: StrOrPromise


GAMES = {
    game.key: game
    for game in (
        Game("fukai", "Fukai", _("Journeys at the edge of the toxic forest.")),
        Game("histoire_veritable", "Histoire Véritable", _("Investigations in today’s world.")),
        Game("reves", "REVES", _("A light system for any setting, with duels and chases.")),
    )
}


@cache
def game_module(app: str, game: str, name: str) -> ModuleType:
    """The module `name` of what `app` keeps for `game`."""
    return import_module(f"{app}.{GAMES[game].key}.{name}")
