"""A campaign's tables in the database, and as the rules want them."""

from copy import deepcopy
from functools import cache, lru_cache
from hashlib import sha256

import msgspec
from django.conf import settings
from django.utils import translation

from campaigns.locking import writing
from campaigns.memos import Memo
from campaigns.models import Campaign, new_id
from campaigns.models.rows import TableRow
from campaigns.tables.bulk_writes import Batch, deleting, inserting
from campaigns.tables.names import Book, Names, Row, key_of
from campaigns.tables.table import TABLE_SETS, Table, tables_for

CACHED_CAMPAIGNS = 512

_alike = Memo[object](CACHED_CAMPAIGNS)


@cache
def _stock(game: str, language: str) -> Book:
    with translation.override(language):
        return TABLE_SETS[game].stock()


def stock_rows(campaign: Campaign, table: Table) -> list[Row]:
    return deepcopy(_stock(campaign.game, campaign.language)[table.name])


def names_in(game: str, book: Book) -> Names:
    return Names(book, [_stock(game, language) for language, _ in settings.LANGUAGES])


def install_stock(campaign: Campaign) -> None:
    """Give a campaign that has no tables yet the stock ones, in its language."""
    stock = _stock(campaign.game, campaign.language)
    with writing():
        for table in tables_for(campaign.game).values():
            table.model._default_manager.bulk_create(_instances(campaign, table, stock[table.name]))
        renew_stamp(campaign)


def read_rows(campaign_id: int, table: Table) -> list[Row]:
    return list(table.model._default_manager.filter(campaign_id=campaign_id).values(*table.fields))


def read_book(campaign_id: int, game: str) -> Book:
    """Every table as of one moment: an edit that lands between two of them starts it again."""
    stamp = Campaign.objects.filter(pk=campaign_id).values_list("tables_stamp", flat=True)
    while True:
        before = stamp.first()
        book = {name: read_rows(campaign_id, table) for name, table in tables_for(game).items()}
        if stamp.first() == before:
            return book


def stamp_of(campaign_id: int) -> str:
    """It changes with every edit. Read it before the tables that a change will be based on."""
    return Campaign.objects.values_list("tables_stamp", flat=True).get(pk=campaign_id)


def row_writes(campaign: Campaign, table: Table, rows: list[Row]) -> list[Batch]:
    """What replaces a table. A row that stays keeps its id, which another tab may have ticked."""
    stored = table.model._default_manager.filter(campaign=campaign)
    present = {key_of(row): row for row in stored.values("id", "order", *table.fields)}
    ids = {key: row.pop("id") for key, row in present.items()}
    placed = {key_of(row): row | {"order": order} for order, row in enumerate(rows, 1)}
    changed = (
        row | {"campaign_id": campaign.pk} for key, row in placed.items() if row != present.get(key)
    )
    return [
        deleting(table.model, (pk for key, pk in ids.items() if key not in placed)),
        inserting(table.model, changed, unique=("campaign_id", "key")),
    ]


def _instances(campaign: Campaign, table: Table, rows: list[Row]) -> list[TableRow]:
    return [
        table.model(campaign_id=campaign.pk, order=order, **row)
        for order, row in enumerate(rows, 1)
    ]


def renew_stamp(campaign: Campaign) -> None:
    campaign.tables_stamp = new_id()
    Campaign.objects.filter(pk=campaign.pk).update(tables_stamp=campaign.tables_stamp)


def tables_of(campaign: Campaign) -> object:
    """The `Tables` of the campaign's game, as of its stamp. It is shared: never change it."""
    return _playable(campaign.pk, campaign.game, campaign.tables_stamp)


@lru_cache(maxsize=CACHED_CAMPAIGNS)
def _playable(campaign_id: int, game: str, stamp: str) -> object:
    """Most campaigns keep the stock tables, and those that are alike share one copy."""
    book = read_book(campaign_id, game)
    digest = sha256(msgspec.json.encode(book)).digest()
    return _alike.get((game, digest), lambda: TABLE_SETS[game].playable(book))
