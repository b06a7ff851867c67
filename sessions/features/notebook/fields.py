"""The fields that a save may set, tidied and checked."""

from collections.abc import Iterable, Mapping
from typing import TypedDict

import msgspec
from django.utils.translation import gettext
from msgspec.structs import asdict

from campaigns import limits
from campaigns.refusals import Refusal
from sessions.models.page import PageContents
from sessions.passages.wikilinks import name_key

HANDOUT_SIZE = 2400


class Fields(TypedDict, total=False):
    title: str
    text: str
    category: str
    aliases: Iterable[str]
    tags: Iterable[str]
    parent: str
    pinned: bool
    pictures: Iterable[str]
    embeds: Mapping[str, str]
    about: str
    character: str
    source: str
    private: bool
    everyone: bool
    readers: Iterable[str]
    party_edits: bool


def with_fields(page: PageContents, fields: Fields) -> PageContents:
    given: dict[str, object] = dict(fields)
    if "title" in fields:
        given["title"] = _title(fields["title"])
    if "text" in fields:
        given["text"] = fields["text"].replace("\r\n", "\n").replace("\r", "\n").replace("\0", "")
    if "aliases" in fields:
        given["aliases"] = _names(fields["aliases"], "aliases")
    if "tags" in fields:
        given["tags"] = _names((tag.strip().lstrip("#") for tag in fields["tags"]), "tags")
    if "readers" in fields:
        given["readers"] = tuple(dict.fromkeys(fields["readers"]))
    if "pictures" in fields:
        given["picture"], *given["more_pictures"] = list(fields["pictures"]) or [""]
    given["embeds"] = {**page.embeds, **fields.get("embeds", {})}
    return msgspec.convert(asdict(page) | given, PageContents)


def too_long() -> str:
    return gettext("A page holds at most %(limit)s characters.") % {"limit": limits.PAGE_TEXT}


def check_length(page: PageContents) -> None:
    if len(page.text) > limits.PAGE_TEXT:
        raise Refusal(too_long(), field="text")
    if len(page.passages) > limits.PASSAGES:
        message = gettext("A page holds at most %(limit)s secret passages.")
        raise Refusal(message % {"limit": limits.PASSAGES}, field="text")


def _one_line(name: str, field: str) -> str:
    name = " ".join(name.replace("\0", "").split())
    if len(name) > limits.NAME:
        message = gettext("A name or a tag has at most %(limit)s characters.")
        raise Refusal(message % {"limit": limits.NAME}, field=field)
    return name


def _title(title: str) -> str:
    if not (title := _one_line(title, "title")):
        raise Refusal(gettext("A page needs a title."), field="title")
    return title


def _names(names: Iterable[str], field: str) -> tuple[str, ...]:
    distinct: dict[str, str] = {}
    for name in filter(None, (_one_line(name, field) for name in names)):
        distinct.setdefault(name_key(name), name)
    if len(distinct) > limits.PAGE_NAMES:
        message = gettext("A page has at most %(limit)s other names, and as many tags.")
        raise Refusal(message % {"limit": limits.PAGE_NAMES}, field=field)
    return tuple(distinct.values())
