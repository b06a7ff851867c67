"""An attack in the journal, and its damage on the right sheet."""

from typing import Self

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from characters.models import Character
from rules import histoire_veritable as hv
from sessions.frame.journal.board import Board
from sessions.frame.journal.change_wording import target_gone, why_out_of_play
from sessions.frame.journal.facts import Facts, Who
from sessions.frame.journal.play import Play
from sessions.games.histoire_veritable.health_changes import Toll, Void, set_health
from sessions.games.histoire_veritable.rolls import Rolled
from sessions.games.histoire_veritable.self_injuries import open_backfire
from sessions.games.histoire_veritable.typed import sheet_of, tables_at
from sessions.models import Audience


class Blunted(Facts, frozen=True, kw_only=True):
    """For the GM alone: a blow did less to a non-player character than the attack's entry says."""

    kind = "histoire_veritable.blunted"
    heading = _("Blow taken")
    template = "sessions/histoire_veritable/entries/blunted.html"
    minor = True

    toll: Toll


class Attacked(Rolled, frozen=True, kw_only=True):
    """`label` names the weapon. Armour is left out: it counts when the blow lands."""

    kind = "histoire_veritable.attack"
    heading = pgettext_lazy("Histoire Véritable", "Attack")
    template = "sessions/histoire_veritable/entries/attack.html"

    target: Who | None
    attack: hv.Attack | None
    toll: Toll | None = None
    """Once it has landed. Never a non-player character's, which would tell its armour and HP."""

    def veiled(self) -> Self:
        veiled = super().veiled()
        if veiled.check:
            return veiled
        # What armour stopped would give the margin away, and a self-injury the critical.
        toll = replace(self.toll, absorbed=0) if self.toll and self.success else None
        return replace(veiled, attack=None, toll=toll)

    @property
    def victim(self) -> Who | None:
        if self.success:
            return self.target
        return self.who if self.attack and self.attack.backfires else None

    @property
    def void(self) -> bool:
        return bool(self.toll and self.toll.void)

    def has_consequences(self) -> bool:
        return self.victim is not None

    def stale(self, board: Board) -> str:
        if self.victim is None:
            return ""
        hurt, name = board.find(self.victim.id), {"name": self.victim.name}
        if hurt is None:
            return target_gone(board, self.victim)
        if sheet_of(hurt).dead:
            return gettext("%(name)s is already dead: the blow will change nothing.") % name
        if cause := why_out_of_play(hurt):
            return " ".join([cause, gettext("The blow will land all the same.")])
        attacker = board.find(self.who.id) if self.who else None
        if self.who and (attacker is None or attacker.retired or board.fallen(attacker)):
            sentence = gettext("%(name)s is out of the fight, but this earlier blow will land.")
            return sentence % {"name": self.who.name}
        return ""

    def restated(self, play: Play) -> Self:
        if self.victim is None or self.attack is None:
            return self
        hurt = play.find(self.victim.id)
        if hurt is None:
            return replace(self, toll=Toll(who=self.victim, void=Void.GONE))
        return replace(self, toll=None if hurt.is_npc else _strike(play, hurt, self.attack)[1])

    def unlanded(self) -> Self:
        return replace(self, toll=None)

    def land(self, play: Play) -> None:
        if self.victim is None or self.attack is None:
            return
        play.depend_on(f"{self.victim.id}/removed")
        hurt = play.find(self.victim.id)
        if hurt is None:
            return
        before = sheet_of(hurt)
        after, toll = _strike(play, hurt, self.attack)
        set_health(play, hurt, after)
        if self.success:
            play.use(hurt, "armour")
        elif not toll.void:
            open_backfire(play, hurt, before, self.attack.self_damage)
        if hurt.is_npc and (toll.void or toll.absorbed):
            play.account()
            play.record(Blunted(who=toll.who, toll=toll), Audience.GM)


def _strike(board: Board, hurt: Character, attack: hv.Attack) -> tuple[hv.Sheet, Toll]:
    # A blow touches one sheet only, so the other may be missing.
    result = hv.land_attack(attack, sheet_of(hurt), sheet_of(hurt), tables=tables_at(board))
    after = result.attacker if attack.backfires else result.target
    return after, Toll.of_blow(hurt, after, result.wound.absorbed if result.wound else 0)
