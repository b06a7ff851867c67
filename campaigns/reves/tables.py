"""The house values of REVES, which a GM who owns the book replaces."""

from collections.abc import Iterator

from django.utils.translation import pgettext, pgettext_lazy

from campaigns.reves import models, terms
from campaigns.tables.choice_columns import Pick
from campaigns.tables.columns import Whole
from campaigns.tables.names import Book, Row, Terms, key_of
from campaigns.tables.table import Fault, Shape, Table
from campaigns.values import needed
from rules import RuleError
from rules.reves import Rating
from rules.reves import tables as reves

RATINGS = Terms(terms.RATINGS)


def _thresholds(row: Row) -> reves.Thresholds:
    return reves.Thresholds(*(needed(row, difficulty, int) for difficulty in terms.DIFFICULTIES))


def _grid(rows: list[Row]) -> dict[str, reves.Thresholds]:
    return {key_of(row): _thresholds(row) for row in rows}


def _harder_is_never_easier(rows: list[Row]) -> Iterator[Fault]:
    for row in rows:
        try:
            _thresholds(row)
        except RuleError as error:
            message = pgettext(
                "REVES", "A threshold cannot be higher than that of an easier difficulty."
            )
            yield Fault(message, key_of(row), str(error.details["difficulty"]))


def _better_is_never_worse(rows: list[Row]) -> Iterator[Fault]:
    """Only advice, because a grid that is retyped row by row passes through such states."""
    try:
        reves.Tables(thresholds=_grid(rows)).check_grid()
    except RuleError as error:
        message = pgettext(
            "REVES",
            "At the difficulty “%(difficulty)s”, “%(rating)s” has a lower threshold "
            "than the rating below it. Is that meant?",
        )
        rating, difficulty = str(error.details["rating"]), str(error.details["difficulty"])
        yield Fault(
            message
            % {"rating": terms.RATINGS[rating], "difficulty": terms.DIFFICULTIES[difficulty]}
        )


THRESHOLDS = Table(
    "thresholds",
    models.RevesThresholds,
    title=pgettext_lazy("REVES", "Threshold grid"),
    noun=pgettext_lazy("REVES", "Rating"),
    about=pgettext_lazy(
        "REVES", "A roll of 2d6 succeeds at or under the threshold for its rating and difficulty."
    ),
    shape=Shape.FIXED,
    values=tuple(
        Whole(key, label, reves.MIN_THRESHOLD, reves.MAX_THRESHOLD)
        for key, label in terms.DIFFICULTIES.items()
    ),
    check=_harder_is_never_easier,
    advise=_better_is_never_worse,
)
DAMAGE = Table(
    "damage",
    models.RevesDamage,
    title=pgettext_lazy("REVES", "Damage"),
    noun=pgettext_lazy("REVES", "Weapon"),
    about=pgettext_lazy("REVES", "How many rungs of Health or Solidity a hit takes away."),
    shape=Shape.FIXED,
    values=(
        Whole(
            "levels",
            pgettext_lazy("REVES", "Levels"),
            0,
            reves.MAX_DAMAGE,
            aliases=("damage", "dégâts"),
        ),
    ),
)
PROTECTION = Table(
    "protection",
    models.RevesProtection,
    title=pgettext_lazy("REVES", "Protections"),
    noun=terms.PROTECTIONS["protection"],
    about=pgettext_lazy("REVES", "How many levels of damage each protection stops."),
    shape=Shape.FIXED,
    values=(Whole("levels", pgettext_lazy("REVES", "Levels"), 0, reves.MAX_DAMAGE),),
)
HEALTH = Table(
    "health",
    models.RevesHealth,
    title=pgettext_lazy("REVES", "Starting Health"),
    noun=pgettext_lazy("REVES", "Resistance"),
    about=pgettext_lazy(
        "REVES", "The Health of an unhurt character, for each rating in Resistance."
    ),
    shape=Shape.FIXED,
    values=(Pick("start", pgettext_lazy("REVES", "Health"), RATINGS),),
)
SOLIDITY = Table(
    "solidity",
    models.RevesSolidity,
    title=pgettext_lazy("REVES", "Starting Solidity"),
    noun=pgettext_lazy("REVES", "Vehicle"),
    about=pgettext_lazy("REVES", "The Solidity of an undamaged vehicle."),
    shape=Shape.FIXED,
    values=(Pick("start", pgettext_lazy("REVES", "Solidity"), RATINGS),),
)
TABLES = (THRESHOLDS, DAMAGE, PROTECTION, HEALTH, SOLIDITY)


def playable(book: Book) -> reves.Tables:
    return reves.Tables(
        thresholds=_grid(book["thresholds"]),
        damage={key_of(row): needed(row, "levels", int) for row in book["damage"]},
        protection={key_of(row): needed(row, "levels", int) for row in book["protection"]},
        health={key_of(row): needed(row, "start", Rating) for row in book["health"]},
        solidity={key_of(row): needed(row, "start", Rating) for row in book["solidity"]},
    )
