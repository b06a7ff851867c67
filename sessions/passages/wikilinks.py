"""The syntax of `[[Title#Heading|words]]` and `![[picture]]`."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from campaigns.tables.spelling import fold, same_name
from sessions.passages.long_texts import remembered

LINK = re.compile(r"(!?)\[\[([^\[\]\n]{1,600})\]\]")
_BAR = re.compile(r"\\?\|")
"""In a table it is written with a backslash."""
_HEADING = re.compile(r"(?<! )#|#(?!\d)")
"""But `Room #3` is a title."""
_SIGNS = re.compile(rf"[\[\]|]|{_HEADING.pattern}")


@dataclass(frozen=True)
class WikiLink:
    target: str
    heading: str = ""
    label: str = ""
    embed: bool = False
    raw: str = ""
    """As it was typed."""

    @property
    def words(self) -> str:
        """All that a reader is told of a link that leads them nowhere."""
        return self.label or " › ".join(filter(None, (self.target, self.heading)))

    def written(self) -> str:
        heading = self.heading and f"#{self.heading}"
        bar = "\\|" if "\\|" in self.raw else "|"
        return f"{'!' * self.embed}[[{self.target}{heading}{self.label and bar + self.label}]]"


def read(match: re.Match[str]) -> WikiLink:
    address, *label = _BAR.split(match[2], maxsplit=1)
    target, *rest = _HEADING.split(address, maxsplit=1)
    heading = "".join(rest)
    words = "".join(label).strip()
    return WikiLink(target.strip(), heading.strip(), words, bool(match[1]), match[0])


def links_in(text: str) -> list[WikiLink]:
    return [read(match) for match in LINK.finditer(text)]


def rewrite(text: str, written: Callable[[WikiLink], str]) -> str:
    return LINK.sub(lambda match: written(read(match)), text)


def as_target(name: str) -> str:
    """Without the signs that would end a link or part it. `name_key` does not count them."""
    return " ".join(_SIGNS.sub(" ", name).split())


def name_key(name: str) -> str:
    """What two spellings of a page's name share, whatever their accents and case."""
    return fold(name) or same_name(name)


def keys_for(target: str) -> list[str]:
    """The names that a link may mean: itself, and the last part of `Folder/Note.md`."""
    last = target.rpartition("/")[2].removesuffix(".md")
    return list(dict.fromkeys(key for key in map(name_key, (target, last)) if key))


@remembered
def plain_words(text: str) -> str:
    """A source as one line to search and quote: no target of a link, and little Markdown."""
    text = rewrite(text, lambda link: "" if link.embed else link.words)
    text = re.sub(r"!?\[([^\[\]\n]*)\]\([^()\s]*\)|\[![\w-]+\][+-]?", r"\1", text)
    text = re.sub(
        r"(?m)^[ \t>]*(?:(?:[-*+]|#{1,6}) )?|[*`]+|~~|==|:?-{3,}:?|\b_+|(?<!_)_+\b", "", text
    )
    return " ".join(text.replace("|", " ").split())
