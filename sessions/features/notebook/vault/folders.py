"""An upload's notes as a tree, and the file that a link means, as Obsidian would find it."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Generic, TypeVar

from campaigns import limits
from campaigns.tables.spelling import same_name
from sessions.features.notebook.editing import too_many_pages
from sessions.features.notebook.vault.kinds import kind_among
from sessions.features.notebook.vault.notes import LeftOut, Note, read_note, text_of, title_from
from sessions.features.notebook.vault.plan import Reason, Remark
from sessions.features.notebook.vault.upload import NOTE, PICTURE, File, Upload
from sessions.frame.journal.page_index import sort_title
from sessions.passages.wikilinks import keys_for, name_key

T = TypeVar("T")

LONGEST_PATH = 500
INDEX_NAMES = ("index", "_index", "readme", "lisezmoi")
BRACKETS = re.compile(r"^!?\[\[|(?:[|#].*)?\]\]$")


class Paths(Generic[T]):
    def __init__(self) -> None:
        self.by_ending: dict[str, T] = {}
        self.by_path: dict[str, T] = {}
        self.beside: dict[tuple[str, str], T] = {}

    def add(self, path: str, item: T) -> None:
        """Of two that end alike, the first to be added wins, unless the other is nearer."""
        self.by_path.setdefault(same_name(path), item)
        parts = same_name(path).split("/")
        for depth in range(len(parts)):
            self.by_ending.setdefault("/".join(parts[depth:]), item)
            self.beside.setdefault(("/".join(parts[:depth]), parts[-1]), item)

    def find(self, target: str, origin: str) -> T | None:
        wanted, folder = same_name(target), posixpath.dirname(same_name(origin))
        relative = posixpath.normpath(posixpath.join(folder, wanted))
        bare = re.sub(r"^(?:\.{0,2}/)+", "", wanted)
        paths = (relative, bare) if wanted.startswith(".") else (bare, relative)
        found = [self.by_path.get(path) for path in paths]
        found += [self.beside.get((folder, bare)), self.by_ending.get(bare)]
        return next(filter(None, found), None)


class Folders:
    def __init__(self, upload: Upload) -> None:
        self.left_out = [Remark(path, Reason.HOUSEKEEPING) for path in upload.housekeeping]
        self.notes: list[Note] = []
        self.pictures: list[File] = []
        self.note_paths, self.picture_paths = Paths[Note](), Paths[File]()
        for file in sorted(upload.files, key=lambda file: file.path.count("/")):
            try:
                self._sort(file)
            except LeftOut as left:
                self.left_out.append(Remark(file.path[:LONGEST_PATH], left.reason))
        self._plant()
        self.titled: defaultdict[str, list[Note]] = defaultdict(list)
        self.called: defaultdict[str, list[Note]] = defaultdict(list)
        for note in self.notes:
            self.titled[name_key(note.title)].append(note)
            for key in set(map(name_key, note.aliases)):
                self.called[key].append(note)
        for note in self.notes:
            self._follow_parent_property(note)
        self.notes = list(self._from_the_top())

    def _sort(self, file: File) -> None:
        if len(file.path) > LONGEST_PATH:
            raise LeftOut(Reason.TOO_DEEP)
        if PICTURE.search(file.path):
            self.pictures.append(file)
            self.picture_paths.add(file.path, file)
        elif file.path.lower().endswith(".excalidraw.md"):
            raise LeftOut(Reason.DRAWING)
        elif NOTE.search(file.path):
            note = read_note(NOTE.sub("", file.path), text_of(file), file)
            self.notes.append(note)
            self.note_paths.add(note.place, note)
        else:
            raise LeftOut(Reason.ATTACHMENT)

    def _plant(self) -> None:
        """Each folder that holds notes is a page: its own note, or else an empty one."""
        by_place = {same_name(note.place): note for note in reversed(self.notes)}
        heads: dict[str, Note] = {}
        for note in list(self.notes):
            parts = NOTE.sub("", note.path).split("/")[:-1]
            above = None
            for depth in range(1, len(parts) + 1):
                folder = "/".join(parts[:depth])
                if folder not in heads:
                    heads[folder] = self._head_of(folder, by_place)
                    heads[folder].parent = above
                above = heads[folder]
            if note is not above:
                note.parent = above
            note.category = note.category or kind_among([*note.tags, *reversed(parts)])

    def _head_of(self, folder: str, by_place: dict[str, Note]) -> Note:
        name = posixpath.basename(folder)
        places = f"{folder}/{name}", folder, *(f"{folder}/{index}" for index in INDEX_NAMES)
        for place in places:
            if note := by_place.pop(same_name(place), None):
                if same_name(note.title) in INDEX_NAMES and not note.stamp:
                    note.title = title_from(name)
                note.place = folder
                return note
        if len(self.notes) >= limits.PAGES:
            raise too_many_pages()
        self.notes.append(Note(folder, title_from(name)))
        return self.notes[-1]

    def _follow_parent_property(self, note: Note) -> None:
        for one in (one for one in note.naming_files if one.meaning == "parent"):
            parent = above = self.note(BRACKETS.sub("", one.values[0]), note)
            while above and above is not note:
                above = above.parent
            if parent and not above and len(one.values) == 1:
                note.parent = parent
            else:
                note.others.append(one)

    def _from_the_top(self) -> Iterator[Note]:
        children = defaultdict(list)
        for note in sorted(self.notes, key=lambda note: (sort_title(note.title), len(note.place))):
            children[note.parent].append(note)
        waiting = children[None][::-1]
        while waiting:
            yield (note := waiting.pop())
            waiting += children[note][::-1]

    def note(self, target: str, origin: Note) -> Note | None:
        """By its file, or else by its title or another name."""
        found = self.note_paths.find(NOTE.sub("", target), origin.path)
        return found or next(iter(self.claimants(target)), None)

    def claimants(self, name: str) -> list[Note]:
        """The notes that the site would choose among, for a link to this name."""
        names = (index.get(key) for key in keys_for(name) for index in (self.titled, self.called))
        return next(filter(None, names), [])

    def picture(self, target: str, origin: Note) -> File | None:
        paths = self.picture_paths
        return paths.find(target, origin.path) or paths.find(
            posixpath.basename(target), origin.path
        )
