"""An attack, as the journal keeps it and as it lands."""

from typing import Self

import msgspec
from django.utils.translation import gettext, pgettext_lazy
from django_stubs_ext import StrOrPromise
from msgspec.structs import replace

from campaigns.reves.terms import WEAPONS
from characters.models import Character
from characters.reves.sheet import advantage_name
from characters.reves.terms import health_word
from rules import reves
from sessions.frame.journal.board import Board
from sessions.frame.journal.change_wording import target_gone
from sessions.frame.journal.facts import Luck, Outcome, Who
from sessions.frame.journal.play import Consequential, Play
from sessions.games.reves.health_changes import Toll, damage_words, harm, stopped_words
from sessions.games.reves.throws import Throw, luck_of
from sessions.games.reves.typed import sheet_of, tables_at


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
    """All that the first release kept of a toll."""
    felled: bool = False
    foreseen: Toll | None = None
    """What it would have done when it was rolled, until it lands."""
    toll: Toll | None = None
    gone: bool = False
    """The victim's sheet was deleted before the blow could land."""

    @classmethod
    def of(
        cls, attack: reves.Attack, striker: Character, victim: Character, tables: reves.Tables
    ) -> Self:
        return cls(
            striker=Who.of(striker),
            victim=Who.of(victim),
            npc_strikes=striker.is_npc,
            npc_struck=victim.is_npc,
            weapon=attack.weapon,
            name=advantage_name(sheet_of(striker), attack.weapon),
            levels=attack.damage,
            foreseen=Toll.foresee(victim, attack.damage, tables),
        )

    def toll_on(self, board: Board) -> Toll | None:
        victim = board.find(self.victim.id)
        return Toll.foresee(victim, self.levels or 0, tables_at(board)) if victim else None

    def landed(self, toll: Toll | None) -> Self:
        felled = toll is not None and toll.after is None and toll.before is not None
        return replace(self, foreseen=None, toll=toll, stopped=0, felled=felled, gone=toll is None)

    def unlanded(self) -> Self:
        return replace(self, foreseen=self.toll, toll=None, felled=False, gone=False)

    @property
    def means(self) -> StrOrPromise:
        return self.name or (WEAPONS[self.weapon] if self.weapon else "")

    def words(self) -> list[StrOrPromise]:
        """The weapon and what it did, as far as the reader may know them."""
        if self.gone:
            effect = [gettext("no damage: the sheet was deleted")]
        elif self.toll:
            effect = self.toll.damage()
        elif self.levels is not None:
            dealt = gettext("%(damage)s before protection") % {"damage": damage_words(self.levels)}
            effect = [dealt, stopped_words(self.stopped)]
        else:
            effect = []
        return [word for word in (self.means, *effect) if word]

    def veiled(self) -> Self:
        shown = replace(self, stopped=0, foreseen=None)
        if self.npc_struck:
            shown = replace(shown, felled=False, toll=None)
        if self.npc_strikes:
            toll = replace(shown.toll, stopped=0) if shown.toll else None
            shown = replace(shown, weapon=None, name="", levels=None, toll=toll)
        return shown if self.npc_struck or self.npc_strikes else self


class Attacked(Consequential, frozen=True, kw_only=True):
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

    def restated(self, play: Play) -> Self:
        return replace(self, blow=self.blow.landed(self.blow.toll_on(play))) if self.blow else self

    def unlanded(self) -> Self:
        return replace(self, blow=self.blow.unlanded()) if self.blow else self

    def stale(self, board: Board) -> str:
        if self.blow is None:
            return ""
        was, now = self.blow.foreseen, self.blow.toll_on(board)
        if now is None:
            return target_gone(board, self.blow.victim)
        if was is None or (was.before, was.stopped) == (now.before, now.stopped):
            return ""
        return gettext(
            "The Health or protection of %(name)s has changed since this roll. "
            "The blow will land on the sheet as it is now: %(before)s → %(after)s."
        ) % {
            "name": now.who.name,
            "before": health_word(now.before),
            "after": health_word(now.after),
        }

    def land(self, play: Play) -> None:
        if not self.blow:
            return
        play.depend_on(f"{self.blow.victim.id}/removed")
        if victim := play.find(self.blow.victim.id):
            harm(play, victim, self.blow.levels or 0)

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
