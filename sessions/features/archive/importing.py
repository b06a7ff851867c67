"""Builds a campaign from an archive.

A long import in one transaction would stop every table on SQLite. So the campaign is built in
short ones while it has no member, and nobody can see it; it gets its GM last, or is deleted.
"""

from collections.abc import Callable
from datetime import timedelta
from functools import partial
from typing import IO, TypeVar

from django.conf import settings
from django.db.models import Model
from django.utils import timezone
from django.utils.translation import gettext

from campaigns import limits
from campaigns.codec import JsonObject, decode
from campaigns.erasing import condemn, erase_condemned
from campaigns.games import GAMES
from campaigns.locking import publish, writing
from campaigns.models import Campaign, Role, Seat, User, new_id
from campaigns.refusals import Refusal
from campaigns.statements import insert
from campaigns.tables import load_tables
from characters.models import Character, Draft
from sessions.features.archive import fireside_records, page_records, records
from sessions.features.archive.damage import at, damaged
from sessions.features.archive.event_import import EventImport
from sessions.features.archive.json_file import check_data_version, check_envelope, parse
from sessions.features.archive.picture_import import import_pictures
from sessions.features.archive.validation import check_draft, check_panels, check_sheet
from sessions.features.archive.zip_file import Archive, not_an_archive
from sessions.features.notebook.editing import too_many_pages
from sessions.frame.journal.page_index import read_ahead, rebuild_page
from sessions.frame.journal.room import check_room
from sessions.frame.journal.state import STATES
from sessions.frame.upgrades.steps import FIRST_VERSION, data_version, sheet_version
from sessions.frame.upgrades.upgrade import Upgrade
from sessions.models import GameSession, Piece
from sessions.models.page import IN_NOTEBOOK, Page

T = TypeVar("T")

UNFINISHED = "importing"
"""The `epoch` of a campaign that is still being built."""
ABANDONED_AFTER = timedelta(days=1)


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
    long_ago = timezone.now() - ABANDONED_AFTER
    for abandoned in Campaign.objects.filter(epoch=UNFINISHED, created__lt=long_ago):
        _discard(abandoned)
    with writing():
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
        _discard(campaign)
        raise


def _discard(campaign: Campaign) -> None:
    """In short transactions too: the fault may have been in the last line of a long archive."""
    with writing():
        condemn(campaign)
    erase_condemned()


