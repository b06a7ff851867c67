"""Reading CSV files and pasted rows, whatever their encoding and separator."""

import codecs
import csv
import io
import re
from collections.abc import Iterator

from django.utils.translation import gettext as _

from campaigns.refusals import Refusal
from campaigns.tables.files.grids import Grid, grid_of, not_a_table

SEPARATORS = "\t;,|"
MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# What Excel calls "CSV (Macintosh)" and "CSV (MS-DOS)", and how their accents look in Windows-1252.
OTHER_ENCODINGS = ("mac_roman", "cp850")
MISREAD_ACCENT = re.compile("[Ž‚ƒŠˆ‰‡\ufffd]")
FRENCH_LETTER = re.compile(r"[âçéèêëîïôùûœ]|à\b|\b[ÀÉ]")
UTF8_LETTER = re.compile(rb"\xc3[\x80-\xbf]|\xe2\x80[\x90-\xa6]")


def decode(data: bytes) -> str:
    try:
        text = data.decode(_unicode_form(data))
    except UnicodeDecodeError:
        text = _decode_legacy(data)
    text = text.rstrip("\x00\x1a")
    if "\x00" in text:
        raise not_a_table()
    return text


def _unicode_form(data: bytes) -> str:
    for mark, encoding in MARKS:
        if data.startswith(mark):
            return encoding
    start = data[:200].rstrip(b"\0")
    if start.count(0) > len(start) // 4:
        return "utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be"
    return "utf-8"


def _decode_legacy(data: bytes) -> str:
    """Windows-1252, unless that garbles the accents. What is UTF-8 in a mixed file stays so."""
    if data.startswith(codecs.BOM_UTF8) or UTF8_LETTER.search(data):
        mixed = data.decode("utf-8", "surrogateescape")
        return mixed.translate(
            {0xDC00 + b: bytes([b]).decode("cp1252", "replace") for b in range(128, 256)}
        )
    readings = [data.decode("cp1252", "replace")]
    if MISREAD_ACCENT.search(readings[0]):
        readings += [data.decode(encoding) for encoding in OTHER_ENCODINGS]
    return max(readings, key=lambda text: len(FRENCH_LETTER.findall(text)))


def grids_of_text(text: str) -> list[Grid]:
    """One grid for each separator: the header tells which is right."""
    text = text.replace("\ufeff", "")
    return [grid_of(_records(text, separator)) for separator in SEPARATORS]


def _records(text: str, separator: str) -> Iterator[list[str]]:
    bare = separator == "\t" and _has_bare_quotes(text)
    reader = csv.reader(
        io.StringIO(text, newline=""),
        delimiter=separator,
        quoting=csv.QUOTE_NONE if bare else csv.QUOTE_MINIMAL,
        strict=True,
        skipinitialspace=True,
    )
    done = 0
    try:
        for record in reader:
            yield record
            done += 1
    except csv.Error:
        message = _(
            "Row %(row)s has a quotation mark that is misplaced or never closed, or a "
            "cell that is far too long."
        )
        raise Refusal(message % {"row": done + 1}) from None


def _has_bare_quotes(text: str) -> bool:
    """A spreadsheet copies `"Big" swarm` as it stands, unless the cell holds a line break."""
    even = len({line.count("\t") for line in text.splitlines() if line}) == 1
    return even and bool(re.search(r'(?:^|\t)"[^"\t\n]*"[^"\t\r\n]', text, re.M))
