"""Entries of the bestiary as a JSON file, to share between campaigns."""

import io
import time
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated
from urllib.parse import urlencode

import msgspec
from django import forms
from django.core.files.uploadedfile import UploadedFile
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from msgspec import Meta

from campaigns import limits
from campaigns.codec import JsonObject, decode
from campaigns.games import GAMES
from campaigns.locking import TURN_SECONDS
from campaigns.pictures import reencode, store
from campaigns.refusals import Refusal
from campaigns.routes import route
from campaigns.tables.spelling import unaccented
from campaigns.uploads import UploadField
from characters.models import Character
from characters.sheets import sheet_kind
from sessions.features.archive.damage import at
from sessions.features.archive.json_file import check_data_version, check_envelope, parse
from sessions.features.archive.records import Envelope, Name, Text
from sessions.features.characters.roster import PORTRAIT_SIZE
from sessions.features.notebook.editing import too_many_pages
from sessions.features.notebook.fields import HANDOUT_SIZE, Fields, check_length
from sessions.features.notebook.saving import save_page
from sessions.features.workshop.keeping import add_entry
from sessions.features.workshop.shelves import own_entries
from sessions.features.workshop.sources import find_sources, sheet_of_entry
from sessions.frame.actions.base import Action
from sessions.frame.journal.board import Board
from sessions.frame.journal.page_index import read_ahead, recut
from sessions.frame.journal.play import Play
from sessions.frame.upgrades.steps import sheet_version
from sessions.frame.upgrades.upgrade import Upgrade
from sessions.models.page import IN_NOTEBOOK, PageContents
from sessions.passages.long_texts import is_long
from sessions.passages.wikilinks import links_in

FORMAT = "veillee-bestiary"
VERSION = 1
LARGEST = 60 * limits.MEGABYTE
MOST_PICTURES = 1_000


class EntryRecord(msgspec.Struct):
    name: Name
    sheet: JsonObject
    text: Annotated[str, Meta(max_length=limits.PAGE_TEXT)] = ""
    tags: Annotated[list[Name], Meta(max_length=limits.PAGE_NAMES)] = []
    notes: Text = ""
    portrait: bytes = b""
    pictures: Annotated[list[bytes], Meta(max_length=MOST_PICTURES)] = []
    """Those of its page."""
    embeds: Annotated[dict[Text, bytes], Meta(max_length=MOST_PICTURES)] = {}
    """Those that its text shows, by the name that it gives them."""


class BestiaryFile(Envelope):
    game: str
    sheet_version: int
    entries: Annotated[list[EntryRecord], Meta(max_length=limits.CHARACTERS)]


def _record(board: Board, page: PageContents, model: Character) -> EntryRecord:
    shown = {link.target for link in links_in(page.text) if link.embed}
    embeds = {name: key for name, key in page.embeds.items() if name in shown}
    wanted = {model.portrait, *page.pictures, *embeds.values()} - {""}
    stored = board.campaign.pictures.filter(public_id__in=wanted)
    data = {picture.public_id: bytes(picture.data) for picture in stored}
    return EntryRecord(
        name=page.title,
        sheet=model.data,
        text=page.text,
        tags=list(page.tags),
        notes=model.notes,
        portrait=data.get(model.portrait, b""),
        pictures=[data[key] for key in page.pictures if key in data],
        embeds={name: data[key] for name, key in embeds.items() if key in data},
    )


def export_entries(board: Board, pages: Iterable[PageContents]) -> bytes:
    """It refuses to write a file that no campaign could import."""
    entries, size = [], 0
    for page in pages:
        if model := sheet_of_entry(board, page):
            entries.append(_record(board, page, model))
            _check_size(size := size + len(msgspec.json.encode(entries[-1])))
    game = board.campaign.game
    file = BestiaryFile(FORMAT, VERSION, game, sheet_version(game), entries)
    raw = msgspec.json.format(msgspec.json.encode(file, order="deterministic"))
    _check_size(len(raw))
    return raw


