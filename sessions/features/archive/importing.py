"""Builds a campaign from an archive.

A long import in one transaction would stop every table on SQLite. So the campaign is built in
short ones while it has no member, and nobody can see it; it gets its GM last, or is deleted.
"""

from collections.abc import Callable, Iterator
from datetime import timedelta
from itertools import islice
from typing import IO, Any, TypeVar

from django.conf import settings
from django.utils import timezone
from django.utils.translation import gettext

from campaigns import limits
from campaigns.codec import decode
from campaigns.games import GAMES
from campaigns.locking import publish, writing
from campaigns.models import Campaign, Role, Seat, User, new_id
from campaigns.refusals import Refusal
from campaigns.tables import load_tables, tables_of
from characters.models import Character, Draft
from characters.sheets import sheet_kind
from sessions.features.archive import records
from sessions.features.archive.events import EventImport
from sessions.features.archive.pictures import import_pictures
from sessions.features.archive.reading import (
    Archive,
    at,
    check_envelope,
    check_version,
    damaged,
    not_an_archive,
    parse,
)
from sessions.features.archive.soundness import try_out
from sessions.frame.journal.state import STATES

T = TypeVar("T")

UNFINISHED = "importing"
"""The `epoch` of a campaign that is still being built."""
ABANDONED_AFTER = timedelta(days=1)
BATCH = 500


def import_campaign(
    *,
    user: User,
    file: IO[bytes],
    public_id: str | None = None,
    progress: Callable[[int, int], None] = lambda done, total: None,
    warn: Callable[[str], None] = lambda notice: None,
) -> Seat:
    """Give `user` the exporter's seat in a new campaign, or raise `Refusal` and keep nothing."""
    archive = Archive(file)
    manifest = _manifest(archive)
    with writing():
        unfinished = Campaign.objects.filter(epoch=UNFINISHED)
        unfinished.filter(created__lt=timezone.now() - ABANDONED_AFTER).delete()
        campaign = Campaign.objects.create(
            public_id=public_id or new_id(),
            name=manifest.name,
            game=manifest.game,
            language=manifest.language,
            typed_dice=manifest.typed_dice,
            epoch=UNFINISHED,
        )
    try:
        return Import(archive, manifest, campaign, progress).run(user, warn)
    except BaseException:
        with writing():
            campaign.delete()
        raise


def _manifest(archive: Archive) -> records.Manifest:
    raw = archive.read(records.MANIFEST, limits.MEGABYTE)
    check_envelope(raw, records.FORMAT, records.VERSION, not_an_archive())
    with at(records.MANIFEST):
        manifest = parse(raw, records.Manifest)
    if manifest.game not in GAMES or manifest.language not in dict(settings.LANGUAGES):
        raise Refusal(gettext("This archive is for a game or a language that this site lacks."))
    return manifest


class Import:
    def __init__(
        self,
        archive: Archive,
        manifest: records.Manifest,
        campaign: Campaign,
        progress: Callable[[int, int], None],
    ) -> None:
        self.archive = archive
        self.manifest = manifest
        self.campaign = campaign
        self.progress = progress
        self.seats: dict[str, Seat] = {}

    def run(self, user: User, warn: Callable[[str], None]) -> Seat:
        with at(records.TABLES):
            raw = self.archive.read(records.TABLES, limits.TABLE_UNPACKED)
            load_tables(self.campaign, parse(raw, dict))
        self._each("seats.jsonl", records.SeatRecord, self._seat)
        self._each("characters.jsonl", records.CharacterRecord, self._character)
        self._each("drafts.jsonl", records.DraftRecord, self._draft)
        self._each("sessions.jsonl", records.SessionRecord, self._session)
        self._each("pieces.jsonl", records.PieceRecord, self._piece)
        self._events()
        notice = import_pictures(self.archive, self.campaign)
        gm = self._hand_over(user)
        if notice:
            warn(notice)
        return gm

    def _batches(self, name: str, kind: type[T]) -> Iterator[list[tuple[str, T]]]:
        lines = self.archive.lines(name, kind)
        while batch := list(islice(lines, BATCH)):
            yield batch

    def _each(self, name: str, kind: type[T], add: Callable[[T], Any]) -> None:
        for batch in self._batches(name, kind):
            with writing():
                for place, record in batch:
                    with at(place):
                        add(record)
                self._check_numbers()

    def _check_numbers(self) -> None:
        if self.campaign.seats.filter(removed=False).count() > limits.MEMBERS:
            message = gettext("This campaign is full: the limit is %(limit)d members.")
            raise Refusal(message % {"limit": limits.MEMBERS})
        if self.campaign.characters.filter(removed=False).count() > limits.CHARACTERS:
            message = gettext("A campaign holds at most %(limit)s characters.")
            raise Refusal(message % {"limit": limits.CHARACTERS})

    def _seat(self, record: records.SeatRecord) -> None:
        self.seats[record.id] = self.campaign.seats.create(**records.columns(record))

    def _character(self, record: records.CharacterRecord) -> None:
        kind = sheet_kind(self.campaign.game)
        check_version(record.sheet_version, kind.version)
        kind.check(decode(record.sheet, kind.sheet_type), tables_of(self.campaign))
        Character.objects.create(
            campaign=self.campaign,
            seat=self.seats[record.seat] if record.seat else None,
            data=record.sheet,
            **records.columns(record, "seat", "sheet"),
        )

    def _draft(self, record: records.DraftRecord) -> None:
        author, seat = self.seats[record.author], self.seats[record.seat]
        Draft.objects.create(author=author, seat=seat, **records.columns(record, "author", "seat"))

    def _session(self, record: records.SessionRecord) -> None:
        self.campaign.game_sessions.create(**records.columns(record))

    def _piece(self, record: records.PieceRecord) -> None:
        state = decode(record.state, STATES[record.kind])
        self.campaign.pieces.create(
            public_id=decode(record.state["id"], records.Id),
            data=record.state,
            open=state.open,
            **records.columns(record, "state"),
        )

    def _events(self) -> None:
        journal, done = EventImport(self.campaign), 0
        for batch in self._batches("events.jsonl", records.EventRecord):
            journal.add(batch)
            done += len(batch)
            self.progress(done, self.manifest.events)
        if done != self.manifest.events:
            raise damaged("events.jsonl")

    def _hand_over(self, user: User) -> Seat:
        gm = self.seats.get(self.manifest.exported_by)
        if gm is None or gm.role != Role.GM or gm.removed:
            raise damaged("seats.jsonl")
        try_out(gm)
        with writing():
            gm.user = user
            gm.save()
            campaigns = Campaign.objects.filter(pk=self.campaign.pk)
            campaigns.update(epoch=new_id(), created=self.manifest.created)
            publish(self.campaign)
        return gm
