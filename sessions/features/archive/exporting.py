"""Writes a campaign's archive a piece at a time, from one moment of the database."""

import io
import zipfile
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from heapq import merge
from math import inf
from typing import TYPE_CHECKING

import msgspec
from django.db import connection
from django.db.models import QuerySet

from campaigns.models import Campaign, Seat
from campaigns.tables import dump_tables
from characters.models import Character, Draft
from sessions.features.archive import fireside_records, page_records, records
from sessions.frame.journal.reseating import finish_merger, merger_under_way
from sessions.frame.upgrades.steps import data_version
from sessions.models import Change, Event, GameSession, Star

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer

BATCH = 500


class Outlet(io.RawIOBase):
    """A file that holds what was written only until it is taken."""

    def __init__(self) -> None:
        self.pending = bytearray()

    def write(self, data: "ReadableBuffer") -> int:
        self.pending += data
        return memoryview(data).nbytes

    def take(self) -> bytes:
        taken = bytes(self.pending)
        self.pending.clear()
        return taken


@contextmanager
def one_moment() -> Iterator[None]:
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


@contextmanager
def _settled_moment(campaign_id: int) -> Iterator[None]:
    """One at which every event points at a seat that the archive will hold."""
    while True:
        with one_moment():
            if not merger_under_way(campaign_id):
                yield
                return
        finish_merger(campaign_id)


def export_campaign(gm: Seat) -> Iterator[bytes]:
    """The archive's bytes. The same campaign always gives the same content."""
    outlet = Outlet()
    with _settled_moment(gm.campaign_id), zipfile.ZipFile(outlet, "w") as archive:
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


def _public_ids(rows: QuerySet[Seat | Character | GameSession]) -> dict[int | None, str]:
    return dict(rows.values_list("pk", "public_id"))


class Contents:
    def __init__(self, gm: Seat) -> None:
        self.gm = gm
        self.campaign = campaign = Campaign.objects.get(pk=gm.campaign_id)
        self.seats = _public_ids(campaign.seats.all())
        self.characters = _public_ids(campaign.characters.all())
        self.sessions = _public_ids(campaign.game_sessions.all())

    def files(self) -> Iterator[tuple[str, Iterable[bytes]]]:
        yield records.MANIFEST, _lines([self._manifest()])
        yield records.TABLES, _lines([dump_tables(self.campaign)])
        yield "seats.jsonl", _lines(self._seats())
        yield "characters.jsonl", _lines(self._characters())
        yield "drafts.jsonl", _lines(self._drafts())
        yield "sessions.jsonl", _lines(self._sessions())
        yield "pieces.jsonl", _lines(self._pieces_and_pages())
        yield "events.jsonl", _lines(self._events())
        yield page_records.VERSIONS, _lines(page_records.version_records(self.gm))
        yield fireside_records.CARDS, _lines(fireside_records.card_records(self.campaign))
        yield fireside_records.COMMENTS, _lines(fireside_records.comment_records(self.campaign))
        yield fireside_records.REACTIONS, _lines(fireside_records.reaction_records(self.campaign))
        pictures = set(
            self.campaign.pictures.filter(pasted=None).values_list("public_id", flat=True)
        )
        for public_id in sorted(pictures - page_records.private_pictures(self.gm)):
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
            data_version=data_version(),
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

    def _pieces_and_pages(self) -> Iterator[records.PieceRecord]:
        """The format has them in one file, oldest first. Only the journal knows their ages."""
        creations = Change.objects.filter(event__campaign=self.campaign, path="")
        ranks: dict[object, float] = dict(creations.values_list("target", "id"))
        pages = page_records.page_records(self.gm)
        return merge(self._pieces(), pages, key=lambda one: ranks.get(one.state["id"], inf))

    def _pieces(self) -> Iterator[records.PieceRecord]:
        for piece in self.campaign.pieces.iterator(BATCH):
            yield records.copy(records.PieceRecord, piece, state=piece.data)

    def _events(self) -> Iterator[records.EventRecord]:
        """Read as plain rows, since building the models would take most of the time."""
        events, after = self.campaign.events.order_by("id"), 0
        while batch := list(events.filter(id__gt=after).values_list(named=True)[:BATCH]):
            these = events.filter(id__gt=after, id__lte=batch[-1].id)
            changes, stars = self._changes(these), self._stars(these)
            for event in batch:
                yield records.copy(
                    records.EventRecord,
                    event,
                    session=self.sessions.get(event.session_id),
                    seat=self.seats[event.seat_id],
                    character=self.characters.get(event.character_id),
                    owner=self.seats.get(event.owner_id),
                    changes=changes[event.id],
                    stars=sorted(stars[event.id]),
                )
            after = batch[-1].id

    def _changes(self, events: QuerySet[Event]) -> defaultdict[int, list[records.ChangeRecord]]:
        found = defaultdict(list)
        for change in Change.objects.filter(event__in=events).values_list(named=True):
            found[change.event_id].append(records.copy(records.ChangeRecord, change))
        return found

    def _stars(self, events: QuerySet[Event]) -> defaultdict[int, list[str]]:
        found = defaultdict(list)
        for event, seat in Star.objects.filter(event__in=events).values_list("event", "seat"):
            found[event].append(self.seats[seat])
        return found
