"""Turns the site's HTML into the book's: links stay inside, pictures come along, nothing acts."""

import re
from collections.abc import Mapping
from html import escape
from html.parser import HTMLParser

from campaigns.models import Campaign
from sessions.features.book.pictures import Album
from sessions.features.maps.tiles import OVERVIEW

PORTRAIT_SIDE = 480
PICTURE_SIDE = 1200
"""In pixels: about 200 to the inch across a printed page."""
TOOLS = {"form", "button", "script", "textarea", "select"}
TOOL_CLASSES = {"no-print", "button", "button-fault"}
UNCLOSED = {"br", "hr", "img", "input", "link"}
SITES_OWN = re.compile(r"id|href|src|style|tabindex|hx-.*|data-(?!initials).*")
HEADING_LINK = re.compile(r'href="#(h-\w+)"')

Attributes = dict[str, str]


class Offline(HTMLParser):
    """It reads only what the site has drawn and escaped, and is no cleaner of what people type."""

    def __init__(self, campaign: Campaign, places: Mapping[str, str]) -> None:
        super().__init__()
        self.places = places
        self.anchors = set(places.values())
        self.album = Album(campaign)
        self.written: list[str] = []
        self.closings: list[str] = []
        """What ends each open element, the innermost last."""
        self.skipped = 0
        """How deep it is inside an element that is left out."""
        self.pieces = 0
        self.headings: dict[str, str] = {}

    def rewrite(self, html: str) -> str:
        """Each piece is made of whole elements."""
        self.pieces += 1
        linked = (one for one in HEADING_LINK.findall(html) if f'id="{one}"' in html)
        self.headings = {one: f"heading-{self.pieces}-{n}" for n, one in enumerate(linked)}
        self.written, self.closings, self.skipped = [], [], 0
        self.feed(html)
        self.close()
        return "".join(self.written)

    def handle_data(self, data: str) -> None:
        if not self.skipped:
            self.written.append(escape(data, quote=False))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {name: value or "" for name, value in attrs}
        if self.skipped or tag in TOOLS or TOOL_CLASSES & set(given.get("class", "").split()):
            self.skipped += tag not in UNCLOSED
            return
        opening, closing = self._element(tag, given)
        self.written.append(opening)
        if tag not in UNCLOSED:
            self.closings.append(closing)

    def handle_endtag(self, tag: str) -> None:
        if tag in UNCLOSED:
            return
        if self.skipped:
            self.skipped -= 1
        elif self.closings:
            self.written.append(self.closings.pop())

    def _element(self, tag: str, given: Attributes) -> tuple[str, str]:
        match tag:
            case "input" | "link":
                return "", ""
            case "img":
                return self._picture(given), ""
            case "image":
                return self._ground(given), ""
            case "a":
                anchor = self._destination(given.get("href", ""))
                return (_opening("a", {"href": f"#{anchor}"}), "</a>") if anchor else ("", "")
        kept = {name: value for name, value in given.items() if not SITES_OWN.fullmatch(name)}
        if anchor := self._anchor(given.get("id", "")):
            kept["id"] = anchor
        return _opening(tag, kept), f"</{tag}>"

    def _anchor(self, name: str) -> str:
        return name if name in self.anchors else self.headings.get(name, "")

    def _destination(self, address: str) -> str:
        """A link to a heading of another page leads to that page: the heading may be a secret."""
        path, _, fragment = address.partition("#")
        return self.places.get(path.partition("?")[0], "") if path else self._anchor(fragment)

    def _picture(self, given: Attributes) -> str:
        css, words = given.get("class", "picture"), given.get("alt", "")
        is_face = "avatar" in css.split()
        drawing = self.album.drawing(given["src"], PORTRAIT_SIDE if is_face else PICTURE_SIDE)
        if drawing is None:
            return ""
        frame = {
            "class": css,
            "width": str(drawing.width),
            "height": str(drawing.height),
            "viewBox": f"0 0 {drawing.width} {drawing.height}",
            "preserveAspectRatio": "xMidYMid slice" if is_face else "xMidYMid meet",
            **({"role": "img", "aria-label": words} if words else {"aria-hidden": "true"}),
        }
        return f"{_opening('svg', frame)}{drawing.markup}</svg>"

    def _ground(self, given: Attributes) -> str:
        """A map's picture, or one of its tiles."""
        if (drawing := self.album.drawing(given["href"], OVERVIEW)) is None:
            return ""
        frame = {name: given[name] for name in ("x", "y", "width", "height")}
        frame |= {"viewBox": f"0 0 {drawing.width} {drawing.height}", "preserveAspectRatio": "none"}
        return f"{_opening('svg', frame)}{drawing.markup}</svg>"


def _opening(tag: str, attributes: Attributes) -> str:
    written = "".join(f' {name}="{escape(value)}"' for name, value in attributes.items())
    return f"<{tag}{written}>"
