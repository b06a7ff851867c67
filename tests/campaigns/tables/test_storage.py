import dataclasses
import json

import pytest

from campaigns.games import GAMES
from campaigns.models import Campaign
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


@pytest.mark.parametrize("game", GAMES)
def test_tables_travel_through_json_unchanged(game):
    source, target = stocked(game, "fr"), Campaign.objects.create(game=game, language="en")
    load_tables(target, json.loads(json.dumps(dump_tables(source))))
    assert tables_of(target) == tables_of(source)
