"""What a game adds to maps. Its `feature.py` appends an `Extension` to `EXTENSIONS`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal
from urllib.parse import urlencode

from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django_stubs_ext import StrOrPromise

from campaigns.routes import route
from sessions.features.maps.points import Point, written
from sessions.features.maps.shapes import Shape
from sessions.features.maps.state import Map, Pin
from sessions.frame.journal.board import Board
from sessions.frame.journal.play import Play

PAGE = "map"
"""A panel of this page gets the map's id as its subject. Its slot is "side"."""
PINS_ORDER = 50


@dataclass(frozen=True)
class Layer:
    """A live fragment for each viewer: it is drawn again when what it read has changed."""

    name: str
    """Letters, digits and hyphens."""
    draw: Callable[[Board, Map, int | None], Iterable[Shape]]
    """The last argument is a sector to pass to `placed`, or None for the whole map."""
    order: int
    """Higher ones cover lower ones. The pins are at `PINS_ORDER`."""
    by_sector: bool = False
    """For thousands of shapes: only the sector that changed is drawn and sent."""


@dataclass(frozen=True)
class Tool:
    """It has its user pick on the map, then opens an action's form with `map` and what was picked.

    "point" gives `point`; "two-points" gives `points`; "line" gives the pins `start` and `end`,
    and `bends`. Without JavaScript the form opens with none of them.
    """

    action: str
    label: StrOrPromise
    icon: str
    picks: Literal["point", "two-points", "line", ""] = ""
    hint: StrOrPromise = ""
    """What to pick, in a sentence."""
    values: Mapping[str, str] = field(default_factory=dict)
    """More for the form. A "line" that has its `start` here begins from that pin."""
    at_once: bool = False
    """It acts without showing the form."""
    in_menu: bool = False
    """It is seldom needed, and waits in the toolbar's menu."""
    drags: Sequence[Point] = ()
    """While its card is open, dragging this one point gives `point`; or this line, `bends`."""

    def button(self, board: Board, map_id: str) -> SafeString:
        """It works anywhere on the map's page: in a card or a panel too."""
        url = route("act", board.campaign.public_id, self.action)
        query = urlencode({"map": map_id, **self.values})
        context = {"tool": self, "url": f"{url}?{query}", "drags": written(self.drags)}
        return render_to_string("sessions/maps/tool.html", context)


@dataclass(frozen=True)
class Row:
    """A line of the list, which opens a card."""

    card: str
    icon: str
    label: str
    detail: str = ""
    secret: bool = False


@dataclass(frozen=True, kw_only=True)
class Extension:
    """Each function gets the viewer's own board, and answers for that viewer."""

    game: str
    layers: tuple[Layer, ...] = ()
    tools: Callable[[Board, Map], Iterable[Tool]] = lambda board, sheet: ()
    pin_card: Callable[[Board, Map, Pin], str] = lambda board, sheet, pin: ""
    """Safe HTML for a pin's card, such as buttons."""
    card: Callable[[Board, Map, str], str] = lambda board, sheet, key: ""
    """Safe HTML, from an `h2` down, for the `card` of one of its shapes or rows; else nothing."""
    rows: Callable[[Board, Map], Iterable[Row]] = lambda board, sheet: ()
    """They follow the pins in the list, which is searched and paged for them."""
    pin_warning: Callable[[Board, Pin, bool], str] = lambda board, pin, deleting: ""
    """A sentence in the form that moves or deletes a pin."""
    map_warning: Callable[[Board, Map, bool], str] = lambda board, sheet, deleting: ""
    """The same, before a map is deleted or its picture replaced."""
    pin_deleted: Callable[[Play, Pin], None] = lambda play, pin: None
    """Close what hung on it, and record nothing: one undo brings it all back."""
    sight_changed: Callable[[Play, str, str], None] = lambda play, map_id, key: None
    """This map, or what has this id on it, was just shown or hidden. Record nothing."""


EXTENSIONS: list[Extension] = []


def extensions_of(board: Board) -> list[Extension]:
    return [one for one in EXTENSIONS if one.game == board.campaign.game]
