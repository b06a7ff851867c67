"""A filtered history as CSV or JSON, written as it is read. docs/formats.md gives both formats."""

import codecs
import csv
import io
import json
from collections.abc import Iterator

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext, pgettext

from campaigns.codec import JsonObject
from campaigns.models import Campaign
from campaigns.tables.formula_escaping import escape_cell
from campaigns.values import Values
from sessions.features.history.paging import Moment, loaded, moments
from sessions.features.history.plain_text import changes_of, text_of
from sessions.features.history.search import OUTCOMES
from sessions.frame.journal.board import Board
from sessions.frame.journal.change_wording import described
from sessions.frame.journal.derived import batches
from sessions.frame.journal.facts import Who
from sessions.frame.journal.tallies import real_dice
from sessions.frame.journal.visibility import Entry
from sessions.models import Audience, Change, Event

FORMAT = "veillee-history"
VERSION = 1


def _moments(board: Board, events: QuerySet[Event]) -> Iterator[list[Moment]]:
    return (moments(board, batch) for batch in batches(loaded(events)))


def _dice(entry: Entry) -> list[tuple[int, int]]:
    return [die for luck in entry.facts.luck() for die in luck.dice]


def as_csv(board: Board, events: QuerySet[Event], separator: str) -> Iterator[bytes]:
    """The byte order mark is what tells Excel that the file is UTF-8."""
    yield codecs.BOM_UTF8 + _lines([_header()], separator)
    for batch in _moments(board, events):
        yield _lines([_row(moment, board.campaign) for moment in batch], separator)


def _lines(rows: list[list[str]], separator: str) -> bytes:
    text = io.StringIO()
    # Quoting everything keeps a cell whole in a spreadsheet that splits on both separators.
    writer = csv.writer(text, delimiter=separator, quoting=csv.QUOTE_ALL)
    writer.writerows([escape_cell(cell) for cell in row] for row in rows)
    return text.getvalue().encode()


def _header() -> list[str]:
    return [
        pgettext("column", "Date"),
        pgettext("column", "Session"),
        pgettext("column", "Member"),
        pgettext("column", "Character"),
        pgettext("column", "Kind"),
        pgettext("column", "Outcome"),
        pgettext("column", "Dice"),
        pgettext("column", "Text"),
        pgettext("column", "Changes"),
        pgettext("column", "Marks"),
        pgettext("column", "Starred by"),
        pgettext("column", "Id"),
    ]


def _row(moment: Moment, campaign: Campaign) -> list[str]:
    entry, facts = moment.entry, moment.entry.facts
    outcome = facts.verdict()
    marks = (
        entry.undone and gettext("Undone"),
        entry.typed and gettext("Real dice"),
        entry.audience == Audience.GM and gettext("Only the GM"),
        entry.audience == Audience.OWNER and gettext("Player and GM only"),
    )
    return [
        f"{timezone.localtime(entry.created):%Y-%m-%d %H:%M:%S}",
        str(moment.session.number) if moment.session else "",
        entry.author,
        facts.who.name if facts.who else "",
        str(facts.heading),
        str(OUTCOMES[outcome]) if outcome else "",
        " ".join(f"d{sides}={face}" for sides, face in _dice(entry)),
        text_of(entry, campaign),
        changes_of(entry, campaign),
        ", ".join(mark for mark in marks if mark),
        ", ".join(moment.admirers),
        entry.id,
    ]


def as_json(board: Board, events: QuerySet[Event]) -> Iterator[bytes]:
    campaign = board.campaign
    head = {"format": FORMAT, "version": VERSION, "campaign": campaign.name, "game": campaign.game}
    yield f'{_dump(head).removesuffix("}")}, "entries": ['.encode()
    lead = "\n"
    for batch in _moments(board, events):
        yield (lead + ",\n".join(_dump(_object(moment, campaign)) for moment in batch)).encode()
        lead = ",\n"
    yield b"\n]}\n"


def _dump(value: Values) -> str:
    return json.dumps(value, ensure_ascii=False)


def _object(moment: Moment, campaign: Campaign) -> Values:
    entry, facts, session = moment.entry, moment.entry.facts, moment.session
    changes = (_change(change, text) for change, text in described(entry.changes, campaign.game))
    return {
        "id": entry.id,
        "time": timezone.localtime(entry.created).isoformat(timespec="seconds"),
        "session": {"number": session.number, "name": session.name} if session else None,
        "member": entry.author,
        "character": _character(facts.who),
        "kind": entry.kind,
        "outcome": facts.verdict(),
        "dice": [{"sides": sides, "face": face} for sides, face in _dice(entry)],
        "rolls": _rolls(entry),
        "text": text_of(entry, campaign),
        "changes": [change for change in changes if change["text"]],
        "audience": entry.audience,
        "typed": entry.typed,
        "undone": entry.undone,
        "starred_by": moment.admirers,
        # Facts can hold more than an entry shows, such as a creature's own numbers.
        **({"facts": entry.data} if entry.for_gm else {}),
    }


def _character(who: Who | None) -> dict[str, str] | None:
    return {"id": who.id, "name": who.name} if who else None


def _rolls(entry: Entry) -> list[JsonObject]:
    throws = entry.facts.luck()
    return [
        {
            "character": _character(luck.who),
            "outcome": luck.outcome,
            "dice": [{"sides": sides, "face": face} for sides, face in luck.dice],
            "typed": typed,
        }
        for luck, typed in zip(throws, real_dice(throws, typed=entry.typed), strict=True)
    ]


def _change(change: Change, text: str) -> JsonObject:
    return {
        "character": {"id": change.target, "name": change.name},
        "path": change.path,
        "before": change.sides.get("before"),
        "after": change.sides.get("after"),
        "text": text,
    }
