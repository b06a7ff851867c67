"""Carries a plan out, a moment's work at a time, so that tables play on and progress shows."""

import time
from collections.abc import Iterator
from itertools import islice

import msgspec
from django.core.exceptions import ValidationError
from msgspec.structs import replace

from campaigns.locking import PAUSE_SECONDS, TURN_SECONDS, writing
from campaigns.models import Seat
from campaigns.refusals import Refusal
from sessions.features.notebook.fields import Fields, with_fields
from sessions.features.notebook.pages import find_page
from sessions.features.notebook.saving import put_page
from sessions.features.notebook.vault.fingerprints import fingerprint, read_source, source_for
from sessions.features.notebook.vault.pictures import as_stored
from sessions.features.notebook.vault.plan import Entry, Fate, Plan, Reason, Remark
from sessions.features.notebook.vault.staging import Staging, discard, staged
from sessions.frame.journal.page_index import read_ahead
from sessions.frame.journal.play import Play
from sessions.frame.journal.storage import playing
from sessions.models.note_import import NoteImport
from sessions.models.page import PageContents
from sessions.passages.long_texts import is_long

REQUEST_SECONDS = 1.5
BATCH = 25


def plan_of(job: NoteImport) -> Plan:
    return msgspec.json.decode(bytes(job.plan), type=Plan)


def mishaps_of(job: NoteImport) -> list[Remark]:
    return [Remark(path, Reason(reason), detail) for path, (reason, detail) in job.mishaps.items()]


def is_written(entry: Entry, job: NoteImport) -> bool:
    if entry.fate == Fate.CONFLICT and not job.overwrite:
        return False
    return bool(entry.changes or entry.source)


def start(job: NoteImport, *, overwrite: bool) -> None:
    """The first confirmation counts."""
    with writing():
        NoteImport.objects.filter(pk=job.pk, started=False).update(
            started=True, overwrite=overwrite
        )
    job.refresh_from_db(fields=["started", "overwrite"])


def carry_on(gm: Seat, job: NoteImport) -> None:
    """Raises `FileNotFoundError` if the files are no longer waiting."""
    with staged(job.public_id) as staging:
        run = _Run(gm, job, staging)
        while not job.finished and run.write_batch() and not run.is_late:
            time.sleep(PAUSE_SECONDS)
    if job.finished:
        discard(job.public_id)


class _Run:
    def __init__(self, gm: Seat, job: NoteImport, staging: Staging) -> None:
        self.gm = gm
        self.job = job
        self.staging = staging
        self.plan = plan_of(job)
        self.stored = set(gm.campaign.pictures.values_list("public_id", flat=True))
        self.deadline = time.monotonic() + REQUEST_SECONDS

    @property
    def is_late(self) -> bool:
        return time.monotonic() > self.deadline

    def write_batch(self) -> bool:
        """False if another request has got there first, or if the import was given up."""
        job, first = self.job, self.job.done
        ready = self._next_batch()
        with playing(self.gm) as play:
            row = NoteImport.objects.filter(pk=job.pk, public_id=job.public_id, done=first)
            if not play.is_gm or not row.exists():
                return False
            deadline = time.monotonic() + TURN_SECONDS
            for number, page in ready:
                if page:
                    self._write(play, self.plan.entries[number], page)
                job.done = number + 1
                if time.monotonic() > deadline:
                    break
            row.update(done=job.done, mishaps=job.mishaps)
        return True

    def _next_batch(self) -> list[tuple[int, PageContents | None]]:
        """A long page opens a batch, and is read ahead."""
        batch: list[tuple[int, PageContents | None]] = []
        for number, page in islice(self._ready(), BATCH):
            if page and is_long(page.text):
                if batch:
                    break
                read_ahead(page.text)
            batch.append((number, page))
        return batch

    def _ready(self) -> Iterator[tuple[int, PageContents | None]]:
        """The next pages to write, once their pictures are stored; then the end, if it is near."""
        for number in range(self.job.done, self.job.total):
            if not is_written(self.plan.entries[number], self.job):
                continue
            page = self.staging.page(number)
            for picture in (*page.pictures, *page.embeds.values()):
                path = self.plan.pictures.get(picture)
                if path and picture not in self.stored and path not in self.job.mishaps:
                    self._store(picture, path)
                    if self.is_late:
                        return
            yield number, page
        yield self.job.total - 1, None

    def _store(self, picture: str, path: str) -> None:
        try:
            data = as_stored(self.staging.picture(picture))
        except ValidationError:
            self.job.mishaps[path] = [Reason.BAD_PICTURE, ""]
            return
        with writing():
            self.gm.campaign.pictures.get_or_create(public_id=picture, defaults={"data": data})
        self.stored.add(picture)

    def _write(self, play: Play, entry: Entry, page: PageContents) -> None:
        fields = self._fields(entry, page)
        if "parent" in fields and not find_page(play, entry.parent):
            fields["parent"] = ""
        try:
            if entry.fate == Fate.NEW:
                fields["pinned"] = page.pinned
                put_page(play, "", fields, new_id=entry.page)
            elif (now := find_page(play, entry.page)) and fingerprint(now) == entry.seen:
                put_page(play, entry.page, fields)
            elif entry.changes:
                self.job.mishaps[entry.path] = [Reason.OVERTAKEN, ""]
        except Refusal as refusal:
            self.job.mishaps[entry.path] = [Reason.REFUSED, refusal.message]

    def _fields(self, entry: Entry, page: PageContents) -> Fields:
        embeds = {name: one for name, one in page.embeds.items() if one in self.stored}
        pictures = [one for one in page.pictures if one in self.stored]
        groups: dict[str, Fields] = {
            "title": {"title": page.title},
            "category": {"category": page.category},
            "aliases": {"aliases": page.aliases},
            "tags": {"tags": page.tags},
            "parent": {"parent": entry.parent},
            "pictures": {"pictures": pictures},
            "text": {"text": page.text, "embeds": embeds},
        }
        fields: Fields = {"source": entry.source} if entry.source else {}
        if entry.source and (embeds, tuple(pictures)) != (page.embeds, page.pictures):
            # Or else the next import would take a lost picture for an edit made on the site.
            saved = with_fields(replace(page, embeds=embeds), groups["parent"] | groups["pictures"])
            fields["source"] = source_for(saved, read_source(entry.source)[1])
        for name in entry.changes:
            fields.update(groups[name])
        return fields
