"""The archive's format, as `docs/formats.md` describes it. Rows name each other by public id."""

from datetime import datetime
from typing import Annotated, Literal, TypeVar

import msgspec
from msgspec import Meta

from campaigns import limits
from campaigns.codec import Json, JsonObject
from sessions.frame.upgrades.steps import FIRST_VERSION

FORMAT = "veillee-campaign"
VERSION = 1
"""Of the files and their fields. What sheets, pieces and facts hold has a `data_version`."""

MANIFEST = "manifest.json"
TABLES = "tables.json"
PICTURES = "pictures/"

Id = Annotated[str, Meta(pattern=r"\A[0-9a-f]{16}\Z")]
OptionalId = Annotated[str, Meta(pattern=r"\A([0-9a-f]{16})?\Z")]
Name = Annotated[str, Meta(max_length=limits.NAME)]
Text = Annotated[str, Meta(max_length=limits.TEXT)]
Moment = Annotated[datetime, Meta(tz=True)]
YEARS = range(1970, 3000)


def check_moments(*moments: datetime) -> None:
    """Near the calendar's ends, a change of time zone overflows."""
    if any(moment.year not in YEARS for moment in moments):
        raise ValueError("a date out of range")


class Envelope(msgspec.Struct):
    """What every version of every file begins with."""

    format: str
    version: int


class Manifest(Envelope):
    game: str
    name: Name
    language: str
    typed_dice: bool
    created: Moment
    exported_by: Id
    events: Annotated[int, Meta(ge=0)]
    data_version: int = FIRST_VERSION

    def __post_init__(self) -> None:
        check_moments(self.created)


class SeatRecord(msgspec.Struct):
    id: Id
    name: Name
    role: Literal["gm", "player"]
    removed: bool


class CharacterRecord(msgspec.Struct, omit_defaults=True):
    id: Id
    seat: Id | None
    name: Name
    notes: Text
    portrait: OptionalId
    hidden: bool
    present: bool
    retired: bool
    removed: bool
    sheet_version: int
    sheet: JsonObject
    backstage: Literal["", "reserve", "bestiary"] = ""
    tags: Annotated[list[Name], Meta(max_length=limits.PAGE_NAMES)] = []

    def __post_init__(self) -> None:
        if self.backstage and (self.seat or not (self.hidden and self.retired)):
            raise ValueError("backstage, yet in play")


class DraftRecord(msgspec.Struct):
    author: Id
    seat: Id
    answers: dict[str, dict[str, list[str]]]
    rolled: JsonObject


class SessionRecord(msgspec.Struct):
    id: Id
    number: Annotated[int, Meta(ge=1, le=1_000_000)]
    name: Name
    summary: Text
    started: Moment
    active: Moment
    closed: bool
    awaits_roll: bool = False

    def __post_init__(self) -> None:
        check_moments(self.started, self.active)


class PieceRecord(msgspec.Struct):
    kind: str
    removed: bool
    state: JsonObject


class ChangeRecord(msgspec.Struct):
    target: Id
    name: Name
    path: Text
    subject: Text
    sides: dict[Literal["before", "after"], Json]
    secret: bool


class EventRecord(msgspec.Struct):
    id: Id
    created: Moment
    session: Id | None
    seat: Id
    author: Name
    character: Id | None
    kind: str
    facts: JsonObject
    veiled: JsonObject | None
    audience: Literal["all", "owner", "gm"]
    owner: Id | None
    typed: bool
    held: bool
    undone: bool
    step: Id
    group: Annotated[str, Meta(max_length=40)]
    used: list[str]
    changes: list[ChangeRecord]
    stars: list[Id]
    party: dict[Id, OptionalId] | None = None

    def __post_init__(self) -> None:
        check_moments(self.created)


R = TypeVar("R", bound=msgspec.Struct)


def _column(field: str) -> str:
    return "public_id" if field == "id" else field


def copy(kind: type[R], row: object, **given: object) -> R:
    """A record of a database row: the fields not `given` are its columns of the same names."""
    fields = (field for field in kind.__struct_fields__ if field not in given)
    return kind(**{field: getattr(row, _column(field)) for field in fields}, **given)


def columns(record: msgspec.Struct, *but: str) -> dict[str, object]:
    """The other way: a record's fields as a row's columns."""
    fields = (field for field in record.__struct_fields__ if field not in but)
    return {_column(field): getattr(record, field) for field in fields}
