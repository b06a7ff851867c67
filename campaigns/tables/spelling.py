"""One word, however it was typed: in any case, with or without accents, in either language."""

import re
import unicodedata
import zlib
from collections.abc import Container
from itertools import count

from django.conf import settings
from django.utils import translation
from django.utils.text import Truncator
from django_stubs_ext import StrOrPromise

from campaigns.models.rows import KEY_LENGTH


def fold(text: str) -> str:
    """The letters and digits of `text`, so that "Épée_longue " equals "epee longue"."""
    letters = unicodedata.normalize("NFKD", text).casefold()
    letters = letters.replace("œ", "oe").replace("æ", "ae")
    for accent in filter(unicodedata.combining, set(letters)):
        letters = letters.replace(accent, "")
    return " ".join(re.findall(r"[^\W_]+", letters))


def unaccented(text: str) -> str:
    """Without case, accents or ligatures: "epee" finds "Épée". `fold` drops punctuation too."""
    plain = text.casefold().replace("œ", "oe").replace("æ", "ae").replace("’", "'")
    letters = unicodedata.normalize("NFKD", plain)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def same_name(name: str) -> str:
    """What two names share when a reader could not tell their rows apart."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().replace("’", "'").split())


def spellings(words: StrOrPromise) -> set[str]:
    """A lazy translation, folded, in every language of the site."""
    found = set()
    for language, _ in settings.LANGUAGES:
        with translation.override(language):
            found.add(fold(str(words)))
    return found


def new_key(name: str, taken: Container[str | None]) -> str:
    words = re.findall(r"[a-z0-9]+", fold(name))
    stem = "_".join(words)[: KEY_LENGTH - 6].rstrip("_") or f"row_{zlib.crc32(name.encode()):x}"
    keys = (f"{stem}_{number}" if number > 1 else stem for number in count(1))
    return next(key for key in keys if key not in taken)


def excerpt(value: object) -> str:
    """Enough of a faulty value for a message to quote."""
    return Truncator("".join(c if c.isprintable() else " " for c in str(value)[:200])).chars(40)
