"""Compile and check the French catalogues with Babel, so that nobody needs gettext.

Each area of the site has its own `locale/fr/<area>.po`; they compile into one `django.mo`.
"""

import io
import os
import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.extract import DEFAULT_KEYWORDS, extract
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

FRENCH = Path(__file__).resolve().parent / "locale" / "fr"
COMPILED = FRENCH / "LC_MESSAGES" / "django.mo"
SOURCES = ("config", "campaigns", "characters", "sessions", "templates")
KEYWORDS = {
    **DEFAULT_KEYWORDS,
    "gettext_lazy": None,
    "gettext_noop": None,
    "ngettext_lazy": (1, 2),
    "pgettext_lazy": ((1, "c"), 2),
    "npgettext_lazy": ((1, "c"), 2, 3),
}

# Left to itself, Babel gives French a third plural form, for millions.
HEADER = rb"""msgid ""
msgstr "Content-Type: text/plain; charset=utf-8\nPlural-Forms: nplurals=2; plural=(n > 1);\n"

"""

Key = tuple[str | None, str]


def _read(entries: bytes) -> Catalog:
    return read_po(io.BytesIO(HEADER + entries), locale="fr", abort_invalid=True)


def catalogued() -> Iterator[tuple[Path, Message]]:
    for path in sorted(FRENCH.glob("*.po")):
        messages = _read(path.read_bytes())
        yield from ((path, message) for message in messages if message.id)


def compile_catalogues() -> None:
    """Write `django.mo`, unless it is newer than every catalogue."""
    newest = max((path.stat().st_mtime for path in FRENCH.glob("*.po")), default=0)
    if COMPILED.exists() and COMPILED.stat().st_mtime >= newest:
        return
    merged = _read(b"")
    for _, message in catalogued():
        merged[message.id] = message
    COMPILED.parent.mkdir(exist_ok=True)
    partial = COMPILED.with_suffix(f".{os.getpid()}")
    with partial.open("wb") as file:
        write_mo(file, merged)
    partial.replace(COMPILED)


def used(root: Path) -> dict[Key, Path]:
    """Every message in the source, with one file that uses it."""
    from django.utils.translation import templatize

    found = {}
    for path in (p for folder in SOURCES for p in sorted((root / folder).rglob("*"))):
        if path.suffix not in {".py", ".html", ".md", ".svg", ".txt"}:
            continue
        text = path.read_text(encoding="utf-8")
        if path.suffix != ".py":
            lines = templatize(text, origin=str(path)).splitlines()
            text = "\n".join(line.strip() for line in lines)
        for _, words, _, context in extract("python", io.BytesIO(text.encode()), KEYWORDS):
            found[context, words if isinstance(words, str) else words[0]] = path.relative_to(root)
    return found


def faults(root: Path) -> Iterator[str]:
    """Messages that are missing, empty, unused, broken, or translated in two ways."""
    wanted = used(root)
    known: dict[Key, Message] = {}
    for path, message in catalogued():
        key = message.context, message.id if isinstance(message.id, str) else message.id[0]
        forms = message.string if message.pluralizable else [message.string]
        if not forms or not all(forms) or message.fuzzy:
            yield f"{path.name}: not translated: {key[1]!r}"
        if key not in wanted:
            yield f"{path.name}: unused: {key[1]!r}"
        if known.setdefault(key, message).string != message.string:
            yield f"{path.name}: {key[1]!r} is {known[key].string!r} elsewhere"
        yield from (f"{path.name}: {key[1]!r}: {error}" for error in message.check())
    for (context, words), path in wanted.items():
        if (context, words) not in known:
            yield f"{path}: missing: {words!r}" + (f" (context {context})" if context else "")


if __name__ == "__main__":
    import django
    from django.conf import settings

    settings.configure()
    django.setup()
    compile_catalogues()
    report = list(faults(FRENCH.parents[2]))
    print("\n".join(report) or "Every message is translated.")
    sys.exit(bool(report))
