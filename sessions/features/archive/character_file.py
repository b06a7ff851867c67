"""One character as a JSON file."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import msgspec
from django import forms
from django.core.files.uploadedfile import UploadedFile
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns import limits
from campaigns.codec import JsonObject, decode
from campaigns.games import GAMES
from campaigns.pictures import reencode, store
from campaigns.refusals import Refusal
from campaigns.uploads import UploadField
from characters.models import Character
from characters.sheets import sheet_kind
from sessions.features.archive.damage import at
from sessions.features.archive.json_file import check_data_version, check_envelope, parse
from sessions.features.archive.records import Envelope, Name, Text
from sessions.features.characters.roster import PORTRAIT_SIZE, bring_in
from sessions.features.notebook.sources import editable_words
from sessions.frame.actions.base import Action
from sessions.frame.journal.board import Board
from sessions.frame.journal.play import Play
from sessions.frame.upgrades.steps import sheet_version
from sessions.frame.upgrades.upgrade import Upgrade

FORMAT = "veillee-character"
VERSION = 1
LARGEST = 5 * limits.MEGABYTE
NOBODY = "npc"


class CharacterFile(Envelope):
    game: str
    name: Name
    sheet_version: int
    sheet: JsonObject
    notes: Text = ""
    portrait: bytes = b""


def export_character(character: Character, board: Board | None = None) -> bytes:
    """With a `board`, its notes name no page that this reader may not know of."""
    portrait = character.campaign.pictures.filter(public_id=character.portrait).first()
    file = CharacterFile(
        format=FORMAT,
        version=VERSION,
        game=character.campaign.game,
        name=character.name,
        sheet_version=character.sheet_version,
        sheet=character.data,
        notes=editable_words(board, character.notes) if board else character.notes,
        portrait=bytes(portrait.data) if portrait else b"",
    )
    return msgspec.json.format(msgspec.json.encode(file, order="deterministic"))


@dataclass(frozen=True)
class Arrival:
    """What a character file holds, ready to be stored."""

    name: str
    notes: str
    sheet: object
    portrait: bytes


@contextmanager
def _beside_the_field() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise forms.ValidationError(refusal.message) from refusal


class CharacterField(UploadField[Arrival]):
    widget = forms.FileInput({"accept": ".json"})

    def __init__(self, game: str) -> None:
        super().__init__(label=_("File"))
        self.game = game

    def read(self, upload: "UploadedFile[bytes]") -> Arrival:
        kind = sheet_kind(self.game)
        with _beside_the_field():
            file = self._parse(upload.read(LARGEST + 1))
            check_data_version(file.sheet_version, sheet_version(self.game))
            with at(gettext("the sheet")):
                upgraded = Upgrade(self.game, since=file.sheet_version).sheet(file.sheet)
                sheet = decode(upgraded, kind.sheet_type, strict=False)
        portrait = file.portrait and reencode(io.BytesIO(file.portrait), size=PORTRAIT_SIZE)
        return Arrival(" ".join(file.name.split()) or "?", file.notes, sheet, portrait)

    def _parse(self, raw: bytes) -> CharacterFile:
        if len(raw) > LARGEST:
            message = gettext("This file is too large: the limit is %(limit)s MB.")
            raise Refusal(message % {"limit": LARGEST // limits.MEGABYTE})
        check_envelope(raw, FORMAT, VERSION, gettext("This is not a Veillée character file."))
        with at(gettext("the character")):
            file = parse(raw, CharacterFile)
        if file.game.strip().lower() != self.game:
            game = GAMES[file.game].name if file.game in GAMES else file.game[: limits.NAME]
            raise Refusal(gettext("This character is for another game: %(game)s.") % {"game": game})
        return file


class ImportCharacter(Action):
    name = "import-character"
    title = _("Import a character")
    verb = _("Import")
    intro = _("Choose a file made by “Export this character”, on this site or another.")

    seat = forms.ChoiceField(label=_("Who plays it?"), required=False)

    def prepare(self) -> None:
        self.fields = {"file": CharacterField(self.board.campaign.game), **self.fields}
        if not self.board.is_gm:
            del self.fields["seat"]
            return
        seats = [(seat.public_id, seat.name) for seat in self.board.members]
        self.offer("seat", [*seats, (NOBODY, gettext("Nobody: it is a non-player character"))])

    def clean_file(self) -> Arrival:
        """The tables may have changed since the file was read, so they are asked under the lock."""
        arrival: Arrival = self.cleaned_data["file"]
        with _beside_the_field(), at(gettext("the sheet")):
            sheet_kind(self.board.campaign.game).check(arrival.sheet, self.board.tables)
        return arrival

    def perform(self, play: Play) -> str:
        file: Arrival = self.cleaned_data["file"]
        wanted = self.value("seat", str) or play.seat.public_id
        seat = next((s for s in play.rows.seats.values() if s.public_id == wanted), None)
        character = bring_in(
            play,
            name=file.name,
            sheet=file.sheet,
            seat=seat,
            hidden=seat is None,
            notes=file.notes,
            portrait=store(play.campaign, file.portrait).public_id if file.portrait else "",
        )
        return character.get_absolute_url()
