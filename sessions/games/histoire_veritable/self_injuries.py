"""An attacker hurt by their own critical failure, and the GM's say on the amount."""

import dataclasses
from typing import Self

import msgspec
from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from campaigns.refusals import Refusal
from characters.models import Character
from rules import histoire_veritable as hv
from sessions.frame.actions.base import Action
from sessions.frame.journal.board import Board
from sessions.frame.journal.facts import Facts, Who
from sessions.frame.journal.play import Play
from sessions.frame.journal.state import State
from sessions.frame.journal.viewer import Viewer
from sessions.frame.screens.panels import Context, panel
from sessions.games.histoire_veritable.health_changes import set_health
from sessions.games.histoire_veritable.typed import sheet_of
from sessions.models import Audience


class Health(msgspec.Struct, frozen=True):
    pv: int
    max_pv: int
    conscious: bool
    dead: bool

    @classmethod
    def of(cls, sheet: hv.Sheet) -> Self:
        return cls(sheet.pv, sheet.max_pv, sheet.conscious, sheet.dead)

    def restored(self, sheet: hv.Sheet) -> hv.Sheet:
        return dataclasses.replace(sheet, pv=self.pv, conscious=self.conscious, dead=self.dead)


class Backfire(State, frozen=True, kw_only=True):
    """Already applied. It waits on the GM's screen until the amount is kept or changed."""

    kind = "histoire_veritable.backfire"

    character: str
    amount: int
    before: Health
    after: Health

    def is_latest(self, character: Character) -> bool:
        """The amount can be changed only while nothing else has touched the character's health."""
        return Health.of(sheet_of(character)) == self.after

    def seen_by(self, viewer: Viewer) -> Self | None:
        return None


def open_backfire(play: Play, character: Character, before: hv.Sheet, amount: int) -> None:
    was, now = Health.of(before), Health.of(sheet_of(character))
    play.put(Backfire(character=character.public_id, amount=amount, before=was, after=now))


class BackfireJudged(Facts, frozen=True, kw_only=True):
    kind = "histoire_veritable.backfire"
    heading = _("Self-injury")
    template = "sessions/histoire_veritable/entries/backfire.html"
    minor = True

    amount: int


class JudgeBackfire(Action):
    name = "self-injury"
    title = _("Change the self-injury")
    intro = _("The new amount replaces the old one, with the knock-out or death that it brings.")
    gm_only = True

    amount = forms.IntegerField(label=_("HP lost"), min_value=0, max_value=hv.MAX_AMOUNT)

    def prepare(self) -> None:
        self.backfire = self.board.get(Backfire, self.carry("backfire"))
        self.character = self.board.character(self.backfire.character)
        self.initial["amount"] = self.backfire.amount

    def perform(self, play: Play) -> None:
        amount, character = self.cleaned_data["amount"], self.character
        changed = amount != self.backfire.amount
        if changed:
            set_health(play, character, hv.wound(self._unhurt(), amount)[0])
        play.put(replace(self.backfire, closed=True))
        audience = Audience.ALL if changed and not character.is_npc else Audience.GM
        play.record(BackfireJudged(who=Who.of(character), amount=amount), audience)

    def _unhurt(self) -> hv.Sheet:
        if not self.backfire.is_latest(self.character):
            raise Refusal(
                gettext("This character’s health has changed since. Use “Damage and healing”.")
            )
        return self.backfire.before.restored(sheet_of(self.character))


@panel("backfires", "sessions/histoire_veritable/panels/backfires.html", order=10)
def backfires(board: Board, subject: str) -> Context:
    waiting = board.all(Backfire)
    known = {who.public_id: who for who in board.among(one.character for one in waiting)}
    hurt = ((one, known[one.character]) for one in waiting if one.character in known)
    return {"backfires": [(one, who.name, one.is_latest(who)) for one, who in hurt]}
