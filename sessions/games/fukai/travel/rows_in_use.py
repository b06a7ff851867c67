"""A row of the game tables cannot vanish from under a journey."""

from django.utils.translation import gettext

from campaigns.codec import decode
from campaigns.models import Campaign
from sessions.frame.journal.rows import Rows
from sessions.games.fukai.travel.state import Trip


def used_by_journey(campaign: Campaign, table: str) -> dict[str, str]:
    keys: set[str] = set()
    for piece in Rows(campaign).of_kind(Trip.kind):
        journey = decode(piece.data, Trip).journey
        used = {
            "landscapes": {journey.landscape, *(leg.landscape for leg in journey.legs)},
            "transports": {journey.transport},
            "weather": {journey.weather},
        }
        keys.update(used.get(table, ()))
    return dict.fromkeys(keys, gettext("The journey under way uses it."))
