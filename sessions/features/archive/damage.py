"""Says where an uploaded file is damaged."""

import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager

import msgspec
from django.core.exceptions import ValidationError
from django.db import DataError, IntegrityError
from django.urls import NoReverseMatch
from django.utils.translation import gettext

from campaigns.refusals import Refusal
from rules import RuleError

# msgspec tells where it stopped only in its messages.
MISSING = re.compile(r"missing required field `(\w+)`")
# What zipfile, the decoders, an unknown id, a template or the database raise on a damaged file.
DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    msgspec.MsgspecError,
    RuleError,
    ValidationError,
    DataError,
    IntegrityError,
    AttributeError,
    EOFError,
    LookupError,
    NoReverseMatch,
    NotImplementedError,
    ArithmeticError,
    RecursionError,
    TypeError,
    ValueError,
)


def damaged(place: str) -> Refusal:
    message = gettext("This file is damaged, at: %(place)s. Nothing was imported.")
    return Refusal(message % {"place": place})


class Malformed(ValueError):
    """JSON of several lines, spoilt at one of them."""

    def __init__(self, line: int) -> None:
        self.line = line


def line_of(place: str, line: int) -> str:
    return gettext("%(file)s, line %(line)s") % {"file": place, "line": line}


@contextmanager
def at(place: str) -> Iterator[None]:
    """Blame `place` for whatever cannot be read in this block."""
    try:
        yield
    except msgspec.ValidationError as error:
        fault, _, within = str(error).partition(" - at ")
        path = ".".join([within.strip("`$"), *MISSING.findall(fault)]).strip(".")
        raise damaged(f"{place} ({path})" if path else place) from error
    except Malformed as error:
        raise damaged(line_of(place, error.line)) from error
    except DAMAGE as error:
        raise damaged(place) from error
