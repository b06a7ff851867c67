"""Where each page and picture goes in an export, under a name that every system accepts."""

import posixpath
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable

from campaigns.tables.spelling import same_name
from sessions.features.notebook.vault.upload import HOUSEKEEPING
from sessions.models.page import PageContents

PICTURES = "_pictures"
# Windows refuses the first ones, and the others break a link in Obsidian.
FORBIDDEN = re.compile(r'[\x00-\x1f\x7f<>:"/\\|?*#^\[\]%]')
DEVICE = re.compile(r"(con|prn|aux|nul|com[0-9¹²³]|lpt[0-9¹²³])\s*(\.|$)", re.I)
# What a link or an import would take for an extension.
EXTENSION = re.compile(r"\.(?=(md|markdown|mdown|mkd|txt|excalidraw)$)", re.I)
LONGEST_NAME = 60
LONGEST_FOLDER = 120
"""Windows stops at 260 characters, with the folder in which the vault is unpacked."""


def safe_name(title: str) -> str:
    name = " ".join(FORBIDDEN.sub(" ", unicodedata.normalize("NFC", title)).split())
    name = EXTENSION.sub(" ", name[:LONGEST_NAME].strip(". "))
    reserved = DEVICE.match(name) or HOUSEKEEPING.search(name) or same_name(name) == PICTURES
    return f"-{name}" if reserved or not name else name


class FileNames:
    """No two pages share a name, even in two folders, so that a link needs no path."""

    def __init__(self, pages: Iterable[PageContents]) -> None:
        self.names: dict[str, str] = {}
        self.paths: dict[str, str] = {}
        self.strayed: set[str] = set()
        """The pages that are too deep in the tree to lie in their parent's folder."""
        self.pictures: dict[tuple[str, str], str] = {}
        self._taken: set[str] = set()
        self._copies: Counter[str] = Counter()
        children = defaultdict(list)
        for page in pages:
            self.names[page.id] = self._distinct(safe_name(page.title))
            children[page.about or page.parent].append(page.id)
        tops = (ids for parent, ids in children.items() if parent not in self.names)
        waiting = [(page_id, "") for ids in tops for page_id in ids]
        while waiting:
            page_id, folder = waiting.pop()
            name, below = self.names[page_id], children.get(page_id, [])
            if below and len(folder + name) < LONGEST_FOLDER:
                folder = f"{folder}{name}/"
            else:
                self.strayed.update(below)
            self.paths[page_id] = f"{folder}{name}.md"
            waiting += [(child, folder) for child in below]

    def _distinct(self, wanted: str) -> str:
        name = wanted
        while same_name(name) in self._taken:
            self._copies[same_name(wanted)] += 1
            name = f"{wanted} ({self._copies[same_name(wanted)] + 1})"
        self._taken.add(same_name(name))
        return name

    def path(self, page_id: str) -> str:
        return self.paths.get(page_id) or f"{self.names[page_id]}.md"

    def picture(self, picture: str, wanted: str) -> str:
        """Two pictures with one name keep it, in two folders."""
        name = f"{safe_name(wanted.removesuffix('.webp'))}.webp"
        if (picture, name) not in self.pictures:
            copy = self._copies[key := f"{PICTURES}/{same_name(name)}"]
            self._copies[key] += 1
            folder = str(copy + 1) if copy else ""
            self.pictures[picture, name] = posixpath.join(PICTURES, folder, name)
        return self.pictures[picture, name]
