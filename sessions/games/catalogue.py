"""The games that the site plays."""

from sessions.games.fukai.game import FUKAI
from sessions.games.histoire_veritable.game import HISTOIRE_VERITABLE
from sessions.games.reves.game import REVES

GAMES = (FUKAI, HISTOIRE_VERITABLE, REVES)
