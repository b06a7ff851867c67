"""Markdown, as people type it in notes, turned into HTML that is safe to show."""

import re
from collections.abc import Sequence

import nh3
from django.utils.safestring import SafeString, mark_safe
from markdown_it import MarkdownIt
from markdown_it.common.utils import escapeHtml
from markdown_it.token import Token

_HIGHLIGHT = re.compile(r"(?<![\w=])==(?! )([^=]+)(?<! )==(?!=)")
_TASK = re.compile(r"(<li>\s*(?:<p>)?)\[([ xX])\] ")

# No images: one from another site would tell that site who reads the note, and when.
_markdown = MarkdownIt("js-default", {"breaks": True, "maxNesting": 20}).disable("image")
_cleaner = nh3.Cleaner(
    tags={
        *("p", "br", "hr", "em", "strong", "s", "a", "code", "pre", "blockquote", "ul", "ol", "li"),
        *("h2", "h3", "h4", "h5", "h6", "table", "thead", "tbody", "tr", "th", "td"),
        "mark",
    },
    attributes={"a": {"href", "title"}, "ol": {"start"}},
    url_schemes={"http", "https", "mailto"},
    link_rel="noopener noreferrer nofollow",
)


def _text(renderer: object, tokens: Sequence[Token], at: int, *_: object) -> str:
    return _HIGHLIGHT.sub(r"<mark>\1</mark>", escapeHtml(tokens[at].content))


_markdown.add_render_rule("text", _text)


def _box(task: re.Match[str]) -> str:
    return task[1] + ("☐ " if task[2] == " " else "☑ ")


def to_html(text: str, *, top: int = 3) -> SafeString:
    """Typed HTML stays text, and headings start at the level `top`, below the page's own."""
    tokens = _markdown.parse(text)
    for token in tokens:
        if token.type in {"heading_open", "heading_close"}:
            token.tag = f"h{min(int(token.tag[1]) + top - 1, 6)}"
    html = _markdown.renderer.render(tokens, _markdown.options, {})
    return mark_safe(_cleaner.clean(_TASK.sub(_box, html)))
