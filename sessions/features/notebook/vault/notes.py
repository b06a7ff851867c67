"""One Markdown file, and what its front matter says of it."""

import re
import unicodedata
from dataclasses import dataclass, field

from campaigns import limits
from campaigns.refusals import Refusal
from campaigns.tables.files.encodings import decode
from campaigns.tables.spelling import fold
from sessions.features.notebook.vault import front_matter
from sessions.features.notebook.vault.fingerprints import Stamp, read_stamp
from sessions.features.notebook.vault.front_matter import Property
from sessions.features.notebook.vault.inline_tags import inline_tags
from sessions.features.notebook.vault.kinds import kind_among
from sessions.features.notebook.vault.plan import Reason
from sessions.features.notebook.vault.upload import File
from sessions.models.page import Category

HEAVIEST = 5 * limits.PAGE_TEXT
"""In bytes. No encoding spells a page of the longest, with its front matter, in more."""
YES = {"true", "yes", "oui", "vrai"}


class LeftOut(Exception):
    def __init__(self, reason: Reason) -> None:
        self.reason = reason


@dataclass(eq=False)
class Note:
    """A note, or a folder that has none of its own. Its text is read again when it is needed."""

    place: str
    """Its path less the extension, or the folder that it is the note of."""
    title: str
    file: File | None = None
    parent: "Note | None" = None
    category: Category | None = None
    aliases: list[str] = field(default_factory=list)
    tags: list[str] = field(default_factory=list)
    pinned: bool = False
    stamp: Stamp | None = None
    naming_files: list[Property] = field(default_factory=list)
    """Its parent and its pictures, which are looked for once every file is known."""
    others: list[Property] = field(default_factory=list)

    @property
    def path(self) -> str:
        return self.file.path if self.file else f"{self.place}/"


def text_of(file: File) -> str:
    if file.size > HEAVIEST:
        raise LeftOut(Reason.TOO_LONG)
    if (data := file.read()) is None:
        raise LeftOut(Reason.UNREADABLE)
    try:
        text = decode(data)
    except Refusal:
        raise LeftOut(Reason.UNREADABLE) from None
    return unicodedata.normalize("NFC", re.sub(r"\r+\n|\r", "\n", text))


def title_from(name: str) -> str:
    return " ".join(name.split())[: limits.NAME].strip() or "?"


def read_note(place: str, text: str, file: File | None = None) -> Note:
    front, body = front_matter.split(text)
    if len(body.strip()) > limits.PAGE_TEXT:
        raise LeftOut(Reason.TOO_LONG)
    note = Note(place, title_from(place.rpartition("/")[2]), file)
    for one in front_matter.read(front):
        if one.meaning == "veillee":
            note.stamp = read_stamp(" ".join(one.values), note.path, text)
        elif not _take(note, one):
            note.others.append(one)
    if not note.stamp:
        _add(note.tags, [tag for tag in inline_tags(body) if tag not in note.tags])
    return note


def _take(note: Note, one: Property) -> bool:
    """Whether the page has a place for all of it."""
    if not one.meaning or not one.values:
        return bool(one.meaning)
    match one.meaning:
        case "title" if len(one.values) == 1 and len(one.values[0]) <= limits.NAME:
            note.title = title_from(one.values[0])
        case "aliases":
            return _add(note.aliases, one.values if one.listed else one.values[0].split(","))
        case "tags":
            tags = one.values if one.listed else _parted(one.values[0])
            return _add(note.tags, [tag.strip().lstrip("#") for tag in tags])
        case "kind" if not note.category:
            note.category = kind_among(one.values)
            return note.category is not None and len(one.values) == 1
        case "pinned":
            note.pinned = fold(one.values[0]) in YES
        case "parent" | "pictures":
            note.naming_files.append(one)
        case _:
            return False
    return True


def _parted(tags: str) -> list[str]:
    return re.split(r"[,;]" if re.search(r"[,;]", tags) else r"\s", tags)


def _add(names: list[str], more: list[str]) -> bool:
    bare = [name.strip().removeprefix("[[").removesuffix("]]") for name in more if name.strip()]
    fitting = [name for name in bare if len(name) <= limits.NAME][: limits.PAGE_NAMES - len(names)]
    names += fitting
    return fitting == bare
