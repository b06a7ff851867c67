"""What damage or healing really does to a character's Santé, and the words for it."""

from typing import Self

import msgspec
from django.utils.translation import gettext, ngettext

from characters.models import Character
from rules import reves
from sessions.frame.journal.facts import Who
from sessions.frame.journal.play import Play
from sessions.games.reves.typed import sheet_of, tables_at


def damage_words(levels: int) -> str:
    words = ngettext("%(levels)s level of damage", "%(levels)s levels of damage", levels)
    return words % {"levels": levels}


def healing_words(levels: int) -> str:
    words = ngettext("%(levels)s level of healing", "%(levels)s levels of healing", levels)
    return words % {"levels": levels}


def stopped_words(levels: int) -> str:
    return gettext("protection stops %(levels)s") % {"levels": levels} if levels else ""


class Toll(msgspec.Struct, frozen=True, kw_only=True):
    """Santé before and after, and the levels that protection stopped."""

    who: Who
    before: reves.Rating | None
    after: reves.Rating | None
    stopped: int = 0

    @classmethod
    def foresee(
        cls, character: Character, levels: int, tables: reves.Tables, *, protected: bool = True
    ) -> Self:
        _, wound = reves.wound(sheet_of(character), levels, protected=protected, tables=tables)
        who = Who.of(character)
        return cls(who=who, before=wound.before, after=wound.after, stopped=wound.absorbed)

    @property
    def levels(self) -> int:
        return abs(reves.rung(self.after) - reves.rung(self.before))

    def damage(self) -> list[str]:
        if self.before is None:
            return [gettext("already out of action")]
        if not self.levels:
            return list(filter(None, (gettext("no damage"), stopped_words(self.stopped))))
        more = gettext("protection stops %(levels)s more") % {"levels": self.stopped}
        return [damage_words(self.levels), *([more] if self.stopped else [])]

    def healing(self) -> list[str]:
        return [healing_words(self.levels) if self.levels else gettext("already at full Health")]


def harm(play: Play, character: Character, levels: int, *, protected: bool = True) -> Toll:
    """Damage that changes nothing still depends on the Santé and the protection that it met."""
    toll = Toll.foresee(character, levels, tables_at(play), protected=protected)
    character.sheet, _ = reves.wound(
        sheet_of(character), levels, protected=protected, tables=tables_at(play)
    )
    play.use(character, "health", *(["advantages"] if protected else []))
    return toll


def heal(play: Play, character: Character, levels: int) -> Toll:
    before = sheet_of(character).health
    character.sheet = reves.heal(sheet_of(character), levels, tables_at(play))
    play.use(character, "health", "ratings/resistance")
    return Toll(who=Who.of(character), before=before, after=sheet_of(character).health)
