"""The book's stylesheet and its game's look, with nothing left to fetch."""

import re
from base64 import b64encode
from functools import cache
from pathlib import Path

from django.contrib.staticfiles import finders
from django.utils.safestring import SafeString, mark_safe

from campaigns.games import GAMES
from campaigns.values import checked

DRAWING = re.compile(r'url\("([^"]+\.svg)"\)')


@cache
def style_of(game: str) -> SafeString:
    """On the site, a look is for the screen alone. The book keeps it on paper."""
    look = _embedded(GAMES[game].look) if GAMES[game].look else ""
    look = look.replace("@media screen", "@media all")
    own = _embedded("css/book.css") + _embedded("css/book-print.css")
    return mark_safe(f"<style>\n@layer defaults, look;\n@layer look {{\n{look}}}\n{own}</style>")


def _embedded(name: str) -> str:
    sheet = Path(checked(finders.find(name), str))

    def drawing(found: re.Match[str]) -> str:
        data = b64encode((sheet.parent / found[1]).read_bytes()).decode()
        return f'url("data:image/svg+xml;base64,{data}")'

    return DRAWING.sub(drawing, sheet.read_text(encoding="utf-8"))
