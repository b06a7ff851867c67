"""The notebook's part of an archive. A player's private pages are not the GM's to take away."""

from collections.abc import Iterator

import msgspec
from django.db.models import QuerySet

from campaigns import limits
from campaigns.codec import JsonObject, decode, encode
from campaigns.models import Campaign, Seat
from sessions.features.archive import records
from sessions.frame.journal.page_index import recut
from sessions.models import Page, PageContents, PageVersion

VERSIONS = "page_versions.jsonl"
AT_ONCE = 50


class Times(msgspec.Struct):
    """They stand in a page's `state`, beside its contents. Older archives have none."""

    changed: records.Moment | None = None
    open_changed: records.Moment | None = None
    put_up: records.Moment | None = None


class VersionRecord(msgspec.Struct):
    id: records.Id
    page: records.Id
    author: records.OptionalId
    created: records.Moment
    contents: PageContents

    def __post_init__(self) -> None:
        records.check_moments(self.created)


def page_records(gm: Seat) -> Iterator[records.PieceRecord]:
    for page in gm.campaign.pages.iterator(AT_ONCE):
        if seen := page.seen_by(gm):
            state = encode(seen) | encode(records.copy(Times, page))
            yield records.PieceRecord(kind=Page.kind, removed=page.removed, state=state)


def version_records(gm: Seat) -> Iterator[VersionRecord]:
    versions = PageVersion.objects.filter(page__campaign=gm.campaign)
    for version in versions.exclude(page__in=_private_pages(gm)).iterator(AT_ONCE):
        if seen := decode(version.contents, PageContents).seen_by(gm):
            yield records.copy(VersionRecord, version, page=seen.id, contents=seen)


def private_pictures(gm: Seat) -> set[str]:
    found: set[str] = set()
    for version in PageVersion.objects.filter(page__in=_private_pages(gm)).iterator(AT_ONCE):
        found.update(_pictures(decode(version.contents, PageContents)))
    return found


def _private_pages(gm: Seat) -> QuerySet[Page]:
    return gm.campaign.pages.filter(private=True).exclude(author=gm.public_id)


def _pictures(page: PageContents) -> tuple[str, ...]:
    return *page.pictures, *page.embeds.values()


def read_page(campaign: Campaign, state: JsonObject) -> Page:
    page = Page(campaign=campaign)
    page.fill(_checked(decode(state, PageContents)))
    for name, moment in msgspec.structs.asdict(decode(state, Times)).items():
        if moment:
            records.check_moments(moment)
            setattr(page, name, moment)
    return page


def read_version(pages: dict[str, int], record: VersionRecord) -> PageVersion:
    contents = encode(_checked(record.contents))
    columns = records.columns(record, "page", "contents")
    return PageVersion(page_id=pages[record.page], contents=contents, **columns)


def _checked(page: PageContents) -> PageContents:
    """Its passages are cut again, so that an archive edited by hand lays none bare."""
    names = page.title, *page.aliases, *page.tags
    if max(map(len, names)) > limits.NAME or len(page.text) > limits.PAGE_TEXT:
        raise ValueError("too long")
    msgspec.convert([*_pictures(page), *(one.id for one in page.passages)], list[records.Id])
    return recut(page, page)
