"""Carries the site's own HTML through Markdown and its cleaning, which would refuse it."""

import re
import secrets
from dataclasses import dataclass

from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe

_TAG = re.compile(r"""(<(?:[^>"]|"[^"]*")*>)""")
_PARAGRAPH = re.compile(r"<p>(.*?)</p>", re.DOTALL)
_BOXED = re.compile(r"<blockquote>(\s*<p>)<!--box ([\w -]+)-->")
_LITERAL = re.compile(r"<(/?)(?:a|code)[ >]")


@dataclass(frozen=True)
class StandIn:
    html: str = ""
    text: str = ""
    """What it is where HTML has no place: in code, or inside a link."""
    opens: str = ""
    """The id of a passage whose words start here, and take the classes `css`."""
    closes: str = ""
    css: str = ""


class StandIns:
    """Each is a word that nobody can guess, between punctuation, so that emphasis still works."""

    def __init__(self) -> None:
        self.key = secrets.token_hex(6)
        self.pattern = re.compile(rf"(?:⸢|%E2%B8%A2){self.key}x(\d+)(?:⸣|%E2%B8%A3)")
        self.kept: list[StandIn] = []

    def add(self, stand_in: StandIn) -> str:
        self.kept.append(stand_in)
        return f"⸢{self.key}x{len(self.kept) - 1}⸣"

    def text_of(self, text: str) -> str:
        return self.pattern.sub(lambda found: self.text_of(self.kept[int(found[1])].text), text)

    def put_into(self, html: str) -> SafeString:
        parts: list[str] = []
        within: dict[str, str] = {}
        literal = 0
        for rank, part in enumerate(_TAG.split(html) if self.kept else [html]):
            if rank % 2:
                if tag := _LITERAL.match(part):
                    literal += -1 if tag[1] else 1
                parts.append(self.pattern.sub("", part))
            else:
                parts += self._text(part, within, literal=literal > 0)
        whole = _BOXED.sub(r'<blockquote class="\2">\1', "".join(parts))
        return mark_safe(_PARAGRAPH.sub(_paragraph, re.sub("<!--box [^>]*>", "", whole)))

    def _text(self, text: str, within: dict[str, str], *, literal: bool) -> list[str]:
        parts = []
        for rank, piece in enumerate(self.pattern.split(text)):
            if rank % 2:
                one = self.kept[int(piece)]
                if one.opens or one.closes:
                    within.pop(one.closes, None)
                    within.update({one.opens: one.css} if one.opens else {})
                    parts.append(one.html)
                    continue
                piece = escape(self.text_of(one.text)) if literal else one.html
            css = next(reversed(within.values()), "") if piece.strip() else ""
            parts.append(f'<span class="{css}">{piece}</span>' if css else piece)
        return parts


def _paragraph(found: re.Match[str]) -> str:
    """A form or a menu would end a paragraph there and then."""
    holds_blocks = "<form" in found[1] or "<details" in found[1]
    return f'<div class="paragraph">{found[1]}</div>' if holds_blocks else found[0]
