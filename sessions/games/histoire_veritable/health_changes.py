"""What a blow or a cure really did to a character, for the log to tell."""

from enum import StrEnum
from typing import Self

import msgspec
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from characters.models import Character
from rules import histoire_veritable as hv
from sessions.frame.journal.facts import Who
from sessions.frame.journal.play import Play
from sessions.games.histoire_veritable.typed import sheet_of


class Void(StrEnum):
    """Why nothing could come of it."""

    GONE = "gone"
    DEAD = "dead"
    UNCONSCIOUS = "unconscious"
    AWAKE = "awake"
    UNHURT = "unhurt"


VOID_WORDS: dict[Void, StrOrPromise] = {
    Void.GONE: _("is no longer there"),
    Void.DEAD: _("was already dead"),
    Void.UNCONSCIOUS: _("was already unconscious"),
    Void.AWAKE: _("was already conscious"),
    Void.UNHURT: _("had no HP to regain"),
}


class Toll(msgspec.Struct, frozen=True, kw_only=True):
    """`pv` is what the sheet gained or lost, and None where the matter was not one of HP."""

    who: Who
    pv: int | None = None
    absorbed: int = 0
    void: Void | None = None

    @classmethod
    def of_blow(cls, character: Character, after: hv.Sheet, absorbed: int) -> Self:
        who, before = Who.of(character), sheet_of(character)
        if before.dead:
            return cls(who=who, void=Void.DEAD)
        return cls(who=who, pv=after.pv - before.pv, absorbed=0 if after.dead else absorbed)

    @property
    def words(self) -> StrOrPromise:
        if self.void:
            return VOID_WORDS[self.void]
        if self.pv is None:
            return ""
        if self.pv > 0:
            return gettext("regains %(amount)s HP") % {"amount": self.pv}
        loss = gettext("loses %(amount)s HP") if self.pv else gettext("loses no HP")
        loss %= {"amount": -self.pv}
        if not self.absorbed:
            return loss
        return gettext("%(loss)s: armour stops %(points)s") % {
            "loss": loss,
            "points": self.absorbed,
        }


def set_health(play: Play, character: Character, sheet: hv.Sheet) -> None:
    """Land a blow or a cure."""
    character.sheet = sheet
    use_health(play, character)


def use_health(play: Play, character: Character) -> None:
    """A change of health depends on all of these, even where it leaves them as they are."""
    play.use(character, "pv", "conscious", "dead", "characteristics/END", "characteristics/VOL")
