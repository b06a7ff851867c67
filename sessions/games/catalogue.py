"""The games that the site plays."""

from sessions.fukai.game import FUKAI
from sessions.histoire_veritable.game import HISTOIRE_VERITABLE
from sessions.reves.game import REVES

GAMES = (FUKAI, HISTOIRE_VERITABLE, REVES)
