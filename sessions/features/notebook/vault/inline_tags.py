"""The `#tags` that a note carries in its text, as Obsidian reads them."""

import re

from campaigns import limits
from sessions.passages.cutting import cut
from sessions.passages.removing import without

TAG = re.compile(rf"(?<!\S)#([\w/-]{{1,{limits.NAME}}})(?![\w/-])")
# Code, links and HTML, where a # means something else.
NOT_PROSE = re.compile(
    r"^[ \t>]*(```|~~~)(?s:.*?)(?:^[ \t>]*\1|\Z)|`[^`\n]+`|\[\[[^\[\]\n]+\]\]|<[^<>\n]+>", re.M
)


def inline_tags(text: str) -> list[str]:
    """None from a secret passage: whoever reads a page gets its tags."""
    if not TAG.search(text):
        return []
    open_text = without(text, [(one.start, one.end) for one in cut(text)]).text
    found = (tag.strip("/-") for tag in TAG.findall(NOT_PROSE.sub("_", open_text)))
    return [tag for tag in dict.fromkeys(found) if any(map(str.isalpha, tag))]
