"""A character's check as the journal keeps it, and what a fumble costs."""

from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from typing import ClassVar, Self

import msgspec
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from characters.models import Character
from rules import fukai, knowledge
from sessions.features.notebook.lore.seeking import Seeking
from sessions.frame.journal.documents import join
from sessions.frame.journal.facts import Luck, Outcome, Who
from sessions.frame.journal.play import Play
from sessions.games.fukai.typed import sheet_of, tables_at

VERDICTS = {
    fukai.Outcome.CRITICAL: Outcome.CRITICAL,
    fukai.Outcome.SUCCESS: Outcome.SUCCESS,
    fukai.Outcome.NARROW: Outcome.SUCCESS,
    fukai.Outcome.FAILURE: Outcome.FAILURE,
    fukai.Outcome.FUMBLE: Outcome.FUMBLE,
}
SHEET_PATHS = {
    fukai.Source.TALENT: "talents/{}",
    fukai.Source.ITEM: "items/{}",
    fukai.Source.SPELL: "effects/{}",
    fukai.Source.CONDITION: "raised",
    fukai.Source.LAST_CAMP: "next_condition",
    fukai.Source.TYPE: "type",
}


def bare(die: fukai.CurrentDie) -> fukai.CurrentDie:
    """A die as it lies on the table, without the reasons for its size."""
    return fukai.CurrentDie(die.attribute, die.sides, die.sides)


@lru_cache(maxsize=1024)
def _verdict_odds(dice: tuple[int, ...], difficulty: int, bonus: int) -> dict[Outcome, Fraction]:
    chances = fukai.odds(dice, difficulty, bonus)
    return {
        verdict: sum(chances[o] for o in VERDICTS if VERDICTS[o] == verdict) or Fraction(0)
        for verdict in Outcome
    }


class Throw(msgspec.Struct, frozen=True, kw_only=True):
    label: str
    """The check's name that day, if it has one."""
    check: str | None
    rolled: fukai.Rolled
    difficulty_name: str = ""
    item_name: str = ""
    secret: bool = False
    non_player: bool = False

    @property
    def result(self) -> fukai.Check:
        return self.rolled.result

    @property
    def costly(self) -> bool:
        return self.result.fumbled and not self.non_player

    def veiled(self) -> Self:
        """Without a secret difficulty, or anything of a non-player's sheet but dice and total."""
        throw = self
        if self.secret:
            rolled = self.rolled.under_secret_difficulty()
            throw = msgspec.structs.replace(throw, rolled=rolled, difficulty_name="")
        if self.non_player:
            rolled = replace(
                throw.rolled,
                dice=tuple(map(bare, throw.rolled.dice)),
                modifiers=(),
                concentration=fukai.Concentration(),
                item_in_use=None,
            )
            throw = msgspec.structs.replace(throw, rolled=rolled, item_name="")
        return throw

    def verdict(self) -> Outcome | None:
        return VERDICTS[self.result.outcome] if self.result.outcome else None

    def luck(self, who: Who | None) -> Luck:
        result = self.result
        dice = tuple(zip(result.dice, result.faces, strict=True))
        if result.difficulty is None:
            chances = fukai.odds(result.dice).items()
            extremes = None if self.secret else {VERDICTS[o]: chance for o, chance in chances}
            return Luck(who, dice, self.verdict(), extremes)
        odds = _verdict_odds(result.dice, result.difficulty, result.bonus)
        return Luck(who, dice, self.verdict(), odds)


def use_sheet(
    play: Play,
    character: Character,
    dice: Iterable[fukai.CurrentDie],
    modifiers: Iterable[fukai.Modifier],
) -> None:
    """Tell the journal which values of the sheet gave these dice and modifiers."""
    reasons = list(modifiers)
    for die in dice:
        lowering = (
            k for k, rule in tables_at(play).statuses.items() if die.attribute in rule.lowers
        )
        play.use(character, f"attributes/{die.attribute}", *(f"statuses/{k}" for k in lowering))
        reasons += die.steps
    for reason in reasons:
        if path := SHEET_PATHS.get(reason.source):
            play.use(character, path.format(reason.key))


def land_fumble(play: Play, who: Who | None, item_in_use: str | None, times: int = 1) -> None:
    """The item in use wears, and everyone present gains a point, the roller included."""
    roller = play.find(who.id if who else None)
    if roller is None or roller.is_npc or not times:
        return
    if item_in_use:
        play.use(roller, join(("items", item_in_use)))
    group = {character.public_id: character for character in (*play.present, roller)}
    present = {key: sheet_of(character) for key, character in group.items()}
    sheets, _costs = fukai.pay_fumble(present, roller.public_id, item_in_use, times)
    for key, sheet in sheets.items():
        group[key].sheet = sheet


class Checked(Seeking, frozen=True, kw_only=True):
    """A subclass that brings more than a fumble's costs writes `follow`."""

    kind = "fukai.check"
    heading: ClassVar[StrOrPromise] = _("Check")
    template = "sessions/fukai/entries/check.html"
    is_roll = True

    throw: Throw
    text: str = ""
    """What it was for."""

    @property
    def subject(self) -> str:
        """What was rolled: the check's name, or else its attributes."""
        if self.throw.label or self.kind != Checked.kind:
            return self.throw.label or str(self.heading)
        return " + ".join(die.attribute for die in self.throw.rolled.dice)

    def brief(self) -> str:
        if self.verdict() or self.who is None:
            return super().brief()
        return f"{self.who.name} {self.throw.result.total}"

    def land(self, play: Play) -> None:
        if self.throw.result.fumbled:
            land_fumble(play, self.who, self.throw.rolled.item_in_use)
        self.follow(play)
        super().land(play)

    def follow(self, play: Play) -> None:
        """The consequences particular to this kind of check."""

    def has_consequences(self) -> bool:
        return self.throw.costly or bool(self.inquiry) or type(self).follow is not Checked.follow

    def reach(self) -> int | None:
        result = self.throw.result
        critical = result.outcome == fukai.Outcome.CRITICAL
        return knowledge.reach_of(result.margin or 0, success=result.succeeded, critical=critical)

    def veiled(self) -> Self:
        return msgspec.structs.replace(self, throw=self.throw.veiled())

    def verdict(self) -> Outcome | None:
        return self.throw.verdict()

    def luck(self) -> tuple[Luck, ...]:
        return (self.throw.luck(self.who),)
