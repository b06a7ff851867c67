"""Everything that changes a Fukai sheet without a check."""

from sessions.registry import add_stylesheet

add_stylesheet(__name__, "css/fukai.css")
