"""A note as a page: its links and pictures resolved, and what the site cannot use kept secret."""

import posixpath
import re
from dataclasses import replace
from urllib.parse import unquote

from campaigns import limits
from campaigns.tables.spelling import excerpt, same_name
from sessions.features.notebook.fields import with_fields
from sessions.features.notebook.vault import front_matter
from sessions.features.notebook.vault.folders import BRACKETS, Folders
from sessions.features.notebook.vault.notes import LeftOut, Note
from sessions.features.notebook.vault.pictures import Pictures
from sessions.features.notebook.vault.plan import Reason, Remark
from sessions.features.notebook.vault.upload import NOTE, PICTURE
from sessions.models.page import Category, PageContents
from sessions.passages.cutting import MARK, cut
from sessions.passages.wikilinks import WikiLink, name_key, rewrite

MARKDOWN_LINK = re.compile(
    r"(?P<code>^(?P<fence>```+|~~~+)(?s:.*?)(?:^(?P=fence)|\Z)|`[^`\n]+`)"
    r"|(?<![\[\]\\])(?P<embed>!?)\[(?P<label>[^\[\]\n]{0,300})\]"
    r"\((?:<(?P<spaced>[^<>\n]{1,500})>|(?P<address>(?:[^()\"\n]|\([^()\n]{0,50}\)){1,500}))"
    r"(?: ?\"[^\"\n]{0,300}\")?\)"
    r"|<img [^<>\n]{0,300}?src=\"(?P<source>[^\"\n]{1,500})\"[^<>\n]{0,300}>",
    re.M,
)
ELSEWHERE = re.compile(r"[a-z][a-z0-9+.-]*:|//|#", re.I)
FENCED = re.compile(r"^(```+|~~~+) *([\w-]*)(?s:.*?)(?:^\1[`~]* *$|\Z)\n?", re.M)
PLUG_INS = re.compile(
    r"dataview(js)?|datacore\w*|statblock|encounter(-table)?|leaflet|tasks|query|base|button"
    r"|meta-bind[\w-]*|chart|timeline[\w-]*|calendarium|ad-(secret|gm|mj)",
    re.I,
)
# The name that Obsidian gives to a paragraph that is linked to, and does not show.
BLOCK_ID = re.compile(r"(?<=\S) \^[a-z0-9]{6}$", re.M)
FIRST_HEADING = re.compile(r"\s*# +(.*)\n*")
NOT_IN_A_LINK = re.compile(r"[\[\]|#\\]|%%|<!--|-->")
LONGEST_ADDRESS = 4
"""In titles. A link of more than 600 characters is no link."""


