"""The GM's damage, healing or status, for several characters at once."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.refusals import Refusal
from characters.fukai.bounds import MAX_POINTS
from characters.models import Character
from rules import fukai
from sessions.frame.actions import shelves
from sessions.frame.actions.base import named
from sessions.frame.journal.board import Board
from sessions.frame.journal.facts import Facts, Who
from sessions.frame.journal.play import Play
from sessions.games.fukai.sheet import fields
from sessions.games.fukai.sheet.audience import audience_for
from sessions.games.fukai.sheet.statuses import StatusFields
from sessions.games.fukai.typed import sheet_of

EVERYONE = "present"


class Affected(Facts, frozen=True, kw_only=True):
    kind = "fukai.affected"
    heading = _("Damage and healing")
    template = "sessions/fukai/sheet/affected.html"

    targets: tuple[Who, ...]
    healed: bool
    pv: int
    pe: int
    label: str
    landed: tuple[tuple[int, int], ...] = ()
    """The PV and PE that each target really lost or regained."""

    @property
    def in_full(self) -> bool:
        return all(points == (self.pv, self.pe) for points in self.landed)

    @property
    def each(self) -> list[tuple[Who, tuple[int, int]]]:
        return list(zip(self.targets, self.landed, strict=True))


class Affect(StatusFields):
    name = "affect"
    title = _("Damage, healing or status")
    verb = _("Apply")
    body = "sessions/fukai/sheet/affect.html"
    gm_only = True
    live = True
    menu = 40
    shelf = shelves.CHARACTERS

    characters = fields.some_of(_("Who?"))
    what = fields.one_of(
        _("What happens to them?"),
        choices=[("harm", _("Damage")), ("heal", _("Healing")), ("status", _("Status"))],
        initial="harm",
    )
    pv = fields.number("PV", 0, MAX_POINTS, required=False)
    pe = fields.number("PE", 0, MAX_POINTS, required=False)

    @classmethod
    def offered(cls, board: Board) -> bool:
        return bool(board.at_hand)

    def prepare(self) -> None:
        super().prepare()
        everyone = [(EVERYONE, gettext("Everyone present"))] if self.board.present else []
        others = named(sorted(self.board.at_hand, key=lambda character: character.is_npc))
        self.offer("characters", [*everyone, *others])
        for name in ("pv", "pe") if self.value("what") == "status" else ("status", "difficulty"):
            del self.fields[name]
        if self.value("what") == "status" and self.is_bound and "difficulty" not in self.data:
            # The field has only just appeared, and empty it would mean "ignores condition".
            self.amend("difficulty", self.fields["difficulty"].initial)

    def perform(self, play: Play) -> None:
        chosen = set(self.cleaned_data["characters"])
        if EVERYONE in chosen:
            chosen |= {character.public_id for character in play.present}
        targets = [character for character in play.at_hand if character.public_id in chosen]
        if self.cleaned_data["what"] == "status":
            for character in targets:
                self.afflict(play, character)
            return
        for secret in (False, True):
            if alike := [character for character in targets if character.is_npc == secret]:
                self._move_pools(play, alike)

    def _move_pools(self, play: Play, targets: list[Character]) -> None:
        values = self.cleaned_data
        pv, pe, healed = values["pv"] or 0, values["pe"] or 0, values["what"] == "heal"
        if not (pv or pe):
            raise Refusal(gettext("Say how many points."), field="pv")
        used = (("pv", "max_pv") if pv else ()) + (("pe", "max_pe") if pe else ())
        landed = []
        for character in targets:
            play.use(character, *used)
            before = sheet_of(character)
            after = character.sheet = (fukai.heal if healed else fukai.harm)(before, pv, pe)
            landed.append((abs(after.pv - before.pv), abs(after.pe - before.pe)))
        who, label = tuple(map(Who.of, targets)), values["label"]
        facts = Affected(
            targets=who, healed=healed, pv=pv, pe=pe, label=label, landed=tuple(landed)
        )
        play.record(facts, audience_for(targets[0]))