def _manifest(archive: Archive) -> records.Manifest:
    raw = archive.read(records.MANIFEST, limits.MEGABYTE)
    check_envelope(raw, records.FORMAT, records.VERSION, not_an_archive())
    with at(records.MANIFEST):
        manifest = parse(raw, records.Manifest)
    check_data_version(manifest.data_version, data_version())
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
        self.upgrade = Upgrade(campaign.game, since=manifest.data_version)
        self.seats: dict[str, Seat] = {}
        self.pieces: set[str] = set()

    def run(self, user: User, warn: Callable[[str], None]) -> Seat:
        with at(records.TABLES):
            raw = self.archive.read(records.TABLES, limits.TABLE_UNPACKED)
            load_tables(self.campaign, parse(raw, dict))
        self._each("seats.jsonl", records.SeatRecord, self._seat)
        self._each("characters.jsonl", records.CharacterRecord, self._character)
        self._each("drafts.jsonl", records.DraftRecord, self._draft)
        self._each("sessions.jsonl", records.SessionRecord, self._session)
        self._each("pieces.jsonl", records.PieceRecord, self._piece)
        self._check_pieces()
        self._pages()
        self._events()
        self._fireside()
        notice = import_pictures(self.archive, self.campaign)
        gm = self._hand_over(user)
        if notice:
            warn(notice)
        return gm

    def _each(self, name: str, kind: type[T], build: Callable[[T], Model]) -> None:
        """Rows are built and checked before the lock is taken."""
        for batch in self.archive.batches(name, kind):
            rows = {}
            for place, record in batch:
                with at(place):
                    rows[place] = build(record)
            with writing():
                for place, row in rows.items():
                    with at(place):
                        insert(row)
            self._check_numbers()

    def _check_numbers(self) -> None:
        if self.campaign.seats.filter(removed=False).count() > limits.MEMBERS:
            message = gettext("This campaign is full: the limit is %(limit)d members.")
            raise Refusal(message % {"limit": limits.MEMBERS})
        if self.campaign.characters.filter(removed=False).count() > limits.CHARACTERS:
            message = gettext("A campaign holds at most %(limit)s characters.")
            raise Refusal(message % {"limit": limits.CHARACTERS})
        # The first version had no limit on pages, and what it stored must open.
        limited = self.manifest.data_version > FIRST_VERSION
        if limited and self.campaign.pages.filter(IN_NOTEBOOK).count() > limits.PAGES:
            raise too_many_pages()

    def _check_pieces(self) -> None:
        stored = self.campaign.pieces.filter(open=True, removed=False).values_list("kind", "data")
        check_room(decode(data, STATES[kind]) for kind, data in stored.iterator())

    def _seat(self, record: records.SeatRecord) -> Seat:
        self.seats[record.id] = Seat(campaign=self.campaign, **records.columns(record))
        return self.seats[record.id]

    def _character(self, record: records.CharacterRecord) -> Character:
        newest = sheet_version(self.campaign.game)
        check_data_version(record.sheet_version, newest)
        self.upgrade.meet_character(record.id)
        sheet = self.upgrade.sheet(record.sheet)
        check_sheet(sheet, self.campaign)
        return Character(
            campaign=self.campaign,
            seat=self.seats[record.seat] if record.seat else None,
            data=sheet,
            sheet_version=newest,
            **records.columns(record, "seat", "sheet", "sheet_version"),
        )

    def _draft(self, record: records.DraftRecord) -> Draft:
        check_draft(record.rolled, self.campaign)
        author, seat = self.seats[record.author], self.seats[record.seat]
        return Draft(author=author, seat=seat, **records.columns(record, "author", "seat"))

    def _session(self, record: records.SessionRecord) -> GameSession:
        return GameSession(campaign=self.campaign, **records.columns(record))

    def _piece(self, record: records.PieceRecord) -> Piece | Page:
        data = self.upgrade.piece(record.kind, record.state)
        row: Piece | Page
        if record.kind == Page.kind:
            row = page_records.read_page(self.campaign, data)
        else:
            row = self._state(record.kind, data)
        row.public_id, row.removed = decode(data["id"], records.Id), record.removed
        if row.public_id in self.pieces:
            raise ValueError("one id for two")
        self.pieces.add(row.public_id)
        self.upgrade.meet_piece(row.public_id, record.kind)
        return row

    def _state(self, kind: str, data: JsonObject) -> Piece:
        state = decode(data, STATES[kind])
        return Piece(campaign=self.campaign, kind=kind, data=data, open=state.open)

    def _pages(self) -> None:
        keys = dict(self.campaign.pages.values_list("public_id", "pk"))
        if page_records.VERSIONS in self.archive.names():
            read = partial(page_records.read_version, keys)
            self._each(page_records.VERSIONS, page_records.VersionRecord, read)
        for key in keys.values():
            row = self.campaign.pages.get(pk=key)
            read_ahead(row.text)
            with writing():
                rebuild_page(row)

    def _events(self) -> None:
        journal, done = EventImport(self.campaign, self.upgrade), 0
        for batch in self.archive.batches("events.jsonl", records.EventRecord):
            journal.add(batch)
            done += len(batch)
            self.progress(done, self.manifest.events)
        if done != self.manifest.events:
            raise damaged("events.jsonl")

    def _fireside(self) -> None:
        build, names = fireside_records.FiresideImport(self.campaign), self.archive.names()
        if fireside_records.CARDS in names:
            self._each(fireside_records.CARDS, fireside_records.CardRecord, build.card)
        if fireside_records.COMMENTS in names:
            self._each(fireside_records.COMMENTS, fireside_records.CommentRecord, build.comment)
        if fireside_records.REACTIONS in names:
            self._each(fireside_records.REACTIONS, fireside_records.ReactionRecord, build.reaction)

    def _hand_over(self, user: User) -> Seat:
        gm = self.seats.get(self.manifest.exported_by)
        if gm is None or gm.role != Role.GM or gm.removed:
            raise damaged("seats.jsonl")
        check_panels(gm)
        with writing():
            gm.user = user
            gm.save()
            campaigns = Campaign.objects.filter(pk=self.campaign.pk)
            campaigns.update(epoch=new_id(), created=self.manifest.created)
            publish(self.campaign)
        return gm
