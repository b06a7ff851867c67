"""Are my dice cursed? What came up, against what the exact odds of those very rolls predicted."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property

from django.db.models import QuerySet, Sum
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from characters.models import Character
from sessions.features.history import significance
from sessions.frame.journal.board import Board
from sessions.frame.journal.tallies import NON_PLAYER, OUTCOMES, Measure
from sessions.models import GameSession, Tally
from sessions.models.tally import WHOLE_CAMPAIGN

FEWEST_ROLLS = 10
FEWEST_PER_FACE = 5
"""Below this, the chi-squared test does not hold."""
UNUSUAL = 0.05
RAREST = 1000
LABELS = {
    Measure.SUCCESS: pgettext_lazy("luck", "Successes"),
    Measure.CRITICAL: pgettext_lazy("luck", "Criticals"),
    Measure.FUMBLE: pgettext_lazy("luck", "Fumbles"),
}
TOO_FEW = _("Too few rolls to tell.")


def _rarity(p_value: float) -> str:
    if p_value < 1 / RAREST:
        return gettext("Fair dice stray this far less than once in a thousand times.")
    return gettext("Fair dice stray this far about once in %(times)s times.") % {
        "times": int(float(f"{1 / p_value:.2g}"))
    }


@dataclass
class Score:
    """Successes, criticals or fumbles: how many there were, and how many were due."""

    measure: Measure
    trials: Counter[float] = field(default_factory=Counter)
    hits: int = 0

    @property
    def label(self) -> StrOrPromise:
        return LABELS[self.measure]

    @property
    def rolls(self) -> int:
        return self.trials.total()

    @property
    def expected(self) -> float:
        return significance.expected(self.trials)

    @cached_property
    def p_value(self) -> float | None:
        return (
            significance.gap_chance(self.trials, self.hits) if self.rolls >= FEWEST_ROLLS else None
        )

    @property
    def tone(self) -> str:
        """Empty unless the gap is unusual."""
        if self.p_value is None or self.p_value >= UNUSUAL:
            return ""
        return "good" if (self.hits > self.expected) != (self.measure == Measure.FUMBLE) else "bad"

    @property
    def verdict(self) -> str:
        if self.p_value is None:
            return str(TOO_FEW)
        if not self.tone:
            return gettext("Nothing unusual.")
        lucky = self.tone == "good"
        words = gettext("Unusually lucky.") if lucky else gettext("Unusually unlucky.")
        return f"{words} {_rarity(self.p_value)}"


@dataclass(frozen=True)
class Bar:
    label: str
    count: int
    left: str
    top: str
    width: str
    height: str
    middle: str


@dataclass(frozen=True)
class Die:
    """How often each face came up. A d100 is counted by tens."""

    sides: int
    counts: list[int]

    @property
    def throws(self) -> int:
        return sum(self.counts)

    @property
    def share(self) -> float:
        return self.throws / len(self.counts)

    @cached_property
    def p_value(self) -> float | None:
        return (
            significance.unevenness_chance(self.counts) if self.share >= FEWEST_PER_FACE else None
        )

    @property
    def verdict(self) -> str:
        if self.p_value is None:
            needed = {"count": FEWEST_PER_FACE * len(self.counts)}
            return gettext("Too few throws to tell: it takes %(count)s.") % needed
        if self.p_value >= UNUSUAL:
            return gettext("As even as a fair die usually is.")
        words = gettext("Unusually uneven.")
        return f"{words} {_rarity(self.p_value)}"

    @property
    def fair_line(self) -> str:
        return f"{100 - 100 * self.share / max(self.counts):.2f}%"

    @property
    def bars(self) -> list[Bar]:
        step, tallest = 100 / len(self.counts), max(self.counts)
        bars = []
        for rank, count in enumerate(self.counts):
            height = 100 * count / tallest
            at = step * (rank + 0.12), 100 - height, step * 0.76, height, step * (rank + 0.5)
            label = f"≤{10 * (rank + 1)}" if self.sides == 100 else str(rank + 1)
            bars.append(Bar(label, count, *(f"{percent:.2f}%" for percent in at)))
        return bars


class Fortune:
    """The three scores of one character, or of several together."""

    def __init__(self) -> None:
        self.by_measure = {measure: Score(measure) for measure in OUTCOMES}
        self.rolls = 0

    def add(self, measure: str, odds: str, count: int, hits: float) -> None:
        if measure == Measure.WEIGHED:
            self.rolls += count
            return
        score = self.by_measure[Measure(measure)]
        score.trials[float(odds)] += count
        score.hits += round(hits)

    @property
    def scores(self) -> list[Score]:
        """A game without fumbles has no score for them."""
        return [score for score in self.by_measure.values() if score.rolls]

    @property
    def successes(self) -> Score:
        return self.by_measure[Measure.SUCCESS]


def _tallies(board: Board, sessions: Iterable[GameSession | None]) -> QuerySet[Tally]:
    periods = [session.pk if session else WHOLE_CAMPAIGN for session in sessions]
    return board.campaign.tallies.filter(period__in=periods, count__gt=0)


def _fortunes(tallies: QuerySet[Tally], per: str) -> defaultdict[object, Fortune]:
    weighed = tallies.filter(measure__in=[Measure.WEIGHED, *OUTCOMES])
    rows = weighed.values_list(per, "measure", "detail")
    fortunes: defaultdict[object, Fortune] = defaultdict(Fortune)
    for key, measure, odds, count, hits in rows.annotate(Sum("count"), Sum("amount")):
        fortunes[key].add(measure, odds, count, hits)
    return fortunes


def _who(character: Character) -> str:
    """A character that the GM handed over starts afresh: its earlier rolls were not the party's."""
    return NON_PLAYER + character.public_id if character.is_npc else character.public_id


def by_character(
    board: Board, characters: list[Character], session: GameSession | None
) -> list[tuple[Character, Fortune]]:
    """Pass only characters whose sheet the reader may see: odds would give a sheet away."""
    fortunes = _fortunes(_tallies(board, [session]).filter(who__in=[*map(_who, characters)]), "who")
    return [(c, fortunes[_who(c)]) for c in characters if _who(c) in fortunes]


def by_session(
    board: Board, character: Character | None, sessions: list[GameSession]
) -> list[tuple[GameSession, Fortune]]:
    """One character's luck, or that of the party as it was in each session."""
    tallies = _tallies(board, sessions)
    party = tallies.exclude(who="").exclude(who__startswith=NON_PLAYER)
    fortunes = _fortunes(tallies.filter(who=_who(character)) if character else party, "period")
    return [(session, fortunes[session.pk]) for session in sessions if session.pk in fortunes]


def dice(board: Board, character: Character | None, session: GameSession | None) -> list[Die]:
    """One character's dice, or every die thrown in the open."""
    tallies = _tallies(board, [session]).filter(measure=Measure.FACE)
    if character:
        tallies = tallies.filter(who=_who(character))
    counts: dict[int, list[int]] = {}
    for detail, count in tallies.values_list("detail").annotate(Sum("count")):
        sides, face = map(int, detail.split(":"))
        width = 10 if sides == 100 else 1
        counts.setdefault(sides, [0] * (sides // width))[(face - 1) // width] += count
    return [Die(sides, counts[sides]) for sides in sorted(counts)]