class Conversion:
    def __init__(self, note: Note, folders: Folders, pictures: Pictures) -> None:
        self.note = note
        self.folders = folders
        self.pictures = pictures
        self.embeds: dict[str, str] = {}
        self.remarks: list[Remark] = []

    def page(self, whole: str) -> PageContents:
        """From the whole of its file. It has neither id nor parent yet."""
        note, kept = self.note, list(self.note.others)
        text = front_matter.split(whole)[1].rstrip()
        gallery: list[str] = []
        for one in (one for one in note.naming_files if one.meaning == "pictures"):
            found = [self._picture(BRACKETS.sub("", value)) for value in one.values]
            gallery += filter(None, found)
            kept += [] if all(found) else [one]
            for value in one.values if note.stamp else ():
                text = text.removeprefix(f"!{value}").removeprefix("\n")
        if not note.stamp:
            text = BLOCK_ID.sub("", _without_title(text, note.title))
            text = FENCED.sub(self._block, MARKDOWN_LINK.sub(_as_wikilink, text))
        text = front_matter.keep(kept, rewrite(text, self._link).lstrip("\n").rstrip())
        if any(one.broken for one in kept):
            self._remark(Reason.BROKEN_PROPERTIES)
        if len(text) > limits.PAGE_TEXT:
            raise LeftOut(Reason.TOO_LONG)
        if unclosed := next((one for one in cut(text) if one.unclosed), None):
            self._remark(Reason.UNCLOSED, excerpt(text[unclosed.start :]))
        blank = PageContents(id="", title="", text=text, embeds=self.embeds, pinned=note.pinned)
        return with_fields(
            blank,
            {
                "title": note.title,
                "category": note.category or Category.NOTE,
                "aliases": note.aliases,
                "tags": note.tags,
                "pictures": dict.fromkeys(gallery),
            },
        )

    def _remark(self, reason: Reason, detail: str = "") -> None:
        self.remarks.append(Remark(self.note.path, reason, detail))

    def _block(self, block: re.Match[str]) -> str:
        if not PLUG_INS.fullmatch(block[2]):
            return block[0]
        self._remark(Reason.PLUG_IN, block[2])
        lines = "[!secret]-", *block[0].rstrip().split("\n")
        before = "" if block.string[: block.start()][-2:] in {"", "\n\n"} else "\n"
        after = "" if block.string.startswith("\n", block.end()) else "\n"
        return before + "".join(f"> {line}".rstrip() + "\n" for line in lines) + after

    def _link(self, link: WikiLink) -> str:
        # Writing a link anew must not take a secret's mark away.
        if not link.target or MARK.search(f"{link.target} {link.heading}"):
            return link.raw
        if link.embed and PICTURE.search(link.target):
            return self._embed(link)
        if not (target := self.folders.note(link.target, self.note)):
            return self._to_no_note(link)
        if link.embed or link.heading.startswith("^"):
            heading = "" if link.heading.startswith("^") else link.heading
            link = replace(link, embed=False, heading=heading)
            link = replace(link, raw=link.written())
        exported = self.note.stamp and link.target.endswith(".md")
        if exported and self._leads_to(link.label, target):
            return replace(link, target=link.label, label="").written()
        named = self.note.stamp or not ("/" in link.target or NOTE.search(link.target))
        if named and not exported and self._leads_to(link.target, target):
            return link.raw
        address, label = self._address(target), link.label or _last_part(link.target)
        return replace(link, target=address, label="" if label == address else label).written()

    def _to_no_note(self, link: WikiLink) -> str:
        """It may be in the notebook already, or come later."""
        if self.note.stamp or not (NOTE.search(link.target) or link.target.startswith(".")):
            return link.raw
        name = _last_part(link.target)
        return replace(link, target=name, label="" if link.label == name else link.label).written()

    def _leads_to(self, name: str, note: Note) -> bool:
        """On the site, which knows no file."""
        only = self.folders.claimants(name) == [note]
        return only or name_key(name) == name_key(self._address(note))

    def _address(self, note: Note) -> str:
        """Its title, after those of the pages above it if it has a namesake."""
        title = NOT_IN_A_LINK.sub(" ", note.title).strip()
        if note.parent is None or len(self.folders.titled[name_key(title)]) < 2:
            return title
        line = [title]
        while note.parent and len(line) < LONGEST_ADDRESS:
            note = note.parent
            line.insert(0, NOT_IN_A_LINK.sub(" ", note.title).strip())
        return "/".join(name.replace("/", " ") for name in line)

    def _embed(self, link: WikiLink) -> str:
        name = posixpath.basename(link.target)
        if PICTURE.search(name.removesuffix(".webp")):
            name = name.removesuffix(".webp")
        if picture := self._picture(link.target):
            name = name if self.embeds.get(name, picture) == picture else link.target
            self.embeds[name] = picture
        elif self.note.stamp:
            name = link.target
        if not picture:
            self._remark(Reason.MISSING_PICTURE, name)
        return replace(link, target=name).written()

    def _picture(self, target: str) -> str:
        file = self.folders.picture(target, self.note)
        return self.pictures.id_of(file) if file else ""


def _without_title(text: str, title: str) -> str:
    """The page shows it already."""
    heading = FIRST_HEADING.match(text)
    return text[heading.end() :] if heading and same_name(heading[1]) == same_name(title) else text


def _last_part(target: str) -> str:
    return NOTE.sub("", posixpath.basename(target))


def _as_wikilink(found: re.Match[str]) -> str:
    """A Markdown link or picture, if it points to a file."""
    address = (found["spaced"] or found["address"] or found["source"] or "").strip()
    if not address or ELSEWHERE.match(address):
        return found[0]
    path, _, heading = map(unquote, address.partition("#"))
    shown = bool(found["embed"] or found["source"]) and bool(PICTURE.search(path))
    is_note = NOTE.search(path) or not posixpath.splitext(path)[1]
    if not (shown or is_note) or NOT_IN_A_LINK.search(path + heading) or "\0" in path + heading:
        return found[0]
    label = (found["label"] or "").strip()
    return WikiLink(path if path.startswith("/") else f"./{path}", heading, label, shown).written()
