"""A game's object lists all that its package declares."""

import pkgutil
from importlib import import_module

import pytest

import sessions
from sessions.features.characters.npcs import NpcForm
from sessions.frame.actions.base import Action
from sessions.frame.screens.panels import Panel
from sessions.games.catalogue import GAMES


def declared(package):
    for found in pkgutil.walk_packages(sessions.__path__, "sessions."):
        if found.name.startswith(package):
            for thing in vars(import_module(found.name)).values():
                is_action = isinstance(thing, type) and issubclass(thing, Action)
                if isinstance(thing, Panel) or (is_action and hasattr(thing, "name")):
                    yield thing


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.key)
def test_no_action_or_panel_is_left_out_of_its_game(game):
    packages = "sessions.frame.", "sessions.features.", f"sessions.games.{game.key}."
    expected = set(declared(packages)) - {NpcForm}  # A base that names its action for every game.
    assert expected == {*game.actions.values(), *game.panels.values()}
