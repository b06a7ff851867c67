"""Load templates without their layout, so that indenting one sends no byte and fills no element.

A line break counts as a space, as in HTML, except just inside an element, a block or a partial,
and after a line that holds only a tag such as `{% if %}`.
"""

import re

from django.template import Origin
from django.template.loaders import filesystem

INDENTATION = re.compile(r"\n[ \n]+")
LONE_TAG = re.compile(
    r"""^(
        \{%\ (?:(?:end)?(?:if|for|with)|elif|else|empty|load|block|partialdef)\ (?:(?!%\}).)*%\}
        | \{%\ (?:(?!%\}).)*\ as\ \w+\ %\}
        | \{\#(?:(?!\#\}).)*\#\}
    )\n""",
    re.MULTILINE | re.VERBOSE,
)
OPENING_TAG = re.compile(r"(<(\w+)(?:\{%.*?%\}|[^>])*>)(\n?)")
BEFORE_CLOSING = re.compile(r"\n(?=</|\{% end(?:block|partialdef) )")
EMPTY_INLINE_ELEMENTS = {"img", "input"}


def _on_one_line(opening: re.Match[str]) -> str:
    tag, name, line_break = opening.groups()
    return tag.replace("\n", " ") + (line_break if name in EMPTY_INLINE_ELEMENTS else "")


def without_layout(source: str) -> str:
    source = INDENTATION.sub("\n", source)
    source = LONE_TAG.sub(r"\1", source)
    source = OPENING_TAG.sub(_on_one_line, source)
    return BEFORE_CLOSING.sub("", source).replace("\n", " ")


class Loader(filesystem.Loader):
    def get_contents(self, origin: Origin) -> str:
        return without_layout(super().get_contents(origin))