def _check_size(size: int) -> None:
    if size > LARGEST:
        message = gettext(
            "A bestiary file holds at most %(limit)s MB. Export a search or a tag at a time."
        )
        raise Refusal(message % {"limit": LARGEST // limits.MEGABYTE})


def _redrawn(record: EntryRecord) -> EntryRecord:
    """With its pictures cleaned, as an upload's are."""

    def clean(picture: bytes, size: int = HANDOUT_SIZE) -> bytes:
        return reencode(io.BytesIO(picture), size=size)

    return msgspec.structs.replace(
        record,
        portrait=record.portrait and clean(record.portrait, PORTRAIT_SIZE),
        pictures=list(map(clean, record.pictures)),
        embeds={name: clean(picture) for name, picture in record.embeds.items()},
    )


@dataclass(frozen=True)
class Arrival:
    """An entry that has been checked, and is ready to be stored."""

    name: str
    record: EntryRecord
    sheet: object


class BestiaryField(UploadField[list[Arrival]]):
    widget = forms.FileInput({"accept": ".json"})

    def __init__(self, board: Board) -> None:
        super().__init__(label=_("File"))
        self.game, self.tables = board.campaign.game, board.tables

    def read(self, upload: "UploadedFile[bytes]") -> list[Arrival]:
        try:
            file = self._parse(upload.read(LARGEST + 1))
            numbered = enumerate(file.entries, 1)
            return [self._check(number, one, file.sheet_version) for number, one in numbered]
        except Refusal as refusal:
            raise forms.ValidationError(refusal.message) from refusal

    def _parse(self, raw: bytes) -> BestiaryFile:
        if len(raw) > LARGEST:
            message = gettext("This file is too large: the limit is %(limit)s MB.")
            raise Refusal(message % {"limit": LARGEST // limits.MEGABYTE})
        check_envelope(raw, FORMAT, VERSION, gettext("This is not a Veillée bestiary file."))
        with at(gettext("the bestiary")):
            file = parse(raw, BestiaryFile)
        if file.game.strip().lower() != self.game:
            game = GAMES[file.game].name if file.game in GAMES else file.game[: limits.NAME]
            raise Refusal(gettext("This bestiary is for another game: %(game)s.") % {"game": game})
        check_data_version(file.sheet_version, sheet_version(self.game))
        if not file.entries:
            raise Refusal(gettext("This bestiary has no entry."))
        return file

    def _check(self, number: int, record: EntryRecord, version: int) -> Arrival:
        kind, name = sheet_kind(self.game), " ".join(record.name.split())
        with at(gettext("entry %(number)s, “%(name)s”") % {"number": number, "name": name}):
            if not name:
                raise ValueError("no name")
            upgraded = Upgrade(self.game, since=version).sheet(record.sheet)
            sheet = decode(upgraded, kind.sheet_type, strict=False)
            kind.check(sheet, self.tables)
            kind.gauges(sheet, self.tables)
            blank = PageContents(id="", title=name)
            check_length(recut(msgspec.structs.replace(blank, text=record.text), blank))
            return Arrival(name, _redrawn(record), sheet)


class ImportBestiary(Action):
    """The whole file is checked first. Its entries are then stored a few at a time."""

    name = "import-bestiary"
    title = _("Import a bestiary")
    verb = _("Import")
    intro = _("Choose a file exported from the bestiary of a campaign of the same game.")
    gm_only = True

    overwrite_namesakes = forms.BooleanField(
        label=_("Replace my entries that have the same name"), required=False
    )

    def prepare(self) -> None:
        self.fields = {"file": BestiaryField(self.board), **self.fields}

    def perform(self, play: Play) -> str:
        arrivals: list[Arrival] = self.cleaned_data["file"]
        own = {unaccented(label.name): label.key for label in own_entries(play)}
        new = [arrival for arrival in arrivals if unaccented(arrival.name) not in own]
        _check_room(play, len(new))
        taken = arrivals if self.cleaned_data["overwrite_namesakes"] else new
        self.waiting = [(arrival, own.get(unaccented(arrival.name), "")) for arrival in taken]
        self.unfinished = bool(self.waiting)
        report = {"imported": len(taken), "skipped": len(arrivals) - len(taken)}
        return f"{route('bestiary', play.campaign.public_id)}?{urlencode(report)}"

    def _next_text(self) -> str:
        return self.waiting[0][0].record.text if self.waiting else ""

    def get_ready(self) -> None:
        read_ahead(self._next_text())

    def carry_on(self, play: Play) -> None:
        """A long entry opens a turn, so that it has been read ahead."""
        if not play.is_gm:
            self.unfinished = False
            return
        deadline = time.monotonic() + TURN_SECONDS
        while self.waiting:
            _store(play, *self.waiting.pop(0))
            if time.monotonic() > deadline or is_long(self._next_text()):
                break
        self.unfinished = bool(self.waiting)


def _check_room(play: Play, count: int) -> None:
    if play.campaign.characters.filter(removed=False).count() + count > limits.CHARACTERS:
        message = gettext("A campaign holds at most %(limit)s characters.")
        raise Refusal(message % {"limit": limits.CHARACTERS})
    if play.campaign.pages.filter(IN_NOTEBOOK).count() + count > limits.PAGES:
        raise too_many_pages()


def _page_of(play: Play, record: EntryRecord) -> Fields:
    """An entry that comes with no picture leaves its namesake's alone."""
    fields = Fields(text=record.text, tags=record.tags)
    if record.pictures:
        fields["pictures"] = [store(play.campaign, data).public_id for data in record.pictures]
    embeds = record.embeds.items()
    fields["embeds"] = {name: store(play.campaign, data).public_id for name, data in embeds}
    return fields


def _store(play: Play, arrival: Arrival, namesake: str) -> None:
    record, page = arrival.record, _page_of(play, arrival.record)
    portrait = store(play.campaign, record.portrait).public_id if record.portrait else ""
    earlier = find_sources(play, [namesake]).get(namesake)
    if earlier and (model := earlier.character):
        model.sheet, model.notes, model.portrait = arrival.sheet, record.notes, portrait
        play.keep_unlogged()
        save_page(play, namesake, **page)
    else:
        name, sheet = arrival.name, arrival.sheet
        add_entry(play, name=name, sheet=sheet, notes=record.notes, portrait=portrait, **page)
