"""What each event adds to the tallies. Nothing secret ever enters them."""

from collections import defaultdict
from collections.abc import Iterator
from enum import StrEnum
from fractions import Fraction

from django.db import connection

from campaigns.models import Campaign
from sessions.journal.facts import Facts, Luck, Outcome, read
from sessions.models import Audience, Event, GameSession, Tally
from sessions.models.tally import WHOLE_CAMPAIGN


class Measure(StrEnum):
    CAME = "came"
    """Entries by each seat."""
    ROLLED = "rolled"
    """Rolls by each character and outcome, as the log shows them."""
    DISTANCE = "distance"
    FACE = "face"
    """Dice by each character and "sides:face"."""
    # Rolls by each character and exact chance; `amount` is how many of them came out so.
    SUCCESS = "success"
    CRITICAL = "critical"
    FUMBLE = "fumble"


OUTCOMES = {
    Measure.SUCCESS: (Outcome.SUCCESS, Outcome.CRITICAL),
    Measure.CRITICAL: (Outcome.CRITICAL,),
    Measure.FUMBLE: (Outcome.FUMBLE,),
}
COUNTED_DICE = frozenset({*range(2, 21), 100})

Term = tuple[Measure, str, str, float]
"""A measure, whom it is about, its detail, and the amount."""

# The ORM's upsert can replace a value but not add to it, and reading first would slow every roll.
UPSERT = """
    INSERT INTO {table} (campaign_id, period, measure, who, detail, count, amount) VALUES {rows}
    ON CONFLICT (campaign_id, period, measure, who, detail) DO UPDATE
    SET count = {table}.count + excluded.count, amount = {table}.amount + excluded.amount
"""
ROWS_AT_ONCE = 100


class Sums:
    """Additions to a campaign's tallies, gathered in memory and then written together."""

    def __init__(self) -> None:
        self.counts: defaultdict[tuple[int, str, str, str], int] = defaultdict(int)
        self.amounts: defaultdict[tuple[int, str, str, str], float] = defaultdict(float)

    def add(self, event: Event, shown: Facts, sign: int = 1) -> None:
        """Count an event, of which players get `shown`."""
        if event.audience != Audience.ALL or event.undone:
            return
        session = [event.session_id] if event.session_id else []
        # A veil that leaves the odds in sight hides something else, such as a creature's armour.
        throws = [luck for luck in shown.luck() if event.veiled is None or luck.odds]
        for term in _doings(event, shown, threw=bool(throws)):
            self._add(session, term, sign)
        for luck in () if event.typed else throws:
            for term in _fortunes(luck):
                self._add([WHOLE_CAMPAIGN, *session], term, sign)

    def remove(self, event: Event) -> None:
        self.add(event, read(event.kind, event.veiled or event.facts), -1)

    def _add(self, periods: list[int], term: Term, count: int) -> None:
        measure, who, detail, amount = term
        for period in periods:
            self.counts[period, measure.value, who, detail] += count
            self.amounts[period, measure.value, who, detail] += count * amount

    def save(self, campaign: Campaign) -> None:
        rows = [(campaign.pk, *key, count, self.amounts[key]) for key, count in self.counts.items()]
        for start in range(0, len(rows), ROWS_AT_ONCE):
            batch = rows[start : start + ROWS_AT_ONCE]
            slots = ", ".join(["(%s, %s, %s, %s, %s, %s, %s)"] * len(batch))
            with connection.cursor() as cursor:
                statement = UPSERT.format(table=Tally._meta.db_table, rows=slots)
                cursor.execute(statement, [value for row in batch for value in row])
        self.counts.clear()
        self.amounts.clear()


def move_tallies(source: GameSession, target: GameSession) -> None:
    sums, tallies = Sums(), source.campaign.tallies.filter(period=source.pk)
    for tally in tallies:
        key = target.pk, tally.measure, tally.who, tally.detail
        sums.counts[key], sums.amounts[key] = tally.count, tally.amount
    tallies.delete()
    sums.save(source.campaign)


def _doings(event: Event, shown: Facts, *, threw: bool) -> Iterator[Term]:
    yield Measure.CAME, str(event.seat_id), "", 0
    # The trace of a hidden roll has no dice, and the roll itself counts once it is revealed.
    if shown.is_roll and (threw or event.open_outcome or event.veiled is not None):
        yield Measure.ROLLED, shown.who.id if shown.who else "", event.open_outcome, 0
    distance = getattr(shown, "distance", None)
    if isinstance(distance, int | float | Fraction) and distance:
        yield Measure.DISTANCE, "", "", float(distance)


def _fortunes(luck: Luck) -> Iterator[Term]:
    who = luck.who.id if luck.who else ""
    for sides, face in luck.dice:
        if sides in COUNTED_DICE and 1 <= face <= sides:
            yield Measure.FACE, who, f"{sides}:{face}", 0
    if luck.odds is None or luck.outcome is None:
        return
    for measure, outcomes in OUTCOMES.items():
        if chance := float(sum(luck.odds.get(outcome, 0) for outcome in outcomes)):
            yield measure, who, repr(chance), luck.outcome in outcomes
