"""All that follows from events and is stored only to be found fast: columns and tallies."""

from collections.abc import Iterable, Iterator

from django.db.models import QuerySet

from campaigns.codec import Json
from campaigns.tables.spelling import unaccented
from sessions.frame.journal.facts import Facts, Luck, read, searchable
from sessions.models import Change, Event

COLUMNS = (
    "outcome",
    "words",
    "rolls",
    "open_outcome",
    "open_words",
    "open_rolls",
    "shared",
    "highlight",
)
BATCH = 500


def derive(event: Event, changes: Iterable[Change]) -> Facts:
    """Fill the event's `COLUMNS` and each change's `topic`, unsaved. Returns what players get."""
    changes = list(changes)
    for change in changes:
        root, _, rest = change.path.partition("/")
        change.topic = rest.partition("/")[0] if root == "sheet" else ""
    facts = read(event.kind, event.facts)
    shown = facts if event.veiled is None else read(event.kind, event.veiled)
    event.outcome, event.open_outcome = facts.verdict() or "", shown.verdict() or ""
    event.words = event.open_words = _words(event, event.facts, changes)
    if event.veiled is not None or any(change.secret for change in changes):
        public = [change for change in changes if not change.secret]
        event.open_words = _words(event, event.veiled or event.facts, public)
    event.highlight = bool(shown.highlight())
    throws = facts.luck()
    event.rolls = _rolls(throws)
    event.open_rolls = event.rolls if shown is facts else _rolls(shown.luck())
    event.shared = any(luck.who != facts.who for luck in throws)
    return shown


def roll_mark(character: str, outcome: str) -> str:
    """How the "rolls" column spells one roll. Without an outcome, it starts any of theirs."""
    return f"{character}:{outcome}"


def _rolls(throws: tuple[Luck, ...]) -> str:
    return " ".join(roll_mark(t.who.id if t.who else "", t.outcome or "") for t in throws)


def _words(event: Event, data: Json, changes: list[Change]) -> str:
    names = [event.author, *(text for c in changes for text in (c.name, c.subject) if text)]
    return f"{searchable(data)} {unaccented(' '.join(dict.fromkeys(names)))}"


def batches(events: QuerySet[Event]) -> Iterator[list[Event]]:
    """Oldest first, in bounded memory, with no cursor left open between two batches."""
    last = 0
    while batch := list(events.filter(id__gt=last).order_by("id")[:BATCH]):
        yield batch
        last = batch[-1].pk
