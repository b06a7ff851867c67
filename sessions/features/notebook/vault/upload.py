"""The files of an upload, one ZIP or loose ones, under the paths that their author sees."""

import re
import unicodedata
import zipfile
from collections.abc import Callable, Container, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import IO

from django.core.files.uploadedfile import UploadedFile
from django.utils.translation import gettext

from campaigns import limits
from campaigns.refusals import Refusal
from campaigns.tables.files.encodings import decode
from sessions.features.archive.damage import DAMAGE

NOTE = re.compile(r"\.(md|markdown|mdown|mkd|txt)$", re.I)
PICTURE = re.compile(r"\.(png|jpe?g|jfif|webp|gif|avif|hei[cf])$", re.I)
# What programs keep for themselves: Obsidian's settings and bin, Git, the litter of each system.
HOUSEKEEPING = re.compile(
    r"(?:^|/)(?:\.(?!\.\.)[^/]+|__MACOSX|node_modules|Thumbs\.db|desktop\.ini)(?:/|$)", re.I
)
VAULT_ROOT = re.compile(r"(?!__MACOSX)((?:[^/]+/)*?)\.obsidian/")
UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f]")
MOST_FILES = limits.PAGES
HAS_PASSWORD, NAMED_IN_UTF8 = 0x1, 0x800
PLAIN = {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED}


@dataclass(frozen=True)
class File:
    path: str
    size: int
    open: Callable[[], IO[bytes]]

    def read(self) -> bytes | None:
        """None if it is damaged. A ZIP's member is never read past its declared size."""
        with suppress(*DAMAGE, OSError):
            return self.open().read(self.size + 1)
        return None


@dataclass(frozen=True)
class Upload:
    files: list[File]
    housekeeping: list[str]
    """The folders and files that programs left in it, each named once."""


def open_upload(sent: Sequence["UploadedFile[bytes]"], known_folders: Container[str]) -> Upload:
    """A folder that wraps all the rest is dropped, unless it is one of `known_folders`."""
    if any((one.name or "").lower().endswith(".zip") for one in sent):
        if len(sent) > 1:
            raise Refusal(gettext("Send one ZIP alone, or Markdown files and their pictures."))
        files = _members(sent[0])
    else:
        files = [File(_tidy(one.name or ""), one.size or 0, one.open) for one in sent]
    kept = [file for file in files if not HOUSEKEEPING.search(file.path)]
    _check_limits(kept)
    wrapper = _wrapper(files, kept, known_folders)
    litter = (HOUSEKEEPING.search(file.path) for file in files)
    places = {found.string[: found.end()].removeprefix(wrapper) for found in litter if found}
    unwrapped = [replace(file, path=file.path.removeprefix(wrapper)) for file in kept]
    return Upload(sorted(unwrapped, key=lambda file: file.path), sorted(places))


def _members(file: IO[bytes]) -> list[File]:
    try:
        archive = zipfile.ZipFile(file)
    except (*DAMAGE, OSError):
        raise Refusal(gettext("This ZIP is damaged, or its download was cut short.")) from None
    members = archive.infolist()
    if any(one.flag_bits & HAS_PASSWORD or one.compress_type not in PLAIN for one in members):
        raise Refusal(gettext("This archive has a password or an unusual compression."))
    return [
        File(path, member.file_size, partial(archive.open, member))
        for member, name in zip(members, _names(members), strict=True)
        if not name.endswith(("/", "\\")) and (path := _tidy(name))
    ]


def _names(members: list[zipfile.ZipInfo]) -> list[str]:
    """Windows and macOS do not say how they spell names, and Python then takes IBM's code page."""
    names = [member.filename for member in members]
    unsure = [
        number
        for number, member in enumerate(members)
        if not member.flag_bits & NAMED_IN_UTF8
        and not member.filename.isascii()
        and member.filename == member.orig_filename
    ]
    lines = (UNPRINTABLE.sub(" ", names[number]).encode("cp437") for number in unsure)
    with suppress(Refusal):
        read = decode(b"\n".join(lines)).split("\n")
        for number, name in zip(unsure, read, strict=False):
            names[number] = name
    return names


def _tidy(name: str) -> str:
    """With composed accents, which macOS takes apart, and one kind of slash."""
    parts = re.split(r"[/\\]", unicodedata.normalize("NFC", UNPRINTABLE.sub(" ", name)))
    return "/".join(part.strip() for part in parts if part.strip() not in {"", ".", ".."})


def _check_limits(files: list[File]) -> None:
    notes = sum(bool(NOTE.search(file.path)) for file in files)
    if max(notes, len(files) - notes) > MOST_FILES:
        message = gettext(
            "There are too many files: the limit is %(limit)s notes, and as many attachments."
        )
        raise Refusal(message % {"limit": MOST_FILES})
    if sum(file.size for file in files) > limits.ARCHIVE_UNPACKED:
        message = gettext("This archive is too large: the limit is %(limit)s MB, unpacked.")
        raise Refusal(message % {"limit": limits.ARCHIVE_UNPACKED // limits.MEGABYTE})


def _wrapper(files: list[File], kept: list[File], known_folders: Container[str]) -> str:
    """The vault's own folder, as Obsidian marks it; or else the one folder that holds all."""
    roots = {found[1] for file in files if (found := VAULT_ROOT.match(file.path))}
    root = min(roots, key=len, default=None)
    if root is not None and all(file.path.startswith(root) for file in kept):
        return root
    tops = {file.path[: file.path.find("/") + 1] for file in kept}
    top = tops.pop() if len(tops) == 1 else ""
    return "" if top.removesuffix("/") in known_folders else top
