"""What the log keeps of a chase. It names vehicles, so that a hidden pilot stays unknown."""

from typing import ClassVar, Self

import msgspec
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise
from msgspec.structs import replace

from characters.reves.terms import WRECK
from rules import reves
from rules.reves.hunt import Fate
from sessions.frame.journal.facts import Facts, Luck
from sessions.games.reves.chase.words import (
    CHASE,
    FATE_SENTENCES,
    OVER,
    TRACK,
    ending_words,
    move_words,
    order_words,
    place_word,
)
from sessions.games.reves.throws import Throw, luck_of


class Named(msgspec.Struct, frozen=True):
    name: str


class Parting(msgspec.Struct, frozen=True, kw_only=True):
    """A vehicle gets clear of one rival, and still has others."""

    name: str
    role: reves.Role
    rival: Named

    def words(self) -> str:
        words = {
            reves.Role.PURSUER: gettext("%(name)s stops chasing %(rival)s."),
            reves.Role.QUARRY: gettext("%(name)s shakes off %(rival)s."),
        }
        return words[self.role] % {"name": self.name, "rival": self.rival.name}


class Exit(msgspec.Struct, frozen=True, kw_only=True):
    name: str
    fate: Fate

    def words(self) -> str:
        return str(FATE_SENTENCES[self.fate]) % {"name": self.name}


class Step(Facts, frozen=True, kw_only=True):
    """Between two vehicles, `ending` says it all. Among more, each has its own exit."""

    template: ClassVar[str] = "sessions/reves/entries/chase.html"
    icon = "car-front"

    turn: int
    throws: tuple[Throw, ...] = ()
    ending: reves.Ending | None = None
    victor: str = ""
    victor_role: reves.Role | None = None
    partings: tuple[Parting, ...] = ()
    exits: tuple[Exit, ...] = ()
    last: bool = False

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
    def untold_exits(self) -> tuple[Exit, ...]:
        """Those that its sentence leaves to tell."""
        return self.exits

    @property
    def conclusion(self) -> str:
        told = [parting.words() for parting in self.partings]
        told += [one.words() for one in self.untold_exits]
        told += [str(OVER)] if self.last else []
        return " ".join(told) or ending_words(self.ending, self.victor, self.victor_role)

    def highlight(self) -> str:
        return "" if self.minor else self.conclusion

    def veiled(self) -> Self:
        return replace(self, throws=tuple(throw.veiled() for throw in self.throws))

    def luck(self) -> tuple[Luck, ...]:
        return luck_of(self.throws)


class Started(Step, frozen=True, kw_only=True):
    kind = "reves.chase-start"
    heading = CHASE
    is_roll = True

    pursuer: Named
    quarry: Named
    distance: reves.Distance
    more_pursuers: tuple[Named, ...] = ()
    more_quarries: tuple[Named, ...] = ()

    @property
    def pursuers(self) -> list[str]:
        return [one.name for one in (self.pursuer, *self.more_pursuers)]

    @property
    def quarries(self) -> list[str]:
        return [one.name for one in (self.quarry, *self.more_quarries)]

    @property
    def gap(self) -> StrOrPromise:
        return TRACK[self.distance]

    def highlight(self) -> str:
        words = gettext("%(pursuer)s gives chase to %(quarry)s. Distance: %(distance)s.")
        if self.more_pursuers:
            words = gettext("%(pursuer)s give chase to %(quarry)s. Distance: %(distance)s.")
        names = {"pursuer": ", ".join(self.pursuers), "quarry": ", ".join(self.quarries)}
        return words % {**names, "distance": self.gap}


class Joined(Step, frozen=True, kw_only=True):
    kind = "reves.chase-join"
    heading = _("A vehicle joins the chase")

    name: str
    role: reves.Role
    rivals: tuple[Named, ...]
    distance: reves.Distance

    @property
    def sides(self) -> list[str]:
        return [self.name]

    @property
    def against(self) -> list[str]:
        return [rival.name for rival in self.rivals]

    @property
    def gap(self) -> StrOrPromise:
        return TRACK[self.distance]


class Left(Step, frozen=True, kw_only=True):
    kind = "reves.chase-leave"
    heading = _("A vehicle leaves the chase")

    name: str

    @property
    def sides(self) -> list[str]:
        return [self.name]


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
    def untold_exits(self) -> tuple[Exit, ...]:
        return tuple(one for one in self.exits if one.name != self.name)

    @property
    def sides(self) -> list[str]:
        return [self.name]


class Thrown(Step, frozen=True, kw_only=True):
    """Dice that wait for others. They count once, in the entry that settles the phase."""

    kind = "reves.chase-dice"
    heading = _("Chase dice")
    is_roll = True
    minor = True

    crowded: bool = False

    def luck(self) -> tuple[Luck, ...]:
        return ()


class Bout(msgspec.Struct, frozen=True, kw_only=True):
    """A vehicle, and the rivals that it beat in a turn's duels, or tied with."""

    name: str
    rivals: tuple[Named, ...]
    tie: bool

    def words(self) -> str:
        words = gettext("%(name)s wins the duel against %(rivals)s.")
        if self.tie:
            words = gettext("Perfect tie between %(name)s and %(rivals)s.")
        return words % {"name": self.name, "rivals": ", ".join(one.name for one in self.rivals)}


class Raced(Step, frozen=True, kw_only=True):
    kind = "reves.chase-duel"
    heading = _("Chase duel")
    is_roll = True

    winner: Named | None
    bouts: tuple[Bout, ...] = ()

    def lines(self) -> list[str]:
        if self.bouts:
            return [bout.words() for bout in self.bouts]
        if self.winner is None:
            return [gettext("Perfect tie: the distance stays as it is.")]
        return [gettext("%(name)s wins the duel.") % {"name": self.winner.name}]


class Gap(msgspec.Struct, frozen=True, kw_only=True):
    """Where a move leaves one of several rivals."""

    name: str
    reached: str


class Moved(Step, frozen=True, kw_only=True):
    kind = "reves.chase-move"
    heading = pgettext_lazy("REVES", "Manoeuvre")

    name: str
    move: reves.Move
    reached: str
    role: reves.Role | None = None
    gaps: tuple[Gap, ...] = ()

    @property
    def sides(self) -> list[str]:
        return [self.name]

    def lines(self) -> list[str]:
        return [f"{gap.name} → {place_word(gap.reached, self.role)}" for gap in self.gaps]

    @property
    def choice(self) -> StrOrPromise:
        return move_words(self.move, self.reached, self.role)


class Ordered(Step, frozen=True, kw_only=True):
    kind = "reves.chase-order"
    heading = _("Fire or evasion")
    minor = True

    name: str
    order: reves.Order
    target: Named | None = None

    @property
    def sides(self) -> list[str]:
        return [self.name]

    @property
    def choice(self) -> StrOrPromise:
        return order_words(self.order, self.target.name if self.target else "")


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
    also_silenced: tuple[Named, ...] = ()

    @property
    def sides(self) -> list[str]:
        named = (side.name for shot in self.shots for side in (shot.shooter, shot.target))
        return list(dict.fromkeys(named)) or super().sides

    def lines(self) -> list[str]:
        lines = [gettext("Both fire at once.")] if self.simultaneous else []
        lines += [shot.words() for shot in self.shots]
        for silenced in filter(None, (self.silenced, *self.also_silenced)):
            lines.append(gettext("%(name)s cannot fire back.") % {"name": silenced.name})
        return lines
