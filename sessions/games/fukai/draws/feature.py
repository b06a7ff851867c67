"""What random tables and counters bring to Fukai alone."""

from pathlib import Path

from sessions.features.counters.actions import TRAVELLING_GAMES
from sessions.features.draws.adding import STOCK_TABLES
from sessions.features.notebook.offers import OFFERS, THINGS
from sessions.frame.games import Feature
from sessions.games.fukai.draws import landscapes, offers

OFFERS.append(offers.offer)
THINGS.append(offers.is_weather)
STOCK_TABLES["fukai"] = Path(__file__).parents[1] / "stock_tables"
TRAVELLING_GAMES.add("fukai")

ROAD_DRAWS = Feature(
    actions=(landscapes.NameTables, offers.HandOutItem),
    panels=(landscapes.day_draws,),
)
