"""What the GM's hand on a journey writes, in the log and in the diary alike."""

from fractions import Fraction
from typing import ClassVar

import msgspec
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from rules import fukai
from sessions.frame.journal.facts import Facts, Who
from sessions.games.fukai.travel.wording import ROLES, km

STAND_INS = frozenset({"Journey", "Voyage"})
"""What older entries hold as the title of a journey that has none, in their writer's language."""


class Named(msgspec.Struct, frozen=True):
    """A place or a table's row, under the name that it had that day."""

    name: str = ""


class RoadFacts(Facts, frozen=True, kw_only=True):
    """An event that the diary tells too."""

    template = "sessions/fukai/travel/entry.html"
    icon = "compass"
    in_diary: ClassVar[str] = ""
    """A template, for what needs more than its `story`."""
    costly: ClassVar[bool] = False
    """The diary lists what it changed on the sheets."""

    day: int = 0
    """0 away from any journey."""

    @property
    def story(self) -> str:
        raise NotImplementedError


def _cast(roles: tuple[Who, ...]) -> str:
    line = gettext("%(role)s: %(name)s.")
    held = zip(fukai.Role, roles, strict=True)
    return " ".join(line % {"role": ROLES[role], "name": who.name} for role, who in held)


class SetOut(RoadFacts, frozen=True, kw_only=True):
    kind = "fukai.journey"
    heading = _("Journey")

    title: str
    """Empty for a journey that has no name. Read it as `name`."""
    length: Fraction
    """0 where the road ahead is kept from players."""
    transport: Named
    roles: tuple[Who, ...]

    @property
    def name(self) -> str:
        return "" if self.title in STAND_INS else self.title

    @property
    def story(self) -> str:
        return f"{self.highlight()} {_cast(self.roles)}"

    def highlight(self) -> str:
        line = gettext("A journey begins: %(title)s, %(length)s (%(transport)s).")
        if not self.length:
            line = gettext("A journey begins: %(title)s (%(transport)s).")
        return line % {
            "title": self.name or gettext("Journey"),
            "length": km(self.length),
            "transport": self.transport.name,
        }


class Rerouted(RoadFacts, frozen=True, kw_only=True):
    kind = "fukai.route"
    heading = _("Change of route")

    remaining: Fraction | None
    """None where the road ahead is kept from players."""
    transport: Named

    @property
    def story(self) -> str:
        if self.remaining is None:
            return gettext("The plan changes (%(transport)s).") % {"transport": self.transport.name}
        line = gettext("The plan changes: %(length)s to go (%(transport)s).")
        return line % {"length": km(self.remaining), "transport": self.transport.name}


class Recast(RoadFacts, frozen=True, kw_only=True):
    kind = "fukai.roles"
    heading = _("Change of roles")

    roles: tuple[Who, ...]

    @property
    def story(self) -> str:
        return " ".join([gettext("The roles change hands."), _cast(self.roles)])


class Adjusted(RoadFacts, frozen=True, kw_only=True):
    kind = "fukai.weather"
    heading = _("Weather and difficulty")
    minor = True

    weather: Named
    difficulty: int
    bedding: bool | None

    @property
    def story(self) -> str:
        line = gettext("%(weather)s. The day’s difficulty is %(difficulty)s.")
        bedding = {
            None: "",
            True: gettext("There is bedding for everyone."),
            False: gettext("There is not enough bedding."),
        }
        told = line % {"weather": self.weather.name, "difficulty": self.difficulty}
        return f"{told} {bedding[self.bedding]}".strip()


class Ended(RoadFacts, frozen=True, kw_only=True):
    kind = "fukai.journey-end"
    heading = _("End of a journey")

    title: str
    position: Fraction
    arrived: bool

    @property
    def story(self) -> str:
        if self.arrived:
            line = gettext("%(title)s: the journey is over, after %(length)s.")
        else:
            line = gettext("%(title)s: the journey is given up, after %(length)s.")
        return line % {"title": self.title, "length": km(self.position)}

    def highlight(self) -> str:
        return self.story


class Prompted(Facts, frozen=True, kw_only=True):
    """The day's requests were made again, or brought in line with who travels."""

    kind = "fukai.travel-request"
    heading = _("Travel request")
    template = "sessions/fukai/travel/entry.html"
    icon = "compass"
    minor = True

    @property
    def story(self) -> str:
        return gettext("The day goes on.")
