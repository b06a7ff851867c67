"""A problem's blow to a ship."""

from rules import fukai
from sessions.frame.journal.play import Play
from sessions.games.fukai.ship.entries import Struck, about
from sessions.games.fukai.ship.state import PartyShip
from sessions.games.fukai.travel.trip_entries import Named


def strike(play: Play, owned: PartyShip, points: int, cause: str) -> None:
    ship = fukai.damage_ship(owned.ship, points)
    play.use(play.put(owned.as_now(ship)), "closed", "ship/resistance")
    play.record(Struck(cause=Named(cause), **about(play, ship)))
