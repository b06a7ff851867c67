"""From the bytes of a text file to its text."""

import re
from math import inf

from charset_normalizer import CharsetMatch, from_bytes

from campaigns.tables.files.grids import not_a_table

# Excel calls the last three "CSV", "CSV (Macintosh)" and "CSV (MS-DOS)".
ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "mac_roman", "cp850"]
UNUSUAL = re.compile("[^\t\n\r -~\xa0«»°½¼¾×ÀÂÇÉÈÊÎÔß-ïñ-öø-üŒœ‘’“”–—…•€]")
UTF8_LETTER = re.compile(rb"\xc3[\x80-\xbf]|\xe2\x80[\x90-\xa6]")
WINDOWS_LETTERS = {0xDC00 + b: bytes([b]).decode("cp1252", "replace") for b in range(128, 256)}
PADDING = re.compile(r"[\x00\x1a\ufeff]|\x1b\[[0-9;]*m")
"""Fillers and a terminal's colours, which a reader does not see."""
BINARY = re.compile(r"\A(%PDF|\{\\rtf)|([\x01-\x08\x0e-\x19].{0,50}){3}", re.S)


def decode(data: bytes) -> str:
    matches = from_bytes(data, cp_isolation=ENCODINGS, threshold=inf, preemptive_behaviour=False)
    best = min((one for match in matches for one in (match, *match.submatch)), key=_unlikeliness)
    text = str(best)
    if not best.encoding.startswith("utf") and UTF8_LETTER.search(data):
        # Rows were added in Windows to a file in UTF-8, so that no one encoding reads it.
        text = data.decode("utf-8", "surrogateescape").translate(WINDOWS_LETTERS)
    if BINARY.search(text):
        raise not_a_table()
    return PADDING.sub("", text)


def _unlikeliness(reading: CharsetMatch) -> tuple[bool, int]:
    """A few short rows leave the library undecided. Ours are in French or in English."""
    text = str(reading)[:100_000]
    is_sure = reading.bom or (reading.encoding == "utf_8" and text.count("\0") * 4 < len(text))
    return not is_sure, len(UNUSUAL.findall(text)) * len(reading.raw) // max(len(str(reading)), 1)
