"""All that the editor changes of a page, as one value, and how two of them are put together."""

from dataclasses import dataclass
from hashlib import blake2b

import msgspec
from msgspec.structs import asdict, replace

from sessions.features.notebook.editor.exposure import merging_exposes
from sessions.features.notebook.editor.merging import Clash, merge
from sessions.features.notebook.editor.readership import COLUMNS, Readership, readership_of
from sessions.features.notebook.fields import Fields
from sessions.features.notebook.sources import editable_source
from sessions.frame.journal.board import Board
from sessions.models.page import Category, PageContents


class Writing(msgspec.Struct, frozen=True, kw_only=True):
    """It holds only what its editor may know, so a form can carry the one that it started from."""

    title: str = ""
    category: Category = Category.NOTE
    aliases: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    parent: str = ""
    character: str = ""
    pinned: bool = False
    pictures: tuple[str, ...] = ()
    readership: Readership = Readership.GM
    text: str = ""

    @property
    def digest(self) -> str:
        return blake2b(msgspec.json.encode(self), digest_size=16).hexdigest()


@dataclass(frozen=True)
class Joined:
    writing: Writing
    contested: tuple[str, ...] = ()
    """The fields, other than the text, to which each gave another value. They hold mine."""
    clashes: tuple[Clash, ...] = ()
    text_apart: bool = False
    """Together the two texts would lay a secret bare, so the text is mine alone."""

    @property
    def clean(self) -> bool:
        return not (self.contested or self.clashes or self.text_apart)


def writing_of(board: Board, page: PageContents) -> Writing:
    return Writing(
        title=page.title,
        category=page.category,
        aliases=page.aliases,
        tags=page.tags,
        parent=page.parent,
        character=page.character,
        pinned=page.pinned,
        pictures=page.pictures,
        readership=readership_of(board, page),
        text=editable_source(board, page),
    )


def join(base: Writing, *, mine: Writing, theirs: Writing) -> Joined:
    values, contested = {}, []
    for name, was in asdict(base).items():
        my, their = getattr(mine, name), getattr(theirs, name)
        if my == was:
            values[name] = their
        elif isinstance(was, tuple):
            kept = (one for one in their if one in my or one not in was)
            added = (one for one in my if one not in was)
            values[name] = my if their == was else tuple(dict.fromkeys([*kept, *added]))
        elif name != "text" and their not in {was, my}:
            contested.append(name)
    writing, merged = replace(mine, **values), merge(base.text, mine=mine.text, theirs=theirs.text)
    if merging_exposes(merged.text, base=base.text, mine=mine.text, theirs=theirs.text):
        return Joined(writing, tuple(contested), text_apart=True)
    return Joined(replace(writing, text=merged.text), tuple(contested), merged.clashes)


def fields_to_save(writing: Writing, stored: Writing | None) -> Fields:
    """Readers are named only when they change, since the GM may have chosen them one by one."""
    fields: Fields = {
        "title": writing.title,
        "category": writing.category,
        "aliases": writing.aliases,
        "tags": writing.tags,
        "parent": writing.parent,
        "character": writing.character,
        "pinned": writing.pinned,
        "pictures": writing.pictures,
    }
    if stored is None or writing.text != stored.text:
        fields["text"] = writing.text
    if stored is None or writing.readership != stored.readership:
        fields.update(COLUMNS[writing.readership])
    return fields
