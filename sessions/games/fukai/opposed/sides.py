"""An opposed check's terms: each side's check in `sides`, and the first throw in `rolled`."""

from typing import NamedTuple

from campaigns.codec import JsonObject, decode
from sessions.frame.journal.viewer import Viewer
from sessions.frame.requests.terms import Terms
from sessions.games.fukai.opposed.facts import Side


class Declared(NamedTuple):
    dice: tuple[int, ...]
    bonus: int


def sides_in(terms: Terms) -> dict[str, JsonObject]:
    """By character. Empty for a check that is not opposed."""
    return decode(terms.get("sides", {}), dict[str, JsonObject])


def first_side(terms: Terms) -> Side | None:
    """The side that has rolled. Only the GM, and the roll that ends the check, get it."""
    return decode(terms["rolled"], Side) if terms.get("rolled") else None


def declared_in(terms: Terms) -> Declared | None:
    """What the side that has rolled threw with, if the reader may know."""
    if side := first_side(terms):
        return Declared(side.throw.result.dice, side.throw.result.bonus)
    return decode(terms["declared"], Declared) if "declared" in terms else None


def sides_seen_by(viewer: Viewer, terms: Terms) -> Terms:
    """Without the first throw, a hidden side's name and check, or a non-player's item."""
    sides: dict[str, JsonObject] = {key: {"hidden": True} for key in sides_in(terms)}
    for character in viewer.known(sides):
        side = sides[character.public_id] = sides_in(terms)[character.public_id]
        if character.is_npc and "item_in_use" in side:
            side["item_in_use"] = None
    seen: JsonObject = {**terms, "sides": sides}
    seen.pop("rolled", None)
    if (first := first_side(terms)) and not first.throw.non_player:
        seen["declared"] = declared_in(terms)
    return seen
