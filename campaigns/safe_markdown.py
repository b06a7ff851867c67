"""Markdown, as people type it in notes, turned into HTML that is safe to show."""

import nh3
from django.utils.safestring import SafeString, mark_safe
from markdown_it import MarkdownIt

# No images: one from another site would tell that site who reads the note, and when.
_markdown = MarkdownIt("js-default", {"breaks": True, "maxNesting": 20}).disable("image")
_cleaner = nh3.Cleaner(
    tags={
        *("p", "br", "hr", "em", "strong", "s", "a", "code", "pre", "blockquote", "ul", "ol", "li"),
        *("h2", "h3", "h4", "h5", "h6", "table", "thead", "tbody", "tr", "th", "td"),
    },
    attributes={"a": {"href", "title"}, "ol": {"start"}},
    url_schemes={"http", "https", "mailto"},
    link_rel="noopener noreferrer nofollow",
)


def to_html(text: str, *, top: int = 3) -> SafeString:
    """Typed HTML stays text, and headings start at the level `top`, below the page's own."""
    tokens = _markdown.parse(text)
    for token in tokens:
        if token.type in {"heading_open", "heading_close"}:
            token.tag = f"h{min(int(token.tag[1]) + top - 1, 6)}"
    return mark_safe(_cleaner.clean(_markdown.renderer.render(tokens, _markdown.options, {})))
