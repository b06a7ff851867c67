"""The game's three scales: ratings, difficulties and distances."""

from enum import StrEnum

from rules.arguments import member, whole

MAX_LEVELS = 99


class Rating(StrEnum):
    """From worst to best. Santé and Solidité use the same ladder, with `None` below it."""

    WEAK = "weak"
    AVERAGE = "average"
    GOOD = "good"
    EXCELLENT = "excellent"
    SUPERHUMAN = "superhuman"


class Difficulty(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    VERY_HARD = "very_hard"


class Distance(StrEnum):
    NEAR = "near"
    MEDIUM = "medium"
    FAR = "far"
    VERY_FAR = "very_far"


RATINGS = tuple(Rating)
DIFFICULTIES = tuple(Difficulty)
DISTANCES = tuple(Distance)


def rung(rating: str | None) -> int:
    """1 for Faible up to 5 for Surhumain; 0 for out of action or destroyed."""
    return 0 if rating is None else RATINGS.index(member(Rating, rating, "rating")) + 1


def lowered(rating: str | None, levels: int) -> Rating | None:
    """Each level of damage moves one rung down. Below Faible is `None`."""
    left = rung(rating) - whole(levels, "levels", 0, MAX_LEVELS)
    return RATINGS[left - 1] if left > 0 else None


def raised(rating: str | None, levels: int, *, ceiling: str) -> Rating | None:
    """Rungs regained, up to `ceiling`. What already stands above it loses nothing."""
    reached = min(rung(rating) + whole(levels, "levels", 0, MAX_LEVELS), rung(ceiling))
    reached = max(reached, rung(rating))
    return RATINGS[reached - 1] if reached else None


def scene_difficulty(scene: str | None) -> Difficulty:
    """Moyenne, unless the scene sets something else."""
    return Difficulty.MEDIUM if scene is None else member(Difficulty, scene, "scene")


def harder(difficulty: str, scene: str | None) -> Difficulty:
    """The harder of a shot's difficulty and the scene's, if the scene sets one."""
    own = member(Difficulty, difficulty, "difficulty")
    return own if scene is None else max(own, scene_difficulty(scene), key=DIFFICULTIES.index)


def distance_difficulty(distance: str, scene: str | None = None) -> Difficulty:
    """The difficulty of a shot between vehicles: Facile at Proche, a step harder a distance."""
    return harder(DIFFICULTIES[DISTANCES.index(member(Distance, distance, "distance"))], scene)
