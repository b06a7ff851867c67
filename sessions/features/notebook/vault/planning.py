"""From an upload to the plan that the preview shows. No page and no picture is written here."""

from collections.abc import Sequence

import msgspec
from django.core.files.uploadedfile import UploadedFile
from django.utils.translation import gettext
from msgspec.structs import replace

from campaigns import limits
from campaigns.locking import locked
from campaigns.models import new_id
from campaigns.refusals import Refusal
from sessions.features.notebook.pages import every_page
from sessions.features.notebook.vault.converting import Conversion
from sessions.features.notebook.vault.fingerprints import (
    BLANK,
    FIELDS,
    fingerprint,
    part,
    source_for,
)
from sessions.features.notebook.vault.folders import Folders
from sessions.features.notebook.vault.matching import Known, Matching
from sessions.features.notebook.vault.notes import LeftOut, Note, text_of
from sessions.features.notebook.vault.pictures import Pictures
from sessions.features.notebook.vault.plan import Entry, Fate, Plan, Reason, Remark
from sessions.features.notebook.vault.staging import Staging, discard, staged
from sessions.features.notebook.vault.upload import open_upload
from sessions.frame.journal.board import Board
from sessions.models.note_import import NoteImport
from sessions.models.page import IN_NOTEBOOK, PageContents
from sessions.passages.wikilinks import name_key


def prepare_import(board: Board, files: Sequence["UploadedFile[bytes]"]) -> NoteImport:
    """It takes the place of the campaign's earlier import, finished or not."""
    public_id = new_id()
    try:
        with staged(public_id, "w") as staging:
            plan = _Planner(board, files, staging).plan()
        _check(board, plan)
        stored = msgspec.json.encode(plan)
        with locked(board.campaign.pk) as campaign:
            for earlier in NoteImport.objects.filter(campaign=campaign).defer("plan"):
                discard(earlier.public_id)
                earlier.delete()
            return NoteImport.objects.create(
                campaign=campaign, public_id=public_id, total=len(plan.entries), plan=stored
            )
    except BaseException:
        discard(public_id)
        raise


def _check(board: Board, plan: Plan) -> None:
    if not plan.entries:
        faults = [f"{one.path} ({one.reason.label})" for one in plan.left_out[:3]]
        raise Refusal(" ".join([gettext("There is no note to import here."), ", ".join(faults)]))
    new = sum(entry.fate == Fate.NEW for entry in plan.entries)
    if new + board.campaign.pages.filter(IN_NOTEBOOK).count() > limits.PAGES:
        message = gettext(
            "These notes and folders would make %(new)s new pages, and a notebook holds at most "
            "%(limit)s in all."
        )
        raise Refusal(message % {"new": new, "limit": limits.PAGES})


