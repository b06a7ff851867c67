"""What is derived from a page: its passages, and the keys by which it is found.

Keys are numbers, so that one plain index finds a word by its start, alike on SQLite and on
PostgreSQL, whatever their collations.
"""

from collections.abc import Iterator
from hashlib import blake2b
from string import ascii_lowercase, digits

from django.db import connection
from django.db.models import QuerySet
from msgspec.structs import replace

from campaigns import limits
from campaigns.codec import JsonObject, encode
from campaigns.models import Campaign
from campaigns.tables.spelling import fold
from sessions.models import Page, PageContents, PageKey, PageVersion
from sessions.models.page_key import Place
from sessions.passages.cutting import cut
from sessions.passages.matching import identified, own_texts
from sessions.passages.removing import as_known
from sessions.passages.wikilinks import keys_for, links_in, name_key, plain_words

LETTERS = 10
BITS = 6
_CODES = {letter: code for code, letter in enumerate(digits + ascii_lowercase, 1)}
_SPARE_CODES = range(len(_CODES) + 1, 2**BITS)
_TABLE = PageKey._meta.db_table
INSERT = f'INSERT INTO {_TABLE} (campaign_id, page_id, place, "key") VALUES (%s, %s, %s, %s)'
DELETE = f"DELETE FROM {_TABLE} WHERE id = %s"


def word_key(word: str) -> int:
    """A folded word's first letters. Those of other alphabets share the spare codes."""
    key = 0
    for letter in word[:LETTERS]:
        key = key << BITS | (_CODES.get(letter) or _SPARE_CODES[ord(letter) % len(_SPARE_CODES)])
    return key << BITS * max(LETTERS - len(word), 0)


def word_range(start: str) -> tuple[int, int]:
    """The first and the last key of the words that start so."""
    first = word_key(start)
    return first, first + (1 << BITS * max(LETTERS - len(start), 0)) - 1


def exact_key(text: str) -> int:
    return int.from_bytes(blake2b(text.encode(), digest_size=7).digest())


def keyed(campaign: Campaign, place: Place, texts: list[str]) -> "QuerySet[PageKey, int]":
    """The pages that hold one of these names, tags, links or pictures, for an `id__in`."""
    keys = PageKey.objects.filter(campaign=campaign, place=place, key__in=map(exact_key, texts))
    return keys.values_list("page", flat=True)


def recut(page: PageContents, before: PageContents, author: str = "") -> PageContents:
    """With the passages of its text. Those that `before` had keep their ids."""
    found = identified(page.text, cut(page.text), before.text, before.passages, author)
    return replace(page, passages=found)


def sort_title(title: str) -> str:
    """Folded, and with "Day 2" before "Day 10"."""
    words = name_key(title[: limits.NAME]).split()
    return " ".join(word.zfill(6) if word.isdigit() else word for word in words)


def index(row: Page, *, new: bool = False) -> None:
    """Bring a stored page's keys up to date."""
    wanted = set(_keys(row.contents))
    stored = [] if new else list(row.keys.values_list("place", "key", "id"))
    gone = [(pk,) for place, key, pk in stored if (place, key) not in wanted]
    fresh = wanted - {(place, key) for place, key, _ in stored}
    with connection.cursor() as cursor:
        cursor.executemany(DELETE, gone)
        cursor.executemany(INSERT, [(row.campaign_id, row.pk, *key) for key in sorted(fresh)])


def keep_version(row: Page, author: str) -> None:
    PageVersion.objects.create(page=row, author=author, created=row.changed, contents=_kept(row))


def note_readers(row: Page) -> None:
    """Before a version is followed by another: those who read the page now have read that one."""
    latest = row.versions.reverse().values("pk")[:1]
    row.versions.filter(pk__in=latest).update(contents=_kept(row))


def _kept(row: Page) -> JsonObject:
    return encode(replace(row.contents, grants={}, former_names=()))


def rebuild_page(row: Page) -> None:
    """Work it all out again, for a page that an upgrade has met."""
    row.fill(recut(row.contents, row.contents))
    row.sort_title = sort_title(row.title)
    row.save()
    index(row)
    if not row.versions.exists():
        keep_version(row, "")


def _keys(page: PageContents) -> Iterator[tuple[int, int]]:
    names = [] if page.about else [page.title, *page.aliases]
    targets = {link.target for link in links_in(page.text)}
    open_text = as_known(page.text, page.passages, ())[0]
    targets.update(link.target for link in links_in(open_text))
    exact = {
        Place.NAME: map(name_key, [*names, *(former.name for former in page.former_names)]),
        Place.TAG: map(name_key, page.tags),
        Place.LINK: (key for target in targets for key in keys_for(target)),
        Place.PICTURE: (*page.pictures, *page.embeds.values()),
    }
    for place, texts in exact.items():
        yield from ((place.value, exact_key(text)) for text in texts)
    named = _words(" ".join(names))
    openly = _words(plain_words(open_text) + " " + " ".join(page.tags)) - named
    secretly = _words(plain_words("\n".join(own_texts(page.text, page.passages).values())))
    words = {Place.NAME_WORD: named, Place.OPEN_WORD: openly, Place.SECRET_WORD: secretly - openly}
    for place, found in words.items():
        yield from ((place.value, word_key(word)) for word in found)


def _words(text: str) -> set[str]:
    return set(fold(" ".join(set(text.split()))).split())
