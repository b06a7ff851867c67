"""Text that a spreadsheet never runs as a formula, and that comes back unchanged."""

import re

# Apostrophes already in front are matched too, or undoing the escape would eat one of them.
# A "#" would read as a comment or an error value, and a lone dash as an empty cell.
RISKY = re.compile(r"'*(?:[\t\r\n]|[‐‑‒–—−][-‐‑‒–—−]{0,2}$|\s*[=+\-@#＝＋－＠])")


def escape_cell(text: str) -> str:
    return f"'{text}" if RISKY.match(text) else text


def unescape_cell(text: str) -> str:
    return text[1:] if text.startswith("'") and RISKY.match(text) else text
