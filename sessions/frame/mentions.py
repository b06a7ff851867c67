"""Keeps the index of the entries that link to a page, show it or ask about it."""

from collections.abc import Iterable, Iterator, Sequence

from campaigns.codec import Json
from sessions.frame.journal.facts import KINDS, strings
from sessions.models import Change, Event
from sessions.models.mention import Mention
from sessions.passages.wikilinks import WikiLink, keys_for, links_in

TOPIC = "mentions"
LINKED = "[["
"""Every entry that holds a link has this key too."""
LONGEST = 120


def page_key(page: str) -> str:
    return f"#{page}"[:LONGEST]


def asked_key(page: str) -> str:
    return f"?{page}"[:LONGEST]


def name_keys(name: str) -> list[str]:
    return [f"={key}"[:LONGEST] for key in keys_for(name)]


def links_said(text: Json) -> list[WikiLink]:
    """Those of an entry's `text`."""
    return [link for _, words in strings(text) for link in links_in(words) if link.target]


def _asked_about(change: Change) -> Json:
    """The page that a new request is about."""
    created = change.sides.get("after") if not change.path else None
    about = created.get("about") if isinstance(created, dict) else None
    return about.get("page") if isinstance(about, dict) else None


def _keys(event: Event) -> Iterator[str]:
    if KINDS[event.kind].minor:
        return
    if page := event.facts.get("page"):
        yield page_key(page)
    for link in links_said(event.facts.get("text")):
        yield from (LINKED, *name_keys(link.target))


def mentions_in(events: Sequence[Event], changes: Iterable[Change]) -> list[Mention]:
    """Unsaved. Nearly every action has none, and so pays no query."""
    found = [(event, key) for event in events for key in set(_keys(event))]
    found += [(one.event, asked_key(str(page))) for one in changes if (page := _asked_about(one))]
    return [Mention(campaign_id=event.campaign_id, event=event, key=key) for event, key in found]


def keep(mentions: list[Mention]) -> None:
    """Once their events are stored."""
    if mentions:
        Mention.objects.bulk_create(mentions, ignore_conflicts=True)
