"""How a later import tells, field by field, whether the site or the file has changed a page."""

import re
from dataclasses import dataclass
from hashlib import blake2b

import msgspec

from sessions.models.page import PageContents
from sessions.passages.wikilinks import links_in

FIELDS = ("title", "category", "aliases", "tags", "parent", "pictures", "text")
DIGITS = 8
FINGERPRINT = rf"[0-9a-f]{{{DIGITS * len(FIELDS)}}}"
SOURCE = re.compile(rf"({FINGERPRINT}) (.*)")
STAMP = re.compile(rf"(\w+)-({FINGERPRINT})-([0-9a-f]{{{DIGITS}}})")
STAMP_LINE = re.compile(r"^veillee:.*\n", re.M)


@dataclass(frozen=True)
class Stamp:
    """What the GM's export writes in a note: the page that it was, and how that page then stood."""

    page: str
    fingerprint: str
    untouched: bool


def _digest(value: object) -> str:
    return blake2b(msgspec.json.encode(value), digest_size=DIGITS // 2).hexdigest()


def fingerprint(page: PageContents) -> str:
    shown = [page.embeds.get(link.target) for link in links_in(page.text) if link.embed]
    place, text = page.about or page.parent, (page.text.strip(), shown)
    values = page.title, page.category, page.aliases, page.tags, place, page.pictures, text
    return "".join(map(_digest, values))


BLANK = fingerprint(PageContents(id="", title=""))


def part(whole: str, field: str) -> str:
    start = FIELDS.index(field) * DIGITS
    return whole[start : start + DIGITS]


def source_for(page: PageContents, place: str) -> str:
    return f"{fingerprint(page)} {place}"


def read_source(source: str) -> tuple[str, str]:
    """The fingerprint and the place of the note that a page was last imported from."""
    found = SOURCE.fullmatch(source)
    return (found[1], found[2]) if found else ("", "")


def stamped(text: str, path: str, page: PageContents) -> str:
    """A file that begins with front matter, with its stamp as the first property."""
    stamp = f"{page.id}-{fingerprint(page)}-{_digest([path, text])}"
    return text.replace("\n", f"\nveillee: {stamp}\n", 1)


def read_stamp(stamp: str, path: str, text: str) -> Stamp | None:
    if not (found := STAMP.fullmatch(stamp)):
        return None
    return Stamp(found[1], found[2], found[3] == _digest([path, STAMP_LINE.sub("", text, 1)]))
