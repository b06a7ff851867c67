"""Text that may hold `[[links]]` to the notebook."""

from django import template
from django.template.defaultfilters import linebreaksbr
from django.utils.safestring import SafeString

from campaigns.safe_markdown import to_html
from sessions.frame.entry_links import marked, resolved
from sessions.frame.journal.board import Board

register = template.Library()


@register.filter
def with_links(text: str, longest: int = 0) -> SafeString:
    """Plain text, in an entry."""

    def draw(words: str) -> str:
        if longest and len(words) > longest:
            words = words[:longest].rsplit(maxsplit=1)[0] + "…"
        return linebreaksbr(words)

    return marked(text, draw)


@register.filter
def markdown_with_links(text: str) -> SafeString:
    """Markdown, in an entry."""
    return marked(text, to_html)


@register.simple_tag
def linked(text: str, board: Board) -> SafeString:
    """Plain text, in a fragment that is drawn for one reader."""
    return resolved(with_links(text), text, board)
