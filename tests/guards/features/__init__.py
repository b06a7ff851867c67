"""What each feature tells the tests that cover the whole site. A module may give any of these.

- `ANYONE`, `MEMBERS`, `GM`, `BY_LINK`: the names of its routes, by who may use them.
- `ONE_GAME`: the game of each route that only one game has.
- `PLAYERS_ACTIONS`, `GM_ACTIONS`: its actions, by game; None for those of every game.
- `furnish(group)`: makes what its routes name, and returns the value of each of their arguments.
- `set_scene(plot)`: makes what Alice does see, for secrets to hide behind.
- `plant(plot)`: hides things from Alice, in any game: see `plots.py`.
- `offers(board, chance)`: for random play, yields each action that no panel's button reaches,
  with a list of its queries. `test_reach.py` fails until some scene lets it be done.
- `NO_PAGE`: its routes that give a file or a fragment, or that only take a POST.
- `scenes(game, gm, player)`: leads the accessibility tour to its pages: see `staging.py`.
"""

from importlib import import_module
from pkgutil import iter_modules


def declared(name):
    modules = (import_module(f"{__name__}.{found.name}") for found in iter_modules(__path__))
    return [getattr(module, name) for module in modules if hasattr(module, name)]
