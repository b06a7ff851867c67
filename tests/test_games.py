"""Every game has what docs/adding-a-game.md says that a game needs."""

import re
from importlib import import_module
from pathlib import Path

import pytest

from campaigns.games import GAMES
from sessions.frame.games import INSTALLED

ROOT = Path(__file__).resolve().parent.parent
GUIDE = (ROOT / "docs" / "adding-a-game.md").read_text(encoding="utf-8")
FILES = re.findall(r"^\| `(\S+mygame\S+)` \| (.*) \|$", GUIDE, re.MULTILINE)
EXPECTED_ACTIONS = re.findall(r"^\| `(\w+)` \| `(\w+)` \|", GUIDE, re.MULTILINE)
BASES = {"TableRow", "SheetKind", "RuleError", "Tables", "tables"}


@pytest.mark.parametrize("game", GAMES)
def test_a_game_has_the_files_and_names_of_the_guide(game):
    assert len(FILES) == 9
    for pattern, holds in FILES:
        path = pattern.replace("mygame", game)
        assert (ROOT / path).exists()
        if path.endswith(".py"):
            module = import_module(path[:-3].removesuffix("/__init__").replace("/", "."))
            assert set(re.findall(r"`(\w+)`", holds)) - BASES <= set(dir(module))


@pytest.mark.parametrize("game", GAMES)
def test_a_game_has_the_actions_of_the_guide(game):
    assert len(EXPECTED_ACTIONS) == 3
    for name, base in EXPECTED_ACTIONS:
        assert base in [kind.__name__ for kind in INSTALLED[game].actions[name].__mro__]
