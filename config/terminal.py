"""What the `veillee` command says, in the language of the terminal. It needs no Django."""

import locale
import os
import sys
from functools import cache
from gettext import GNUTranslations, NullTranslations

from config.translations import COMPILED, compile_catalogues


class HostingError(Exception):
    """Something that the host has to mend, said in one line."""


def language() -> str:
    """`fr` or `en`, by the POSIX variables, or else by the system's own locale."""
    names = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    chosen = next(filter(None, names), None) or locale.getlocale()[0] or ""
    return "fr" if chosen.lower().startswith("fr") else "en"


@cache
def _french() -> NullTranslations:
    compile_catalogues()
    with COMPILED.open("rb") as file:
        return GNUTranslations(file)


def gettext(message: str) -> str:
    return _french().gettext(message) if language() == "fr" else message


def say(*lines: str) -> None:
    print(*lines, sep="\n", flush=True)


def warn(line: str) -> None:
    print(line, file=sys.stderr, flush=True)


def first_line(error: BaseException) -> str:
    return str(getattr(error, "strerror", None) or error).strip().partition("\n")[0]
