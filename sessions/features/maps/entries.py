"""What the log says of maps."""

from typing import Literal

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from sessions.features.maps.state import check_ids
from sessions.frame.journal.facts import Facts


class Disclosure(Facts, frozen=True, kw_only=True):
    discloses = True
    revealable = False

    map: str
    name: str

    def __post_init__(self) -> None:
        check_ids(self.map)
        if not self.map:
            raise ValueError("no map")


class MapShown(Disclosure, frozen=True, kw_only=True):
    kind = "map-shown"
    heading = _("Map shown")
    template = "sessions/maps/entries.html#map_shown"
    icon = "map"

    def highlight(self) -> str:
        return gettext("The GM showed the map “%(name)s”.") % {"name": self.name}


class MapPutUp(Disclosure, frozen=True, kw_only=True):
    kind = "map-put-up"
    heading = _("Map on the table")
    template = "sessions/maps/entries.html#map_put_up"
    icon = "map"
    minor = True


class PinShown(Disclosure, frozen=True, kw_only=True):
    kind = "pin-shown"
    heading = _("Place revealed")
    template = "sessions/maps/entries.html#pin_shown"
    icon = "map-pin"

    pin: str
    reader: str = ""
    """The one player who was shown it, if it was not for everyone."""

    def highlight(self) -> str:
        return gettext("“%(name)s” appeared on the map.") % {"name": self.name}


class MapChanged(Facts, frozen=True, kw_only=True):
    """A map or a pin was hidden, put away or deleted: the entry is there to be undone."""

    kind = "map-changed"
    heading = _("Map change")
    template = "sessions/maps/entries.html#changed"
    icon = "map"
    minor = True

    name: str
    how: Literal["readers", "put-away", "deleted"]
