"""The actions by whoever declares them: None for those of every game."""

from sessions.features.catalogue import EVERY_GAME
from sessions.games.catalogue import GAMES

SHARED = {action.name: action for feature in EVERY_GAME for action in feature.actions}
DECLARED = {
    None: SHARED,
    **{
        game.key: {name: action for name, action in game.actions.items() if name not in SHARED}
        for game in GAMES
    },
}
