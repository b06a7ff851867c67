"""A campaign's notebook pages, loaded only when asked for, for any number of viewers."""

from collections.abc import Iterable

from django.core.validators import slug_re
from django.db.models import QuerySet
from django.utils.functional import cached_property

from campaigns.models import Campaign
from campaigns.statements import Select
from sessions.frame.journal import topics
from sessions.models.page import IN_NOTEBOOK, ON_TABLE, Page


@Select
def _on_table(campaign_id: int) -> QuerySet[Page]:
    return Page.objects.filter(ON_TABLE, campaign_id=campaign_id).order_by("-put_up", "-id")


class PageRows:
    """It hides nothing: show a page only as its `seen_by` gives it."""

    def __init__(self, campaign: Campaign, read: set[str]) -> None:
        self.campaign = campaign
        self.read = read
        self._held: dict[str, Page] = {}

    def hold(self, pages: Iterable[Page]) -> list[Page]:
        """The instances to use for these rows."""
        return [self._held.setdefault(page.public_id, page) for page in pages]

    def get(self, public_id: str) -> Page | None:
        """Even one that was deleted."""
        self.read.add(topics.piece(public_id))
        if public_id not in self._held and slug_re.match(public_id):
            self.hold(self.campaign.pages.filter(public_id=public_id))
        return self._held.get(public_id)

    def on_table(self) -> list[Page]:
        """The last to be put there comes first."""
        self.read.add(topics.pieces(Page.kind))
        return self._stored_on_table

    @cached_property
    def count(self) -> int:
        """How many are in the notebook. Whoever adds one under the lock adds to it."""
        return self.campaign.pages.filter(IN_NOTEBOOK).count()

    @cached_property
    def _stored_on_table(self) -> list[Page]:
        return self.hold(_on_table(self.campaign.pk))
