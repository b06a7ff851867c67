"""An attack, as the journal keeps it and as it lands."""

from typing import Self

import msgspec
from django.utils.translation import gettext, pgettext_lazy
from django_stubs_ext import StrOrPromise
from msgspec.structs import replace

from campaigns.reves.terms import WEAPONS
from characters.models import Character
from characters.reves.sheet import advantage_name
from rules import reves
from sessions.journal.facts import Facts, Luck, Outcome, Who
from sessions.journal.play import Play
from sessions.reves.throws import Throw, luck_of


class Blow(msgspec.Struct, frozen=True, kw_only=True):
    """A hit. Players learn neither a non-player's weapon, nor what its protection stopped."""

    striker: Who
    victim: Who
    npc_strikes: bool
    npc_struck: bool
    weapon: reves.Weapon | None
    name: str
    levels: int | None
    stopped: int = 0
    felled: bool = False

    @classmethod
    def of(
        cls, attack: reves.Attack, striker: Character, victim: Character, tables: reves.Tables
    ) -> Self:
        _, wound = reves.wound(victim.sheet, attack.damage, tables=tables)
        return cls(
            striker=Who.of(striker),
            victim=Who.of(victim),
            npc_strikes=striker.is_npc,
            npc_struck=victim.is_npc,
            weapon=attack.weapon,
            name=advantage_name(striker.sheet, attack.weapon),
            levels=attack.damage,
            stopped=wound.absorbed,
            felled=wound.after is None and wound.before is not None,
        )

    @property
    def means(self) -> StrOrPromise:
        return self.name or (WEAPONS[self.weapon] if self.weapon else "")

    def veiled(self) -> Self:
        shown = replace(self, stopped=0, felled=False) if self.npc_struck else self
        if self.npc_strikes:
            return replace(shown, weapon=None, name="", levels=None, stopped=0)
        return shown


class Attacked(Facts, frozen=True, kw_only=True):
    kind = "reves.attack"
    heading = pgettext_lazy("REVES", "Attack")
    template = "sessions/reves/entries/attack.html"
    is_roll = True

    target: Who
    ranged: bool
    dodged: bool
    throws: tuple[Throw, ...]
    effect: reves.Effect
    perfect_tie: bool
    blow: Blow | None

    @property
    def result(self) -> str:
        if self.blow:
            names = {"striker": self.blow.striker.name, "victim": self.blow.victim.name}
            if self.effect is reves.Effect.SOFTENED:
                return gettext("%(striker)s hits %(victim)s, who softens the blow.") % names
            return gettext("%(striker)s hits %(victim)s.") % names
        if self.effect is reves.Effect.ESCAPED:
            return gettext("%(name)s breaks off the fight, unharmed.") % {"name": self.target.name}
        if self.perfect_tie:
            return gettext("Perfect tie: nobody is hurt.")
        return gettext("Nobody is hit.")

    def has_consequences(self) -> bool:
        return self.blow is not None

    def land(self, play: Play) -> None:
        if self.blow and self.blow.levels and (victim := play.find(self.blow.victim.id)):
            victim.sheet, _ = reves.wound(victim.sheet, self.blow.levels, tables=play.tables)
            play.use(victim, "advantages")

    def veiled(self) -> Self:
        throws = tuple(throw.veiled() for throw in self.throws)
        return replace(self, throws=throws, blow=self.blow.veiled() if self.blow else None)

    def verdict(self) -> Outcome:
        return Outcome.SUCCESS if self.blow and self.blow.victim == self.target else Outcome.FAILURE

    def luck(self) -> tuple[Luck, ...]:
        return luck_of(self.throws)

    def highlight(self) -> str:
        if not (self.blow and self.blow.felled):
            return ""
        names = {"striker": self.blow.striker.name, "victim": self.blow.victim.name}
        return gettext("%(striker)s puts %(victim)s out of action.") % names
