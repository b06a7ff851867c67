"""All that the site knows of Fukai."""

from django.utils.translation import gettext_lazy as _

from campaigns.fukai.stock import book
from campaigns.fukai.tables import TABLES, playable
from campaigns.tables.table import TableSet
from campaigns.tables.usage import guards
from characters.fukai.creation import CREATION
from characters.fukai.reasons import REASONS
from characters.fukai.sheet import SHEET
from sessions.features.catalogue import EVERY_GAME
from sessions.frame.games import Demo, Game
from sessions.games.fukai import demo
from sessions.games.fukai.book import DIARY
from sessions.games.fukai.draws.feature import ROAD_DRAWS
from sessions.games.fukai.feature import ROLLS
from sessions.games.fukai.fights.feature import FIGHTS
from sessions.games.fukai.roads.feature import ROADS
from sessions.games.fukai.sheet.feature import SHEET_PLAY
from sessions.games.fukai.ship.feature import SHIP
from sessions.games.fukai.story.feature import STORY
from sessions.games.fukai.towns.feature import TOWNS
from sessions.games.fukai.travel.feature import TRAVEL
from sessions.games.fukai.travel.rows_in_use import used_by_journey
from sessions.games.fukai.wayfaring.feature import WAYFARING
from sessions.games.fukai.workshop import WORKSHOP

guards.append(used_by_journey)

FUKAI = Game(
    key="fukai",
    name="Fukai",
    pitch=_("Journeys at the edge of the toxic forest."),
    look="css/looks/fukai.css",
    tables=TableSet(TABLES, book, playable),
    sheet=SHEET,
    creation=CREATION,
    reasons=REASONS,
    features=(
        *EVERY_GAME,
        ROLLS,
        FIGHTS,
        SHEET_PLAY,
        TRAVEL,
        ROADS,
        WAYFARING,
        SHIP,
        TOWNS,
        ROAD_DRAWS,
        WORKSHOP,
        STORY,
        DIARY,
    ),
    rulebook="rulebook/fukai.html",
    demo=Demo(demo.NAME, demo.play),
)
