"""What a viewer knows of the notebook, as a vault that Obsidian opens, a file at a time."""

import posixpath
import re
import unicodedata
import zipfile
from collections.abc import Iterator
from dataclasses import replace

from sessions.features.archive.exporting import Outlet, one_moment
from sessions.features.notebook.links import Directory
from sessions.features.notebook.pages import every_page, lightly, outlines, within_reach
from sessions.features.notebook.sources import known_source
from sessions.features.notebook.vault import front_matter
from sessions.features.notebook.vault.file_names import PICTURES, FileNames
from sessions.features.notebook.vault.fingerprints import stamped
from sessions.frame.journal.board import Board
from sessions.models.page import PageContents
from sessions.passages.cutting import MARK
from sessions.passages.wikilinks import LINK, links_in, read

SETTINGS = ".obsidian/app.json", f'{{"attachmentFolderPath": "{PICTURES}"}}\n'.encode()
TABLE_ROW = re.compile(r"[ \t>]*\|(?!\|)")


def export_notes(board: Board) -> Iterator[bytes]:
    outlet = Outlet()
    with one_moment(), zipfile.ZipFile(outlet, "w") as archive:
        for path, data in _files(board):
            member = zipfile.ZipInfo(path)
            member.external_attr = 0o600 << 16
            archive.writestr(member, data, zipfile.ZIP_DEFLATED)
            yield outlet.take()
    yield outlet.take()


def _files(board: Board) -> Iterator[tuple[str, bytes]]:
    yield SETTINGS
    names = FileNames(outlines(board, lightly(within_reach(board)).iterator(500)))
    for page in every_page(board):
        yield names.path(page.id), _Note(board, page, names).text().encode()
    for (picture, _), path in names.pictures.items():
        stored = board.campaign.pictures.filter(public_id=picture)
        yield from ((path, bytes(data)) for data in stored.values_list("data", flat=True))


class _Note:
    def __init__(self, board: Board, page: PageContents, names: FileNames) -> None:
        self.board = board
        self.page = page
        self.names = names
        self.source = known_source(board, page)
        self.directory = Directory(board, (link.target for link in links_in(self.source)))

    def text(self) -> str:
        page, names = self.page, self.names
        gallery = [f"[[{names.picture(one, page.title)}]]" for one in page.pictures]
        properties: dict[str, str | bool | list[str]] = {
            "title": "" if page.title == names.names[page.id] else page.title,
            "kind": page.category.value,
            "aliases": list(page.aliases),
            "tags": list(page.tags),
            "pinned": page.pinned,
            "pictures": gallery,
        }
        if page.id in names.strayed:
            properties["parent"] = f"[[{names.names[page.about or page.parent]}]]"
        properties = {name: value for name, value in properties.items() if value}
        heading = "".join(f"!{link}\n" for link in gallery) + "\n" * bool(gallery)
        text = front_matter.join(properties, heading, LINK.sub(self._link, self.source))
        text = unicodedata.normalize("NFC", text)
        # A player's bears no fingerprint, which would change with a secret.
        return stamped(text, names.path(page.id), page) if self.board.is_gm else text

    def _link(self, found: re.Match[str]) -> str:
        link = read(found)
        if not link.target or MARK.search(f"{link.target} {link.heading}"):
            return link.raw
        if link.embed and (picture := self.page.embeds.get(link.target)):
            # The site never shows a player the name of a picture's file.
            name = posixpath.basename(link.target) if self.board.is_gm else self.page.title
            link = replace(link, target=self.names.picture(picture, name))
        elif target := self.directory.find(link.target, self.page.id):
            # Obsidian follows no other name, and minds accents. The extension tells an import
            # that the words were the link.
            name = self.names.names[target.id]
            if name.lower() != link.target.lower():
                address = name if link.label else f"{name}.md"
                link = replace(link, target=address, label=link.label or link.target)
        line = found.string.rfind("\n", 0, found.start()) + 1
        if link.label and TABLE_ROW.match(found.string, line):
            return replace(link, raw="\\|").written()
        return link.raw if link == read(found) else link.written()
