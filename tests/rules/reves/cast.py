from rules import reves
from rules.dice import Scripted

RATINGS = {
    "strength": "good",
    "resistance": "good",
    "agility": "excellent",
    "perception": "good",
    "education": "average",
    "appearance": "average",
    "power": "weak",
}
GRID = {
    "weak": (7, 5, 3, 2),
    "average": (9, 7, 5, 3),
    "good": (10, 8, 6, 4),
    "excellent": (11, 9, 7, 5),
    "superhuman": (12, 11, 9, 7),
}


def totals(*sums):
    """A roller whose successive throws of 2d6 add up to `sums`."""
    return Scripted(face for total in sums for face in (total // 2, total - total // 2))


def someone(*advantages, **ratings):
    """Moyen in everything, so a threshold of 7, but with an Excellent Santé."""
    return reves.quick_sheet(ratings={"resistance": "excellent"} | ratings, advantages=advantages)
