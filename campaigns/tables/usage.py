"""How the apps above say that a row is in use, so that nothing deletes it."""

from collections.abc import Callable, Mapping

from django_stubs_ext import StrOrPromise

from campaigns.models import Campaign

Guard = Callable[[Campaign, str], Mapping[str, StrOrPromise]]

guards: list[Guard] = []
"""Each is called with the name of a table that is about to lose rows, last under the lock.

It returns the keys in use, each with a sentence that says by what. Append yours in
`AppConfig.ready`.
"""


def rows_in_use(campaign: Campaign, table: str) -> dict[str, str]:
    return {key: str(use) for guard in guards for key, use in guard(campaign, table).items()}
