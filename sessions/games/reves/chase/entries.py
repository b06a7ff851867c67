"""What the log keeps of a chase. It names vehicles, so that a hidden pilot stays unknown."""

from typing import ClassVar, Self

import msgspec
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise
from msgspec.structs import replace

from characters.reves.terms import WRECK
from rules import reves
from sessions.frame.journal.facts import Facts, Luck
from sessions.games.reves.chase.words import CHASE, ORDERS, TRACK, ending_words, move_words
from sessions.games.reves.throws import Throw, luck_of


class Step(Facts, frozen=True, kw_only=True):
    template: ClassVar[str] = "sessions/reves/entries/chase.html"
    icon = "car-front"

    turn: int
    throws: tuple[Throw, ...] = ()
    ending: reves.Ending | None = None
    victor: str = ""
    victor_role: reves.Role | None = None

    @property
    def sides(self) -> list[str]:
        """Those whom its sentence names."""
        return list(dict.fromkeys(throw.name for throw in self.throws))

    def lines(self) -> list[str]:
        """What follows the sentence and the dice."""
        return []

    def brief(self) -> str:
        return ", ".join(self.sides)

    @property
    def conclusion(self) -> str:
        return ending_words(self.ending, self.victor, self.victor_role)

    def highlight(self) -> str:
        return "" if self.minor else self.conclusion

    def veiled(self) -> Self:
        return replace(self, throws=tuple(throw.veiled() for throw in self.throws))

    def luck(self) -> tuple[Luck, ...]:
        return luck_of(self.throws)


class Named(msgspec.Struct, frozen=True):
    name: str


class Started(Step, frozen=True, kw_only=True):
    kind = "reves.chase-start"
    heading = CHASE
    is_roll = True

    pursuer: Named
    quarry: Named
    distance: reves.Distance

    @property
    def gap(self) -> StrOrPromise:
        return TRACK[self.distance]

    def highlight(self) -> str:
        words = gettext("%(pursuer)s gives chase to %(quarry)s. Distance: %(distance)s.")
        names = {"pursuer": self.pursuer.name, "quarry": self.quarry.name}
        return words % {**names, "distance": self.gap}


class Aboard(msgspec.Struct, frozen=True, kw_only=True):
    """A hidden member of the crew has no name, and nor has a gunner who is the pilot."""

    name: str
    pilot: str
    gunner: str

    def words(self) -> str:
        gunner = self.gunner and gettext("%(name)s at the guns") % {"name": self.gunner}
        return " · ".join(filter(None, (self.name, self.pilot, gunner)))


class CrewChanged(Step, frozen=True, kw_only=True):
    kind = "reves.chase-crew"
    heading = _("Change of crew")
    minor = True

    crews: tuple[Aboard, ...] = ()

    def lines(self) -> list[str]:
        return [crew.words() for crew in self.crews]


class Ended(Step, frozen=True, kw_only=True):
    kind = "reves.chase-end"
    heading = _("End of the chase")
    minor = True


class Wrecked(Step, frozen=True, kw_only=True):
    """A vehicle was destroyed on its sheet, in the middle of a chase."""

    kind = "reves.chase-wreck"
    heading = WRECK

    name: str

    @property
    def sides(self) -> list[str]:
        return [self.name]


class Thrown(Step, frozen=True, kw_only=True):
    """One side's dice. They count once, in the entry that settles the phase."""

    kind = "reves.chase-dice"
    heading = _("Chase dice")
    is_roll = True
    minor = True

    def luck(self) -> tuple[Luck, ...]:
        return ()


class Raced(Step, frozen=True, kw_only=True):
    kind = "reves.chase-duel"
    heading = _("Chase duel")
    is_roll = True

    winner: Named | None

    def lines(self) -> list[str]:
        if self.winner is None:
            return [gettext("Perfect tie: the distance stays as it is.")]
        return [gettext("%(name)s wins the duel.") % {"name": self.winner.name}]


class Moved(Step, frozen=True, kw_only=True):
    kind = "reves.chase-move"
    heading = pgettext_lazy("REVES", "Manoeuvre")

    name: str
    move: reves.Move
    reached: str
    role: reves.Role | None = None

    @property
    def sides(self) -> list[str]:
        return [self.name]

    @property
    def choice(self) -> StrOrPromise:
        return move_words(self.move, self.reached, self.role)


class Ordered(Step, frozen=True, kw_only=True):
    kind = "reves.chase-order"
    heading = _("Fire or evasion")
    minor = True

    name: str
    order: reves.Order

    @property
    def sides(self) -> list[str]:
        return [self.name]

    @property
    def choice(self) -> StrOrPromise:
        return ORDERS[self.order]


class Collided(Step, frozen=True, kw_only=True):
    kind = "reves.chase-collision"
    heading = TRACK["collision"]
    is_roll = True

    def lines(self) -> list[str]:
        holds = gettext("%(name)s loses one level of Solidity.")
        breaks = gettext("%(name)s does not survive the impact.")
        return [(holds if t.success else breaks) % {"name": t.name} for t in self.throws]


class Shot(msgspec.Struct, frozen=True, kw_only=True):
    shooter: Named
    target: Named
    effect: reves.Effect

    def words(self) -> str:
        words = {
            reves.Effect.ESCAPED: gettext("%(victim)s evades the fire of %(striker)s."),
            reves.Effect.MISSED: gettext("%(striker)s misses %(victim)s."),
            reves.Effect.SOFTENED: gettext("%(striker)s hits %(victim)s, who softens the blow."),
            reves.Effect.HIT: gettext("%(striker)s hits %(victim)s."),
        }
        return words[self.effect] % {"striker": self.shooter.name, "victim": self.target.name}


class Fired(Step, frozen=True, kw_only=True):
    kind = "reves.chase-fire"
    heading = _("Vehicle fire")
    is_roll = True

    shots: tuple[Shot, ...]
    simultaneous: bool
    silenced: Named | None

    @property
    def sides(self) -> list[str]:
        named = (side.name for shot in self.shots for side in (shot.shooter, shot.target))
        return list(dict.fromkeys(named)) or super().sides

    def lines(self) -> list[str]:
        lines = [gettext("Both fire at once.")] if self.simultaneous else []
        lines += [shot.words() for shot in self.shots]
        if self.silenced:
            lines.append(gettext("%(name)s cannot fire back.") % {"name": self.silenced.name})
        return lines
