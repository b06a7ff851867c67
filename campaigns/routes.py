"""`reverse`, for the links that a page or a live update draws by the hundred."""

import re
from functools import cache

from django.urls import get_script_prefix, reverse

BLANK = "blank-for-an-argument"
SLUGS = re.compile(r"[-\w]+", re.ASCII)


def route(name: str, *slugs: str) -> str:
    """The path of a route whose arguments are all slugs."""
    if not all(map(SLUGS.fullmatch, slugs)):
        return reverse(name, args=slugs)
    return _pattern(get_script_prefix(), name, len(slugs)) % slugs


@cache
def _pattern(prefix: str, name: str, arguments: int) -> str:
    return reverse(name, args=[BLANK] * arguments).replace("%", "%%").replace(BLANK, "%s")
