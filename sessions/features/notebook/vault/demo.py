"""Writes a demo's notebook from `en.md` or `fr.md`, in which a line `=== Title` begins each note.

That line may end in brackets with `shown`, `revealed` (its first secret) or `by a player`.
With `encounter` and a count for each stock creature, the note's last line is its loot.
A parent comes before its children, and a page named after a character is theirs.
"""

import re
from pathlib import Path

from django.utils.translation import get_language

from campaigns.models import Seat
from sessions.features.demo import do
from sessions.features.notebook.saving import save_page
from sessions.features.notebook.vault import front_matter
from sessions.features.notebook.vault.folders import BRACKETS
from sessions.features.notebook.vault.notes import read_note
from sessions.features.workshop.demo import add_encounter
from sessions.frame.journal.play import Play
from sessions.frame.journal.storage import playing
from sessions.models.page import EVERYONE, Category, PageContents
from sessions.passages.wikilinks import name_key

NOTE = re.compile(r"^=== (.*?)(?: \((.*)\))?\n((?s:.*?))(?=^=== |\Z)", re.M)
MEMBERS = re.compile(r"(\d+) (\w+)")


def write_notebook(gm: Seat, player: Seat, folder: Path) -> None:
    file = folder / ("fr.md" if get_language() == "fr" else "en.md")
    written: dict[str, PageContents] = {}
    for title, marks, text in NOTE.findall(file.read_text(encoding="utf-8")):
        if "encounter" in marks:
            story, _, loot = text.strip().rpartition("\n")
            members = {key: int(count) for count, key in MEMBERS.findall(marks)}
            add_encounter(gm, title, story, members, loot)
            continue
        with playing(player if "player" in marks else gm) as play:
            page = written[title] = _write(play, title, text, written, shown=bool(marks))
        if "revealed" in marks:
            do(gm, "reveal-passage", page=page.id, passage=page.passages[0].id, readers=[EVERYONE])


def _write(
    play: Play, title: str, text: str, written: dict[str, PageContents], *, shown: bool
) -> PageContents:
    note = read_note(title, text)
    parents = (written[BRACKETS.sub("", one.values[0])].id for one in note.naming_files)
    names = set(map(name_key, (title, *note.aliases)))
    characters = (one.public_id for one in play.cast if name_key(one.name) in names)
    return save_page(
        play,
        title=title,
        text=front_matter.split(text)[1].strip(),
        category=note.category or Category.NOTE,
        aliases=note.aliases,
        tags=note.tags,
        pinned=note.pinned,
        parent=next(parents, ""),
        character=next(characters, ""),
        everyone=shown,
    )
