"""What the log and the diary say of the party's ships."""

from typing import TypedDict

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from characters.fukai.display import coins
from rules import fukai
from sessions.frame.journal.play import Play
from sessions.games.fukai.travel.state import Trip, day_group, day_of
from sessions.games.fukai.travel.trip_entries import Named, RoadFacts


class ShipFacts(RoadFacts, frozen=True, kw_only=True):
    """The ship's name and its resistance, once this has happened to it."""

    icon = "ship"

    name: str
    left: int
    new: int

    def words(self, **more: object) -> dict[str, object]:
        return {"ship": self.name, "left": self.left, "new": self.new, **more}


class About(TypedDict):
    day: int
    name: str
    left: int
    new: int


def about(play: Play, ship: fukai.Ship) -> About:
    day = day_of(play.group) if play.group else 0
    return {"day": day, "name": ship.name, "left": ship.resistance, "new": ship.max_resistance}


def join_the_day(play: Play, ship_id: str) -> None:
    """What happens to a journey's ship is told in its diary, and undone with its day."""
    trip = play.one(Trip)
    if trip and trip.ship == ship_id:
        play.group = day_group(play)


class Acquired(ShipFacts, frozen=True, kw_only=True):
    kind = "fukai.ship-acquired"
    heading = _("New ship")

    transport: Named

    @property
    def story(self) -> str:
        line = gettext("The party now has a ship: %(ship)s (%(transport)s).")
        return line % self.words(transport=self.transport.name)

    def highlight(self) -> str:
        return self.story


class Refitted(ShipFacts, frozen=True, kw_only=True):
    kind = "fukai.ship-edited"
    heading = _("Change to a ship")
    minor = True

    @property
    def story(self) -> str:
        return (
            gettext("%(ship)s is changed by hand: resistance %(left)s of %(new)s.") % self.words()
        )


class Parted(ShipFacts, frozen=True, kw_only=True):
    kind = "fukai.ship-parted"
    heading = _("Parting with a ship")

    coins: int
    unloaded: bool

    @property
    def story(self) -> str:
        unloaded = gettext("What it held goes into the party bag.") if self.unloaded else ""
        return f"{self.highlight()} {unloaded}".strip()

    def highlight(self) -> str:
        if self.coins:
            line = gettext("The party sells %(ship)s, for %(price)s.")
            return line % self.words(price=coins(self.coins))
        return gettext("The party parts with %(ship)s.") % self.words()


class Struck(ShipFacts, frozen=True, kw_only=True):
    kind = "fukai.ship-damaged"
    heading = _("Damage to a ship")

    cause: Named

    @property
    def story(self) -> str:
        line = gettext("%(cause)s: %(ship)s is down to a resistance of %(left)s out of %(new)s.")
        return self.highlight() or line % self.words(cause=self.cause.name)

    def highlight(self) -> str:
        line = gettext("%(cause)s: %(ship)s is now a wreck.")
        return "" if self.left else line % self.words(cause=self.cause.name)


class Mended(ShipFacts, frozen=True, kw_only=True):
    """By a character's check, whose dice are an event apart."""

    kind = "fukai.ship-mended"
    heading = _("Repair of a ship")

    points: int

    @property
    def story(self) -> str:
        if self.points:
            line = gettext("%(name)s repairs %(ship)s: resistance %(left)s of %(new)s.")
        else:
            line = gettext("%(name)s works on %(ship)s in vain.")
        return line % self.words(name=self.who.name if self.who else "")


class Docked(ShipFacts, frozen=True, kw_only=True):
    kind = "fukai.ship-docked"
    heading = _("Repair of a ship in town")

    coins: int

    @property
    def story(self) -> str:
        line = gettext(
            "%(name)s has %(ship)s repaired for %(price)s: resistance %(left)s of %(new)s."
        )
        name = self.who.name if self.who else gettext("The party")
        return line % self.words(name=name, price=coins(self.coins))
