"""Templates that are drawn once for the same values."""

from collections.abc import Callable, Hashable
from functools import lru_cache

from django.template.loader import render_to_string
from django.urls import get_script_prefix
from django.utils import timezone, translation
from django.utils.safestring import SafeString

from campaigns.memos import Memo

REMEMBERED = 2048

_drawn = Memo[SafeString](REMEMBERED // 2)


def reader() -> Hashable:
    """All that a template's text depends on, beside its context."""
    return translation.get_language(), timezone.get_current_timezone(), get_script_prefix()


def remembered(template: str, **values: Hashable) -> SafeString:
    """The template sees these frozen values and nothing else, so its HTML cannot go stale."""
    return _draw(template, reader(), **values)


@lru_cache(maxsize=REMEMBERED, typed=True)
def _draw(template: str, reader: Hashable, /, **values: Hashable) -> SafeString:
    return render_to_string(template, values)


def once(key: Hashable, draw: Callable[[], SafeString]) -> SafeString:
    """For a template that needs more than frozen values. The key must hold all that it shows."""
    return _drawn.get((key, reader()), draw)
