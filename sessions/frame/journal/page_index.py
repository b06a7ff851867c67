"""What is derived from a page: its passages, and the keys by which it is found.

Keys are numbers, so that one plain index finds a word by its start, alike on SQLite and on
PostgreSQL, whatever their collations.

In a single alphabetical run, a page's words would land all over the index, and each commit of an
import would write most of it again. So words are filed on shelves of a hundred pages or so: a save
touches one shelf, and a search looks on each. A page's other keys are few, and stay on the first.
"""

from collections.abc import Container, Iterable, Iterator, Sequence
from functools import lru_cache
from hashlib import blake2b
from itertools import product
from string import ascii_lowercase, digits
from typing import NamedTuple

from django.db.models import QuerySet
from msgspec.structs import replace

from campaigns import limits
from campaigns.codec import JsonObject, encode
from campaigns.models import Campaign
from campaigns.statements import insert
from campaigns.tables.bulk_writes import delete_many, insert_many
from campaigns.tables.spelling import fold
from sessions.models import Page, PageContents, PageKey, PageVersion, PageWord
from sessions.models.page_key import Place
from sessions.passages.cutting import Passage, cut
from sessions.passages.long_texts import is_long, remembered
from sessions.passages.matching import identified, own_texts
from sessions.passages.removing import as_known
from sessions.passages.wikilinks import keys_for, links_in, name_key, plain_words

LETTERS = 10
LONGEST_WORD = 100
BITS = 6
SHELVES = 40
PAGES_ON_A_SHELF = 128
_CODES = {letter: code for code, letter in enumerate(digits + ascii_lowercase, 1)}
_SPARE_CODES = range(len(_CODES) + 1, 2**BITS)
_TABLE = PageKey._meta.db_table
INSERT = f'INSERT INTO {_TABLE} (campaign_id, page_id, place, shelf, "key") VALUES {{rows}}'
INSERT_WORD = f"""
    INSERT INTO {PageWord._meta.db_table} (campaign_id, word, "key") VALUES {{rows}}
    ON CONFLICT DO NOTHING
"""


@lru_cache(maxsize=20_000)
def _word_key(start: str) -> int:
    """Of a folded word's first `LETTERS` letters. Other alphabets share the spare codes."""
    key = 0
    for letter in start:
        key = key << BITS | (_CODES.get(letter) or _SPARE_CODES[ord(letter) % len(_SPARE_CODES)])
    return key << BITS * (LETTERS - len(start))


def word_range(start: str) -> tuple[int, int]:
    """The first and the last key of the words that start so."""
    first = _word_key(start[:LETTERS])
    return first, first + (1 << BITS * max(LETTERS - len(start), 0)) - 1


def exact_key(text: str) -> int:
    return int.from_bytes(blake2b(text.encode(), digest_size=7).digest())


def keyed(campaign: Campaign, place: Place, texts: list[str]) -> "QuerySet[PageKey, int]":
    """The pages that hold one of these names, tags, links or pictures, for an `id__in`."""
    keys = PageKey.objects.filter(campaign=campaign, place=place, shelf=0)
    return keys.filter(key__in=map(exact_key, texts)).values_list("page", flat=True)


def words_in(campaign: Campaign, places: list[Place]) -> QuerySet[PageKey]:
    """To be narrowed by a `word_range`. Naming every shelf lets the index go straight to it."""
    return PageKey.objects.filter(campaign=campaign, place__in=places, shelf__in=range(SHELVES))


def recut(page: PageContents, before: PageContents, author: str = "") -> PageContents:
    """With the passages of its text. Those that `before` had keep their ids."""
    found = identified(page.text, cut(page.text), before.text, before.passages, author)
    return replace(page, passages=found)


def sort_title(title: str) -> str:
    """Folded, and with "Day 2" before "Day 10"."""
    words = name_key(title[: limits.NAME]).split()
    return " ".join(word.zfill(6) if word.isdigit() else word for word in words)


def read_ahead(text: str) -> None:
    """Before the lock, do the slow part of cutting and indexing a long text: it is remembered."""
    if is_long(text):
        _entries(text, cut(text))


def index(row: Page, *, new: bool = False) -> None:
    """Bring a stored page's keys up to date."""
    page = row.contents
    body, named = _entries(page.text, page.passages), _words(" ".join(_names(page)))
    openly = _but(body.open_words | _words(" ".join(page.tags)), named)
    words = {
        Place.NAME_WORD: named,
        Place.OPEN_WORD: openly,
        Place.SECRET_WORD: _but(body.secret_words, openly),
    }
    shelf = row.pk // PAGES_ON_A_SHELF % SHELVES
    wanted = set(_exact_keys(page, body.links))
    for place, some in words.items():
        wanted.update(product([place.value], [shelf], some.values()))
    stored = [] if new else list(row.keys.values_list("id", "place", "shelf", "key"))
    gone = [one[0] for one in stored if one[1:] not in wanted]
    fresh = wanted - {one[1:] for one in stored}
    delete_many(PageKey, gone)
    insert_many(INSERT, [(row.campaign_id, row.pk, *key) for key in sorted(fresh)])
    vocabulary = sorted((openly | named | body.secret_words).items())
    insert_many(INSERT_WORD, [(row.campaign_id, *word) for word in vocabulary])


def keep_version(row: Page, author: str) -> None:
    insert(PageVersion(page=row, author=author, created=row.changed, contents=_kept(row)))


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


def _names(page: PageContents) -> list[str]:
    return [] if page.about else [page.title, *page.aliases]


def _exact_keys(page: PageContents, links: Iterable[str]) -> Iterator[tuple[int, int, int]]:
    """Each as its place, its shelf and its number."""
    names = _names(page)
    exact = {
        Place.NAME: map(name_key, [*names, *(former.name for former in page.former_names)]),
        Place.TAG: map(name_key, page.tags),
        Place.LINK: links,
        Place.PICTURE: (*page.pictures, *page.embeds.values()),
    }
    for place, texts in exact.items():
        yield from ((place.value, 0, exact_key(text)) for text in texts)


class _Entries(NamedTuple):
    """What a page's text alone brings to the index."""

    open_words: dict[str, int]
    secret_words: dict[str, int]
    links: frozenset[str]


def _entries(text: str, passages: Sequence[Passage]) -> _Entries:
    secrets = "\n".join(own_texts(text, passages).values())
    return _read(text, as_known(text, passages, ())[0], secrets)


@remembered
def _read(text: str, open_text: str, secrets: str) -> _Entries:
    targets = {link.target for link in (*links_in(text), *links_in(open_text))}
    links = frozenset(key for target in targets for key in keys_for(target))
    return _Entries(_words(plain_words(open_text)), _words(plain_words(secrets)), links)


def _words(text: str) -> dict[str, int]:
    """Each with its key, in order, so that sorting them again costs little."""
    words = {word[:LONGEST_WORD] for word in fold(" ".join(set(text.split()))).split()}
    return {word: _word_key(word[:LETTERS]) for word in sorted(words)}


def _but(words: dict[str, int], others: Container[str]) -> dict[str, int]:
    return {word: key for word, key in words.items() if word not in others}