class _Planner:
    def __init__(
        self, board: Board, files: Sequence["UploadedFile[bytes]"], staging: Staging
    ) -> None:
        self.staging = staging
        self.known = [Known.of(page) for page in every_page(board)]
        tops = {page.place.partition("/")[0] for page in self.known if "/" in page.place}
        self.folders = Folders(open_upload(files, tops))
        self.pictures = Pictures(board.campaign, staging)
        self.remarks: dict[Note, list[Remark]] = {}
        self.entries: dict[Note, Entry] = {}

    def plan(self) -> Plan:
        fingerprints = self._convert()
        matching = Matching(fingerprints, self.known)
        for number, note in enumerate(fingerprints):
            self.entries[note] = self._entry(note, self.staging.page(number), matching)
        unused = (file for file in self.folders.pictures if file.path not in self.pictures.ids)
        left_out = [*self.folders.left_out, *self.pictures.left_out]
        return Plan(
            entries=list(self.entries.values()),
            left_out=left_out + [Remark(file.path, Reason.UNUSED_PICTURE) for file in unused],
            remarks=[one for remarks in self.remarks.values() for one in dict.fromkeys(remarks)],
            pictures=self.pictures.new,
        )

    def _convert(self) -> dict[Note, str]:
        fingerprints: dict[Note, str] = {}
        for note in self.folders.notes:
            while note.parent and note.parent not in fingerprints:
                note.parent = note.parent.parent
            conversion = Conversion(note, self.folders, self.pictures)
            try:
                page = conversion.page(text_of(note.file) if note.file else "")
            except LeftOut as left:
                self.folders.left_out.append(Remark(note.path, left.reason))
                continue
            self.staging.add_page(len(fingerprints), page)
            fingerprints[note], self.remarks[note] = fingerprint(page), conversion.remarks
        return fingerprints

    def _entry(self, note: Note, page: PageContents, matching: Matching) -> Entry:
        above = self.entries[note.parent] if note.parent else None
        page = replace(page, parent=above.page if above else "")
        entry = Entry(
            page=new_id(),
            path=note.path,
            title=page.title,
            category=page.category,
            depth=above.depth + 1 if above else 0,
            fate=Fate.NEW,
            changes=FIELDS,
            parent=page.parent,
            source=source_for(page, note.place),
        )
        if known := matching.pages.get(note):
            return self._update(note, entry, page, known, alone=note in matching.sent_alone)
        if note.file and len(self.folders.titled[name_key(note.title)]) > 1:
            self.remarks[note].append(Remark(note.path, Reason.NAMESAKE))
        return entry

    def _update(
        self, note: Note, entry: Entry, page: PageContents, known: Known, *, alone: bool
    ) -> Entry:
        entry = replace(entry, page=known.id, fate=Fate.UNCHANGED, changes=(), seen=known.now)
        stamp = note.stamp if note.stamp and note.stamp.page == known.id else None
        if stamp and stamp.untouched:
            self.remarks[note] = []
            return replace(entry, source="")
        if not note.file:
            return replace(entry, source="" if known.place else entry.source)
        # A picture that was not sent again is still there.
        page = replace(page, embeds=known.embeds | page.embeds)
        remarks = [one for one in self.remarks[note] if one.detail not in known.embeds]
        bases = [one for one in (known.imported, stamp.fingerprint if stamp else "") if one]
        sent, place = fingerprint(page), note.place
        if alone:
            sent, place = _as_first_imported(sent, known.imported), known.place
        changes, clashes, edited = _compare(sent, known.now, bases or [BLANK])
        fate = Fate.CONFLICT if clashes else Fate.UPDATED if changes else Fate.UNCHANGED
        remarks = remarks if changes else []
        if edited and not clashes:
            remarks.append(Remark(note.path, Reason.EDITED_HERE))
        if changes and known.place not in {"", place} and not stamp:
            remarks.append(Remark(note.path, Reason.MOVED, known.place))
        if known.shown and changes:
            remarks.append(Remark(note.path, Reason.SHOWN))
        self.remarks[note] = remarks
        source = "" if (sent, place) == (known.imported, known.place) else f"{sent} {place}"
        return replace(entry, fate=fate, changes=changes, source=source)


def _as_first_imported(sent: str, imported: str) -> str:
    """Without its folders, a note has lost its parent, and maybe the kind that they gave it."""
    lost = {"parent", *["category"] * (part(sent, "category") == part(BLANK, "category"))}
    return "".join(part(imported if field in lost else sent, field) for field in FIELDS)


def _compare(sent: str, now: str, bases: list[str]) -> tuple[tuple[str, ...], bool, bool]:
    """The fields that the file changed; whether the site changed one of them too, or any other.

    `bases` are the fingerprints on which the site and the file once agreed.
    """

    def changed(whole: str, field: str) -> bool:
        return all(part(whole, field) != part(base, field) for base in bases)

    differing = [field for field in FIELDS if part(sent, field) != part(now, field)]
    edited = {field for field in differing if changed(now, field)}
    changes = tuple(field for field in differing if field not in edited or changed(sent, field))
    return changes, not edited.isdisjoint(changes), bool(edited)
