"""Numbers as people and spreadsheets write them: 0,5 and 1/2, ½ and 50 %, −1 and 1 000."""

import re
import unicodedata
from fractions import Fraction

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from campaigns.tables.spelling import excerpt, fold

FINEST = 1000
"""The largest denominator that a table holds."""

SIGNS = str.maketrans({"−": "-", "–": "-", "‐": "-", "⁄": "/", "’": "'"})
DECIMAL = re.compile(r"[+-]?(\d{1,18}([.,]\d{0,20})?|[.,]\d{1,20})(e[+-]?\d{1,2})?", re.A | re.I)
FRACTION = re.compile(r"(?:(\d{1,6}) )?(\d{1,6}) ?/ ?([1-9]\d{0,5})", re.A)
SPACED_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}([ ']\d{3})+([.,]\d+)?", re.A)
MAYBE_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}", re.A)
DATE = re.compile(r"\d{1,4}([-/.])\d{1,2}\1\d{1,4}([ T].*)?|0\d/\d\d?|\d\d?/(0\d|20\d\d)", re.A)
MONTH = "(jan|fe[bv]|mar|a[pv]r|ma[iy]|jun|jul|jui|aug|aou|sep|oct|nov|dec)[a-z]*"
WORDED_DATE = re.compile(rf"\d\d? ?{MONTH}( \d+)?|{MONTH} ?\d+( \d+)?")
SHORT_MONTH = (
    "janv?|f[eé][bv]r?|mars?|a[pv]r|ma[iy]|ju[nl]|jui[nl]|aug|ao[uû]t|sept?|oct|nov|d[eé]c"
)
SPREADSHEET_DATE = re.compile(
    rf"\d{{1,4}}([-/.])\d\d?\1\d{{2,4}}( [\d:]+)?|\d\d?-({SHORT_MONTH})\.?(-\d+)?"
    rf"|({SHORT_MONTH})\.?-\d\d",
    re.I,
)
TRIMMINGS = re.compile(r"^(?:about|approx\.?|environ|env\.|[~≈]) ?|^[€$£] ?| ?[€$£]$", re.I)
ACCOUNTS_MINUS = re.compile(r"\((\d[\d.,]*)\)|(\d[\d.,]*)-", re.A)
DAY_NUMBERS = range(36_526, 73_051)
"""How spreadsheets count the days from 2000 to 2099."""


def looks_like_a_date(cell: str) -> bool:
    text = cell.strip()
    is_day_number = re.fullmatch(r"\d{5}", text, re.A) and int(text) in DAY_NUMBERS
    return bool(DATE.fullmatch(text) or WORDED_DATE.fullmatch(fold(text)) or is_day_number)


def became_a_date(text: str) -> bool:
    """Stricter than `looks_like_a_date`, for words: "14 juillet" and "Marais 2" are names."""
    return bool(SPREADSHEET_DATE.fullmatch(text))


def read_number(cell: str, *, highest: int) -> Fraction:
    """`highest` settles "1,000": it is one where a thousand is too much, and otherwise unclear."""
    text = TRIMMINGS.sub("", _plain(cell))
    if negative := ACCOUNTS_MINUS.fullmatch(text):
        text = f"-{negative[1] or negative[2]}"
    if parts := FRACTION.fullmatch(text):
        return int(parts[1] or 0) + Fraction(int(parts[2]), int(parts[3]))
    if SPACED_THOUSANDS.fullmatch(text):
        text = re.sub("[ ']", "", text)
    if MAYBE_THOUSANDS.fullmatch(text) and abs(int(re.sub("[.,]", "", text))) <= highest:
        message = _("“%(value)s” can be read in two ways. Write it with no comma or point.")
        raise ValidationError(message % {"value": excerpt(cell)})
    if not DECIMAL.fullmatch(text):
        raise ValidationError(_("“%(value)s” is not a number.") % {"value": excerpt(cell)})
    return Fraction(text.replace(",", "."))


def read_ratio(cell: str, *, highest: int) -> Fraction:
    """A fraction, a decimal or a percentage. A rounded 0.33 stands for the 1/3 that it was."""
    text = cell.strip().strip("x×X").strip()
    scale = 100 if text.endswith(("%", "％")) else 1
    text = text[:-1] if scale == 100 else text
    exact = read_number(text or cell, highest=highest) / scale
    decimals = re.fullmatch(r"[^/.,]*(?:[.,](\d+))?\s*", text)
    places = len(decimals[1] or "") + (2 if scale == 100 else 0) if decimals else 0
    if places in (2, 3):
        third, sixth = (Fraction(round(exact * parts), parts) for parts in (3, 6))
        if round(sixth, places) == exact:
            return sixth
        if 0 < third - exact < Fraction(1, 10**places) and third.denominator == 3:
            return third
    for denominator, tolerance in ((FINEST, 1e-9), (12, 1e-4)):
        if abs((simple := exact.limit_denominator(denominator)) - exact) < tolerance:
            return simple
    return exact


def _plain(cell: str) -> str:
    # A space keeps "1½" from becoming 11/2.
    spaced = re.sub("([¼-¾⅐-⅞])", r" \1", cell)
    if re.search("[²³¹⁰-₉]", spaced):
        return spaced
    text = " ".join(unicodedata.normalize("NFKC", spaced).translate(SIGNS).split())
    return re.sub(r"^'?([+-]?) ?", r"\1", text)
