"""Turns edits of characters, pieces and pages into the `Change` rows of an event."""

from collections.abc import Iterator

from django.utils import timezone

from campaigns.codec import decode
from campaigns.tables import tables_of
from characters.models import Character
from characters.sheets import sheet_kind
from sessions.frame.journal import topics
from sessions.frame.journal.documents import (
    CHARACTER_COLUMNS,
    Document,
    Path,
    Row,
    Sides,
    differences,
    document,
    join,
    name_along,
)
from sessions.frame.journal.rows import Rows
from sessions.frame.journal.state import STATES, State
from sessions.models import Change, Piece
from sessions.models.page import PAGE_COLUMNS, Page

Snapshot = dict[str, object]
WATCHED = {
    Character: (*CHARACTER_COLUMNS, "seat_id", "data"),
    Piece: ("data", "removed"),
    Page: (*PAGE_COLUMNS, "public_id", "removed"),
}


def _snapshot(row: Row) -> Snapshot:
    return {name: getattr(row, name) for name in WATCHED[type(row)]}


def _still(row: Row, snapshot: Snapshot) -> bool:
    """Asked of every row after every event, so it builds nothing."""
    return snapshot.items() <= vars(row).items()


def _groups(row: Row, before: Snapshot | None) -> Iterator[str]:
    """Those that a numerous piece was in, and is in."""
    if isinstance(row, Piece) and (kind := STATES.get(row.kind, State)).numerous:
        for piece in (row, Piece(**before)) if before else (row,):
            yield from decode(piece.data, kind).topics


class Ledger:
    def __init__(self, rows: Rows) -> None:
        self.rows = rows
        self.watched: dict[str, tuple[Row, Snapshot | None]] = {}
        self.touched: dict[str, Row] = {}
        self.topics: set[str] = set()
        """Those that the changes collected so far have touched."""
        rows.on_load = self.watch

    def watch(self, row: Row) -> None:
        """Start following a row, before it is edited."""
        self.watched.setdefault(row.public_id, (row, _snapshot(row) if row.pk else None))

    def overlook(self, row: Row) -> None:
        """Stop following a row that is about to change outside play, as a page does when saved."""
        self.watched.pop(row.public_id, None)

    def party_changed(self) -> bool:
        """Whether a player character has changes that are not collected yet."""
        return any(
            isinstance(row, Character) and not row.is_npc and not (before and _still(row, before))
            for row, before in self.watched.values()
        )

    def collect(self) -> list[Change]:
        """Everything that changed since the last call."""
        changes: list[Change] = []
        for public_id, (row, before) in self.watched.items():
            if before is None or not _still(row, before):
                found = list(self._changes(row, before))
                self._touch(row, found)
                self.topics.update(_groups(row, before))
                changes += found
                self.watched[public_id] = row, _snapshot(row)
        return changes

    def _touch(self, row: Row, changes: list[Change]) -> None:
        self.touched[row.public_id] = row
        if isinstance(row, Page):
            row.changed = timezone.now()
        if not isinstance(row, Character):
            self.topics.update((topics.pieces(row.kind), topics.piece(row.public_id)))
            busy_fields = STATES.get(row.kind, State).busy
            for change in changes:
                self.topics.update(topics.of_piece(change, kind=row.kind, busy=busy_fields))
            return
        busy = sheet_kind(self.rows.campaign.game).busy
        for change in changes:
            self.topics.update(topics.of_character(change, is_npc=row.is_npc, busy=busy))

    def _changes(self, row: Row, snapshot: Snapshot | None) -> Iterator[Change]:
        after = document(row, self.rows.seats)
        if snapshot is None:
            yield self._change(row, (), {"after": after}, "")
            return
        before: Document = document(type(row)(**snapshot), self.rows.seats)
        for path, sides in differences(before, after):
            subject = name_along(after, path) or name_along(before, path)
            yield self._change(row, path, sides, subject)

    def _change(self, row: Row, path: Path, sides: Sides, subject: str) -> Change:
        change = Change(target=row.public_id, path=join(path), sides=sides, secret=True)
        if isinstance(row, Character):
            campaign = self.rows.campaign
            if path[:1] == ("sheet",) and not subject:
                subject = sheet_kind(campaign.game).subject(path[1:], tables_of(campaign))
            change.character, change.name, change.subject = row, row.name, subject
            change.secret = row.is_npc or path in {(), ("notes",)}
        return change
