"""How far a journal had come when it was read with no lock. Only the rest is read under it."""

from django.db.models import QuerySet

from campaigns.models import Campaign, Seat
from sessions.models import Event


class Bookmark:
    """Make it before reading, from a campaign that was loaded before that too."""

    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self.seats = self._seats()
        self.revision = campaign.revision

    def _seats(self) -> set[int]:
        return set(Seat.with_absorbed.filter(campaign=self.campaign).values_list("pk", flat=True))

    def narrow(self, events: QuerySet[Event], found: list[int]) -> QuerySet[Event]:
        """To those that the reading found, and those written or amended since.

        Merging two seats rewrites old events and leaves no mark on them, so it spoils the reading.
        """
        if self._seats() != self.seats:
            return events
        since = self.campaign.events.filter(revision__gt=self.revision)
        return events.filter(pk__in=[*found, *since.values_list("pk", flat=True)])
