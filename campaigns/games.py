"""The games that the site plays, by name. `sessions/games/catalogue.py` lists them."""

from dataclasses import dataclass

from django_stubs_ext import StrOrPromise


@dataclass(frozen=True, kw_only=True)
class Title:
    key: str
    name: str
    pitch: StrOrPromise
    look: str = ""
    """A stylesheet that sets the design system's variables, on every page of its campaigns."""


GAMES: dict[str, Title] = {}
