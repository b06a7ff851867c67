"""Which page of the notebook each note already is, so that importing again doubles nothing."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass

from campaigns.tables.spelling import same_name
from sessions.features.notebook.vault.fingerprints import BLANK, fingerprint, part, read_source
from sessions.features.notebook.vault.notes import Note
from sessions.models.page import PageContents


@dataclass(frozen=True, eq=False)
class Known:
    """What an import needs of a page, without its text."""

    id: str
    title: str
    parent: str
    shown: bool
    by_a_player: bool
    embeds: dict[str, str]
    now: str
    """Its fingerprint."""
    imported: str
    """The fingerprint of the note that it was last imported from, if any."""
    place: str

    @classmethod
    def of(cls, page: PageContents) -> "Known":
        imported, place = read_source(page.source)
        return cls(
            id=page.id,
            title=page.title,
            parent=page.about or page.parent,
            shown=page.shown or bool(page.author),
            by_a_player=bool(page.author),
            embeds=page.embeds,
            now=fingerprint(page),
            imported=imported,
            place=place,
        )


class Matching:
    """The surest signs are tried first, and each page goes to one note at most."""

    def __init__(self, notes: dict[Note, str], pages: list[Known]) -> None:
        """`notes` gives the fingerprint of each, parents first."""
        self.notes = notes
        self.free = {page.id: page for page in pages}
        self.pages: dict[Note, Known] = {}
        self.sent_alone: set[Note] = set()
        """Sent without the folders that they came in, and so to be left where they are."""
        imported = sum(bool(page.place) for page in pages)
        self._by_stamp()
        self._by_place()
        self._by_spot()
        self._by_fields("title", "text")
        # Only most of a vault can tell that a note is no longer where it was.
        if 2 * sum(bool(page.place) for page in self.pages.values()) > imported:
            self._by_fields("title")
            self._by_fields("text")

    def _give(self, note: Note, candidates: Iterable[Known]) -> bool:
        page = next((page for page in candidates if page.id in self.free), None)
        if page:
            self.pages[note] = self.free.pop(page.id)
        return page is not None

    def _waiting(self) -> list[Note]:
        return [note for note in self.notes if note not in self.pages]

    def _free_by(self, keys: Callable[[Known], Iterable[Hashable]]) -> dict[Hashable, list[Known]]:
        found = defaultdict(list)
        for page in self.free.values():
            for key in keys(page):
                found[key].append(page)
        return found

    def _by_stamp(self) -> None:
        """A copy of an exported note bears its stamp too."""
        stamped = [(note, note.stamp) for note in self.notes if note.stamp]
        claims = [(note, self.free[one.page]) for note, one in stamped if one.page in self.free]
        for note, page in sorted(claims, key=lambda claim: claim[0].title != claim[1].title):
            self._give(note, [page])

    def _by_place(self) -> None:
        placed = self._free_by(lambda page: _endings(page.place)[:1])
        for note in self._waiting():
            self._give(note, placed[same_name(note.place)])
        ending = self._free_by(lambda page: _endings(page.place)[1:])
        for note in self._waiting():
            if len(alike := ending[same_name(note.place)]) == 1 and self._give(note, alike):
                self.sent_alone.add(note)

    def _by_spot(self) -> None:
        """A page of the GM's with the same title, under the same parent."""
        spots = self._free_by(lambda page: [(page.parent, same_name(page.title))])
        for note in self._waiting():
            if note.parent is None or note.parent in self.pages:
                parent = self.pages[note.parent].id if note.parent else ""
                alike = spots[parent, same_name(note.title)]
                self._give(note, (page for page in alike if not page.by_a_player))

    def _by_fields(self, *fields: str) -> None:
        """A note that was moved or renamed."""

        def key(whole: str) -> tuple[str, ...]:
            return tuple(part(whole, field) for field in fields)

        earlier = self._free_by(lambda page: [key(page.imported)] * bool(page.imported))
        for note in self._waiting():
            wanted = key(self.notes[note])
            if len(earlier[wanted]) == 1 and part(BLANK, "text") not in wanted:
                self._give(note, earlier[wanted])


def _endings(place: str) -> list[str]:
    parts = same_name(place).split("/") if place else []
    return ["/".join(parts[depth:]) for depth in range(len(parts))]
