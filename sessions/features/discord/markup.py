"""Discord's markup: ours is obeyed, and what people typed is not."""

import re
from collections.abc import Sequence
from datetime import datetime

from django.conf import settings

LONGEST = 2000
LONGEST_HEADING = 400
ELLIPSIS = "…"

MARKS = re.compile(r"[\\*_~|`<>#\[\]:+-]|(?<=\d)\.(?=\s)")
# No backslash stops a mention, a bare link or an invitation: a space of no width does.
JOINTS = re.compile(r"@|:(?=/)|\.(?=[^\W\d_])")
UNSEEN = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def length(content: str) -> int:
    """In UTF-16 units, the longer of the two ways in which a limit may be counted."""
    return len(content.encode("utf-16-le")) // 2


def _escaped(text: str) -> str:
    return MARKS.sub(r"\\\g<0>", JOINTS.sub("\\g<0>\u200b", text))


def plain(text: str, room: int = LONGEST) -> str:
    """`text` as Discord shows it letter for letter, cut after a word if it lacks room."""
    text = UNSEEN.sub("", text).strip()
    if len(text) <= room and length(whole := _escaped(text)) <= room:
        return whole
    text = text[:room]
    while text and (excess := length(_escaped(text)) + len(ELLIPSIS) - room) > 0:
        text = text[: -max(1, excess // 3)]
    words, _, last = text.rpartition(" ")
    return _escaped(words if words and len(last) < 30 else text) + ELLIPSIS


def line(text: str, room: int = LONGEST_HEADING) -> str:
    return plain(" ".join(text.split()), room)


def bold(markup: str) -> str:
    return f"**{markup}**"


def struck(markup: str) -> str:
    return f"~~{markup}~~"


def small(markup: str) -> str:
    return f"-# {markup}" if markup else ""


def moment(when: datetime) -> str:
    """Discord writes it in each reader's own time zone and language."""
    seconds = int(when.timestamp())
    return f"<t:{seconds}:F> (<t:{seconds}:R>)"


def link(path: str) -> str:
    """Only a site with a public address has one worth giving."""
    return f"<{settings.VEILLEE_LINK_ORIGIN}{path}>" if settings.VEILLEE_HTTPS else ""


def lines(parts: Sequence[str]) -> str:
    return "\n".join(filter(None, parts))


def article(heading: str, text: str, path: str, room: int = LONGEST) -> str:
    """A heading in our markup, as much of the typed text as fits, and where to read it all."""
    more = small(link(path))
    return lines([heading, plain(text, room - length(heading) - length(more) - 2), more])
