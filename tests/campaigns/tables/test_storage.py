import dataclasses
import json

import pytest

from campaigns.games import GAMES
from campaigns.models import Campaign
from campaigns.refusals import Refusal
from campaigns.tables import dump_tables, load_tables, tables_of
from rules import fukai
from rules.histoire_veritable import tables as hv
from rules.reves import tables as reves
from tests.campaigns.tables.editing import stocked

pytestmark = pytest.mark.django_db


def numbers(value):
    """A game's tables without their wording."""
    if dataclasses.is_dataclass(value):
        return {k: numbers(v) for k, v in vars(value).items() if k not in ("name", "text")}
    if isinstance(value, dict):
        return {key: numbers(entry) for key, entry in value.items()}
    return value


@pytest.mark.parametrize(
    ("game", "stock"),
    [("fukai", fukai.STOCK), ("histoire_veritable", hv.STOCK), ("reves", reves.STOCK)],
)
def test_a_new_campaign_plays_with_the_numbers_of_the_rules(game, stock):
    assert numbers(tables_of(stocked(game))) == numbers(stock)


def test_stock_rows_are_in_the_language_of_the_campaign_and_in_order():
    tables = tables_of(stocked(language="fr"))
    assert [row.name for row in tables.transports.values()][:2] == ["À pied", "Monture"]
    assert tables.problems["rockfall"].text.startswith("Un filet de gravier")
    assert tables_of(stocked()).landscapes["marsh"].name == "Marsh"


def test_a_second_reading_of_the_tables_costs_no_query(django_assert_num_queries):
    campaign = stocked()
    first = tables_of(campaign)
    with django_assert_num_queries(0):
        assert tables_of(campaign) is first


def test_campaigns_share_their_tables_until_one_changes_its_own():
    first, second = stocked(), stocked()
    assert tables_of(first) is tables_of(second)
    book = dump_tables(second)
    marsh = next(row for row in book["landscapes"] if row["key"] == "marsh")
    marsh["name"] = "Fen"
    load_tables(second, book)
    assert tables_of(second).landscapes["marsh"].name == "Fen"
    assert tables_of(first).landscapes["marsh"].name == "Marsh"


@pytest.mark.parametrize("game", GAMES)
def test_tables_travel_through_json_unchanged(game):
    source, target = stocked(game, "fr"), Campaign.objects.create(game=game, language="en")
    load_tables(target, json.loads(json.dumps(dump_tables(source))))
    assert tables_of(target) == tables_of(source)


@pytest.mark.parametrize(
    "damage",
    [
        lambda book: book.pop("weather"),
        lambda book: book.update(weather={"clear": 0}),
        lambda book: book["weather"].pop(0),
        lambda book: book["weather"].append(book["weather"][0]),
        lambda book: book["weather"][1].update(key="no spaces"),
        lambda book: book["weather"][1].update(name=["Rain"]),
        lambda book: book["weather"][1].update(name="a\x00b"),
        lambda book: book["weather"][1].update(modifier=True),
        lambda book: book["weather"][1].update(modifier=10**30),
        lambda book: book["weather"][1].update(id=1),
        lambda book: book["landscapes"][0].update(multiplier="1/0"),
        lambda book: book["problems"][0].update(landscapes=["moon"]),
        lambda book: book["problems"][0].update(landscapes=[["plain"]]),
        lambda book: book["qualities"].pop(3),
        lambda book: book["creation"].clear(),
        lambda book: book["creation"][0].update(points=37),
        lambda book: book["options"].append(book["options"][0] | {"key": "b", "name": "b"}),
    ],
)
def test_damaged_tables_are_refused_whole(damage):
    campaign = stocked()
    before, book = dump_tables(campaign), dump_tables(campaign)
    book["problems"][0]["weight"] = 99
    damage(book)
    with pytest.raises(Refusal):
        load_tables(campaign, book)
    assert dump_tables(campaign) == before


def test_loading_tables_cannot_drop_a_row_in_use(marsh_in_use):
    campaign = stocked()
    book = dump_tables(campaign) | {"problems": []}
    book["landscapes"] = [row for row in book["landscapes"] if row["key"] != "marsh"]
    with pytest.raises(Refusal, match="A journey crosses it"):
        load_tables(campaign, book)


@pytest.mark.parametrize("game", GAMES)
def test_every_stock_row_is_translated(game):
    english, french = (dump_tables(stocked(game, language)) for language in ("en", "fr"))
    same = {
        row[field]
        for table in english
        for row, other in zip(english[table], french[table], strict=True)
        for field in ("name", "text")
        if field in row and row[field] == other[field]
    }
    assert same <= {
        "Steppe",
        "Initiative",
        "Condition",
        "Orientation",
        "Arts",
        "Excellent",
        "Protection",
    }
