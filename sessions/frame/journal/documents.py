"""Characters, pieces and pages as nested dicts, which the journal compares and restores by path."""

from collections.abc import Iterator

from campaigns.codec import Json, JsonObject
from campaigns.models import Seat
from characters.models import Character
from sessions.models import Page, Piece

Row = Character | Piece | Page
Document = JsonObject
Path = tuple[str, ...]
Sides = JsonObject
"""A value's "before" and "after". A side is missing where the value was absent."""

_ALWAYS = ("name", "notes", "portrait", "hidden", "present", "retired", "removed")
CHARACTER_COLUMNS = (*_ALWAYS, "backstage")
"""The last is in a document only when it is set, as older journals never name it."""


def document(row: Row, seats: dict[int, Seat]) -> Document:
    if isinstance(row, Piece):
        return dict(row.data)
    if isinstance(row, Page):
        return row.document
    columns = {name: getattr(row, name) for name in _ALWAYS}
    owner = seats[row.seat_id].public_id if row.seat_id else None
    backstage = {"backstage": row.backstage} if row.backstage else {}
    return {**columns, **backstage, "seat": owner, "sheet": row.data}


def restore(row: Row, saved: Document, seats: dict[int, Seat]) -> None:
    if isinstance(row, Piece):
        row.data = saved
        return
    if isinstance(row, Page):
        row.restore(saved)
        return
    for name in _ALWAYS:
        setattr(row, name, saved[name])
    row.seat = next((seat for seat in seats.values() if seat.public_id == saved["seat"]), None)
    row.backstage = str(saved.get("backstage", ""))
    row.data = saved["sheet"]


def differences(before: Document, after: Document, path: Path = ()) -> Iterator[tuple[Path, Sides]]:
    for key in sorted(before.keys() | after.keys()):
        old, new = before.get(key), after.get(key)
        if isinstance(old, dict) and isinstance(new, dict):
            yield from differences(old, new, (*path, key))
        elif old != new or (key in before) != (key in after):
            sides = (("before", before), ("after", after))
            yield (*path, key), {name: side[key] for name, side in sides if key in side}


def with_side(saved: Document, path: Path, sides: Sides, side: str) -> Document:
    """A copy of `saved` in which `path` holds its "before" or its "after"."""
    key, copy = path[0], dict(saved)
    if len(path) > 1:
        if not isinstance(inner := saved[key], dict):
            raise TypeError(f"{key} has no parts")
        copy[key] = with_side(inner, path[1:], sides, side)
    elif side in sides:
        copy[key] = sides[side]
    else:
        copy.pop(key, None)
    return copy


def name_along(saved: Document, path: Path) -> str:
    """The name of the innermost named thing on `path`, such as the item whose strength changed."""
    name: Json = ""
    for key in path:
        if not isinstance(inner := saved.get(key), dict):
            break
        saved, name = inner, inner.get("name") or name
    return str(name)


def join(path: Path) -> str:
    """A path as text, escaped as a JSON pointer is."""
    return "/".join(key.replace("~", "~0").replace("/", "~1") for key in path)


def split(path: str) -> Path:
    keys = path.split("/") if path else []
    return tuple(key.replace("~1", "/").replace("~0", "~") for key in keys)
