"""The properties at the top of a note, each read apart so that a broken one spoils no other."""

import re
from dataclasses import dataclass, field

import yaml

from campaigns.tables.spelling import fold

CLOSED = re.compile(r"\A\s*---[ \t]*\n(.*?)^(?:---|\.\.\.)[ \t]*$\n?", re.S | re.M)
UNCLOSED = re.compile(r"\A\s*---[ \t]*\n((?=[^\n:]{1,40}:)(?:[^\n]+\n?)+)")
# A property begins at the margin, where the items of its list may stand too.
NEXT_PROPERTY = re.compile(r"\n(?=[^\s-])")
KEY = re.compile(r"([^\n:]{1,40}):")
TYPED = re.compile(
    r"""((?<!\w)(?:"(?:[^"\\\n]|\\.)*"|'(?:[^'\n]|'')*'))"""  # Quoted, and so left alone.
    r"""|(!?\[\[[^\[\]\n"\\]+\]\])"""
    r"|(?<![^\s\[,])#(?=\w)"
)
LONGEST_PROPERTY = 4_000
SPELLINGS = {
    "title": "title, titre",
    "aliases": "aliases, alias, aka, other names, autres noms, autre nom, surnom, surnoms",
    "tags": "tags, tag, keywords, etiquettes, etiquette, mots cles, mot cle, mots clefs",
    "kind": "kind, type, category, categorie, genre, sorte, nature, note type, notetype",
    "parent": "parent",
    "pinned": "pinned, epingle, epinglee",
    "pictures": "pictures, picture, images, image, cover, banner, portrait, illustration",
    "veillee": "veillee",
}
MEANINGS = {word: name for name, words in SPELLINGS.items() for word in words.split(", ")}
# What the notebook has no place for stays in the page, as a secret.
KEPT = re.compile(r"\A> \[!secret\]-\n> ```yaml\n((?:>.*\n)*?)> ```(?:\n\n|\n?\Z)")


@dataclass
class Property:
    lines: str
    meaning: str = ""
    """Empty for one that is not understood."""
    values: list[str] = field(default_factory=list)
    listed: bool = False
    broken: bool = False


def split(text: str) -> tuple[str, str]:
    """A note's front matter, and the rest of it."""
    found = CLOSED.match(text) or UNCLOSED.match(text)
    return (found[1], text[found.end() :]) if found else ("", text)


def read(front: str) -> list[Property]:
    entries = (lines.rstrip() for lines in NEXT_PROPERTY.split(front))
    return [_read(lines) for lines in entries if lines]


def _read(lines: str) -> Property:
    key = KEY.match(lines)
    if not key:
        return Property(lines, broken=not lines.startswith("#"))
    meaning = MEANINGS.get(fold(key[1]))
    if not meaning or len(lines) > LONGEST_PROPERTY:
        return Property(lines)
    try:
        # Nodes, not values: "no" and "1984" are names here, and an anchor is never expanded.
        node = yaml.compose(_as_meant(lines[key.end() :]), yaml.SafeLoader)
    except (yaml.YAMLError, RecursionError, ValueError):
        return Property(lines, broken=True)
    listed = isinstance(node, yaml.SequenceNode)
    items = [] if node is None else node.value if listed else [node]
    if not all(isinstance(item, yaml.ScalarNode) for item in items):
        return Property(lines)
    values = (_printable(item.value) for item in items if not item.tag.endswith(":null"))
    return Property(lines, meaning, [value for value in values if value], listed)


def _as_meant(value: str) -> str:
    """People type `#tag` and `[[Link]]`, in which YAML would see a comment and two lists."""
    value = value.replace("\t", "  ").lstrip("\xa0")
    return TYPED.sub(lambda found: found[1] or (f'"{found[2]}"' if found[2] else ""), value)


def _printable(value: str) -> str:
    """YAML's escapes can spell what no database stores."""
    return re.sub(r"[\x00-\x20\x7f\ud800-\udfff]+", " ", value).strip()


def keep(properties: list[Property], body: str) -> str:
    """At the top, where no unclosed block of the note can swallow them."""
    if not properties:
        return body
    lines = [line for one in properties for line in one.lines.split("\n")]
    quoted = (f"> {line}".rstrip() for line in ("[!secret]-", "```yaml", *lines, "```"))
    return "\n".join([*quoted, "", body]).rstrip()


def join(properties: dict[str, str | bool | list[str]], heading: str, text: str) -> str:
    """A note's file. The properties that `keep` put in its text go back among the others."""
    lines = yaml.safe_dump(properties, allow_unicode=True, sort_keys=False, width=LONGEST_PROPERTY)
    if kept := KEPT.match(text):
        theirs = re.sub(r"^> ?", "", kept[1], flags=re.M)
        if _is_apart(theirs):
            lines, text = lines + theirs, text[kept.end() :]
    return f"---\n{lines}---\n{heading}{text}\n"


def _is_apart(lines: str) -> bool:
    """Whether Obsidian can read them beside ours, and an import will keep them again."""
    keys = [KEY.match(one.lines) for one in read(lines)]
    if CLOSED.match(f"---\n{lines}") or not all(
        key and fold(key[1]) not in MEANINGS for key in keys
    ):
        return False
    try:
        return isinstance(yaml.compose(lines, yaml.SafeLoader), yaml.MappingNode)
    except (yaml.YAMLError, RecursionError, ValueError):
        return False
