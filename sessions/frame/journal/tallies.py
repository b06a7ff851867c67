"""What each event adds to the tallies. Nothing secret ever enters them."""

from collections import defaultdict
from collections.abc import Iterator
from enum import StrEnum
from fractions import Fraction

from django.db import connection

from campaigns.models import Campaign, Seat
from sessions.frame.journal.facts import Facts, Luck, Outcome, read
from sessions.models import Audience, Event, GameSession, Tally
from sessions.models.tally import WHOLE_CAMPAIGN


class Measure(StrEnum):
    CAME = "came"
    """Entries by each seat."""
    PLAYED_FOR = "played-for"
    """Rolls made for each seat without an account, by its public id."""
    ROLLED = "rolled"
    """Rolls by each character and outcome, as the log shows them."""
    WEIGHED = "weighed"
    """Those of each character's rolls that are compared with their odds."""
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
NON_PLAYER = "npc:"
"""Comes before the id of a character who was not a player's when it rolled."""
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
        if not _counts(event):
            return
        session = [event.session_id] if event.session_id else []
        throws = shown.luck()
        for term in _doings(event, shown, throws):
            self._add(session, term, sign)
        for luck, typed in zip(throws, real_dice(throws, typed=event.typed), strict=True):
            # A veil that leaves the odds in sight hides something else, such as an armour.
            if not typed and (event.veiled is None or luck.odds):
                for term in _fortunes(_roller(event, luck), luck):
                    self._add([WHOLE_CAMPAIGN, *session], term, sign)

    def replace(self, before: Event, after: Event) -> None:
        for event, sign in ((before, -1), (after, 1)):
            if _counts(event):
                self.add(event, read(event.kind, event.veiled or event.facts), sign)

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


def _counts(event: Event) -> bool:
    return event.audience == Audience.ALL and not event.undone


def move_tallies(source: GameSession, target: GameSession) -> None:
    sums, tallies = Sums(), source.campaign.tallies.filter(period=source.pk)
    for tally in tallies:
        key = target.pk, tally.measure, tally.who, tally.detail
        sums.counts[key], sums.amounts[key] = tally.count, tally.amount
    tallies.delete()
    sums.save(source.campaign)


def move_attendance(source: Seat, target: Seat) -> None:
    sums = Sums()
    for measure, old, new in (
        (Measure.CAME, str(source.pk), str(target.pk)),
        (Measure.PLAYED_FOR, source.public_id, target.public_id),
    ):
        tallies = source.campaign.tallies.filter(measure=measure, who=old)
        for period, count in tallies.values_list("period", "count"):
            sums.counts[period, measure.value, new, ""] = count
        tallies.delete()
    sums.save(source.campaign)


def real_dice(throws: tuple[Luck, ...], *, typed: bool) -> list[bool]:
    """Which of an entry's throws were typed in. `typed` is the entry's own mark."""
    marks = [luck.typed for luck in throws]
    return marks if any(marks) else [typed] * len(throws)


def _roller(event: Event, luck: Luck) -> str:
    if luck.who is None:
        return ""
    return luck.who.id if luck.who.id in (event.party or ()) else NON_PLAYER + luck.who.id


def _doings(event: Event, shown: Facts, throws: tuple[Luck, ...]) -> Iterator[Term]:
    yield Measure.CAME, str(event.seat_id), "", 0
    for luck in throws:
        who = _roller(event, luck)
        yield Measure.ROLLED, who, luck.outcome or "", 0
        if event.party and (seat := event.party.get(who)):
            yield Measure.PLAYED_FOR, seat, "", 0
    distance = getattr(shown, "distance", None)
    if isinstance(distance, int | float | Fraction) and distance:
        yield Measure.DISTANCE, "", "", float(distance)


def _fortunes(who: str, luck: Luck) -> Iterator[Term]:
    for sides, face in luck.dice:
        if sides in COUNTED_DICE and 1 <= face <= sides:
            yield Measure.FACE, who, f"{sides}:{face}", 0
    if not (luck.odds and any(luck.odds.values())):
        return
    yield Measure.WEIGHED, who, "", 0
    for measure, outcomes in OUTCOMES.items():
        # With no difficulty, a roll has odds of a critical and yet none of success.
        if outcomes[0] in luck.odds and (chance := sum(luck.odds.get(o, 0) for o in outcomes)):
            hit = luck.outcome in outcomes or (luck.won and measure == Measure.SUCCESS)
            yield measure, who, repr(float(chance)), hit
