"""All that the site knows of Lantern."""

from sessions.features.catalogue import EVERY_GAME
from sessions.frame.games import NO_TABLES, Feature, Game
from tests.tiny_game.characters import LanternCreation, LanternSheet
from tests.tiny_game.checks import AskForCheck, Check
from tests.tiny_game.gm_actions import Harm, NewNpc

LANTERN = Game(
    key="lantern",
    name="Lantern",
    pitch="One die, two traits and a long night.",
    tables=NO_TABLES,
    sheet=LanternSheet(),
    creation=LanternCreation(),
    features=(*EVERY_GAME, Feature(actions=(Check, AskForCheck, NewNpc, Harm))),
)
