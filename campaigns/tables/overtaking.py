"""An edit is prepared with no lock, so another may get in first."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TypeVar

from campaigns.locking import locked
from campaigns.models import Campaign

Result = TypeVar("Result")


class Overtaken(Exception):
    """The tables changed while an edit was being prepared, so nothing of it was applied."""


def until_written(edit: Callable[[], Result]) -> Result:
    """An edit that is overtaken starts again, from its reading of the tables."""
    while True:
        with suppress(Overtaken):
            return edit()


@contextmanager
def locked_at(campaign_id: int, stamp: str) -> Iterator[Campaign]:
    """The locked campaign, if its tables are still those of this stamp."""
    with locked(campaign_id) as campaign:
        if campaign.tables_stamp != stamp:
            raise Overtaken
        yield campaign
