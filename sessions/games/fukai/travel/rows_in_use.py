"""A row of the game tables cannot vanish from under a journey, or a ship."""

from django.utils.translation import gettext

from campaigns.codec import decode
from campaigns.models import Campaign
from sessions.frame.journal.rows import Rows
from sessions.games.fukai.ship.state import PartyShip
from sessions.games.fukai.travel.state import Trip, landscapes_of


def used_by_journey(campaign: Campaign, table: str) -> dict[str, str]:
    keys: set[str] = set()
    for piece in Rows(campaign).of_kind(Trip.kind):
        journey = decode(piece.data, Trip).journey
        used = {
            "landscapes": landscapes_of(journey),
            "transports": {journey.transport},
            "weather": {journey.weather},
        }
        keys.update(used.get(table, ()))
    ships = Rows(campaign).of_kind(PartyShip.kind) if table == "transports" else []
    kinds = (decode(piece.data, PartyShip).ship.transport for piece in ships)
    return {
        **dict.fromkeys(kinds, gettext("One of the party’s ships is of this kind.")),
        **dict.fromkeys(keys, gettext("The journey under way uses it.")),
    }
