"""Writes a campaign's archive a piece at a time, from one moment of the database."""

import io
import zipfile
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

import msgspec
from django.db import connection

from campaigns.models import Campaign, Seat
from campaigns.tables import dump_tables
from characters.models import Draft
from sessions.features.archive import records
from sessions.models import Change, Star

BATCH = 500


class Outlet(io.RawIOBase):
    """A file that holds what was written only until it is taken."""

    def __init__(self) -> None:
        self.pending = bytearray()

    def write(self, data: Any) -> int:
        self.pending += data
        return len(data)

    def take(self) -> bytes:
        taken = bytes(self.pending)
        self.pending.clear()
        return taken


@contextmanager
def _one_moment() -> Iterator[None]:
    """A reading transaction. Django's own would take SQLite's write lock, and stop all play."""
    if connection.in_atomic_block:
        yield
        return
    begin = {"postgresql": "BEGIN ISOLATION LEVEL REPEATABLE READ", "sqlite": "BEGIN DEFERRED"}
    connection.cursor().execute(begin[connection.vendor])
    try:
        yield
    finally:
        connection.cursor().execute("ROLLBACK")


def export_campaign(gm: Seat) -> Iterator[bytes]:
    """The archive's bytes. The same campaign always gives the same content."""
    outlet = Outlet()
    with _one_moment(), zipfile.ZipFile(outlet, "w") as archive:
        for name, chunks in Contents(gm).files():
            member = zipfile.ZipInfo(name)
            member.compress_type = zipfile.ZIP_DEFLATED
            member.external_attr = 0o600 << 16
            with archive.open(member, "w") as file:
                for chunk in chunks:
                    file.write(chunk)
                    if outlet.pending:
                        yield outlet.take()
    yield outlet.take()


def _lines(values: Iterable[object]) -> Iterator[bytes]:
    encoder = msgspec.json.Encoder(order="deterministic")
    return (encoder.encode(value) + b"\n" for value in values)


def _by_event(model: type[Change | Star], events: Any) -> defaultdict[int, list[Any]]:
    rows = defaultdict(list)
    for row in model.objects.filter(event__in=events).values_list(named=True):
        rows[row.event_id].append(row)
    return rows


class Contents:
    def __init__(self, gm: Seat) -> None:
        self.gm = gm
        self.campaign = campaign = Campaign.objects.get(pk=gm.campaign_id)
        self.seats: dict[Any, str] = dict(campaign.seats.values_list("pk", "public_id"))
        self.characters: dict[Any, str] = dict(campaign.characters.values_list("pk", "public_id"))
        self.sessions: dict[Any, str] = dict(campaign.game_sessions.values_list("pk", "public_id"))

    def files(self) -> Iterator[tuple[str, Iterable[bytes]]]:
        yield records.MANIFEST, _lines([self._manifest()])
        yield records.TABLES, _lines([dump_tables(self.campaign)])
        yield "seats.jsonl", _lines(self._seats())
        yield "characters.jsonl", _lines(self._characters())
        yield "drafts.jsonl", _lines(self._drafts())
        yield "sessions.jsonl", _lines(self._sessions())
        yield "pieces.jsonl", _lines(self._pieces())
        yield "events.jsonl", _lines(self._events())
        for public_id in sorted(self.campaign.pictures.values_list("public_id", flat=True)):
            data = self.campaign.pictures.get(public_id=public_id).data
            yield f"{records.PICTURES}{public_id}.webp", [bytes(data)]

    def _manifest(self) -> records.Manifest:
        campaign = self.campaign
        return records.Manifest(
            format=records.FORMAT,
            version=records.VERSION,
            game=campaign.game,
            name=campaign.name,
            language=campaign.language,
            typed_dice=campaign.typed_dice,
            created=campaign.created,
            exported_by=self.gm.public_id,
            events=campaign.events.count(),
        )

    def _seats(self) -> Iterator[records.SeatRecord]:
        for seat in self.campaign.seats.all():
            yield records.copy(records.SeatRecord, seat)

    def _characters(self) -> Iterator[records.CharacterRecord]:
        for character in self.campaign.characters.all():
            seat = self.seats.get(character.seat_id)
            yield records.copy(records.CharacterRecord, character, seat=seat, sheet=character.data)

    def _drafts(self) -> Iterator[records.DraftRecord]:
        for draft in Draft.objects.filter(author__campaign=self.campaign).order_by("pk"):
            author, seat = self.seats[draft.author_id], self.seats[draft.seat_id]
            yield records.copy(records.DraftRecord, draft, author=author, seat=seat)

    def _sessions(self) -> Iterator[records.SessionRecord]:
        for session in self.campaign.game_sessions.all():
            yield records.copy(records.SessionRecord, session)

    def _pieces(self) -> Iterator[records.PieceRecord]:
        for piece in self.campaign.pieces.iterator(BATCH):
            yield records.copy(records.PieceRecord, piece, state=piece.data)

    def _events(self) -> Iterator[records.EventRecord]:
        """Read as plain rows, since building the models would take most of the time."""
        events, after = self.campaign.events.order_by("id"), 0
        while batch := list(events.filter(id__gt=after).values_list(named=True)[:BATCH]):
            ids = events.filter(id__gt=after, id__lte=batch[-1].id).values("id")
            changes, stars = _by_event(Change, ids), _by_event(Star, ids)
            yield from (self._event(event, changes[event.id], stars[event.id]) for event in batch)
            after = batch[-1].id

    def _event(self, event: Any, changes: list[Any], stars: list[Any]) -> records.EventRecord:
        return records.copy(
            records.EventRecord,
            event,
            session=self.sessions.get(event.session_id),
            seat=self.seats[event.seat_id],
            character=self.characters.get(event.character_id),
            owner=self.seats.get(event.owner_id),
            changes=[records.copy(records.ChangeRecord, change) for change in changes],
            stars=sorted(self.seats[star.seat_id] for star in stars),
        )
