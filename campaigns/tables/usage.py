"""How the apps above say that a row is in use, so that nothing deletes it."""

from collections.abc import Callable

from django_stubs_ext import StrOrPromise

from campaigns.models import Campaign

Guard = Callable[[Campaign, str, str], StrOrPromise | None]

guards: list[Guard] = []
"""Each is called under the campaign's lock, with a table's name and the key of a row about to go.

It returns None, or a sentence that says what uses the row. Append yours in `AppConfig.ready`.
"""


def use_of(campaign: Campaign, table: str, key: str) -> str | None:
    sentences = (guard(campaign, table, key) for guard in guards)
    return next((str(sentence) for sentence in sentences if sentence), None)
