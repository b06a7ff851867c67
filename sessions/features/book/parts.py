"""What a book is made of, and how a game adds to it: it declares a `Bookmaking` for a `Feature`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from sessions.frame.games import Feature
from sessions.frame.journal.board import Board


@dataclass(frozen=True, kw_only=True)
class Section:
    """A line of the table of contents."""

    anchor: str
    """Numbered among those that the reader knows, so that it shows no gap. Never an id."""
    title: str
    write: Callable[[Board], Iterable[str]]
    """Safe HTML from an `h4` down, a little at a time, with the site's links and pictures."""
    eyebrow: str = ""
    aside: str = ""
    """Beside its title, such as a date."""


@dataclass(frozen=True, kw_only=True)
class Part:
    """One with no section is left out."""

    anchor: str
    title: str
    sections: Sequence[Section]
    places: Mapping[str, str] = field(default_factory=dict)
    """The anchor that stands for each address of the site. A link to any other is only words."""
    runs_on: bool = False
    """On paper, its sections do not each start a page."""


@dataclass(frozen=True, kw_only=True)
class Bookmaking(Feature):
    parts: tuple[Callable[[Board], Part], ...] = ()
    """They follow the story."""
