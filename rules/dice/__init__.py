"""Dice for every game: rollers, notation and exact odds."""

from rules.dice.evaluation import Die, Roll, Term, dice_in, roll
from rules.dice.grammar import MAX_DICE, MAX_LENGTH, MAX_SIDES
from rules.dice.odds import exact_odds, face_odds
from rules.dice.rollers import Roller, Scripted, Secure, Seeded

__all__ = [
    "MAX_DICE",
    "MAX_LENGTH",
    "MAX_SIDES",
    "Die",
    "Roll",
    "Roller",
    "Scripted",
    "Secure",
    "Seeded",
    "Term",
    "dice_in",
    "exact_odds",
    "face_odds",
    "roll",
]
