"""The GM's damage, healing or status, for several characters at once."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from campaigns.refusals import Refusal
from characters.fukai.bounds import MAX_POINTS
from characters.models import Character
from rules import fukai
from sessions.features.characters.health import HealthForm
from sessions.features.characters.shortcuts import Direction, Shortcut
from sessions.frame.actions.base import named
from sessions.frame.journal.board import Board
from sessions.frame.journal.facts import Facts, Who
from sessions.frame.journal.play import Play
from sessions.games.fukai.sheet import fields
from sessions.games.fukai.sheet.statuses import StatusFields
from sessions.games.fukai.typed import sheet_of, tables_at

EVERYONE = "present"

Points = tuple[int, int]
"""PV and PE."""


class Affected(Facts, frozen=True, kw_only=True):
    kind = "fukai.affected"
    heading = _("Damage and healing")
    template = "sessions/fukai/sheet/affected.html"

    targets: tuple[Who, ...]
    healed: bool
    pv: int
    pe: int
    label: str
    landed: tuple[Points, ...] = ()
    """The PV and PE that each target really lost or regained."""

    @property
    def in_full(self) -> bool:
        return all(points == (self.pv, self.pe) for points in self.landed)

    @property
    def each(self) -> list[tuple[Who, Points]]:
        return list(zip(self.targets, self.landed, strict=True))


class Affect(HealthForm[Points], StatusFields):
    name = "affect"
    title = _("Damage, healing or status")
    body = "sessions/fukai/sheet/affect.html"
    gm_only = True
    live = True
    shortcuts = (
        Shortcut(Direction.HARM, name, "pv", "PV", field="what", value="harm"),
        Shortcut(Direction.HEAL, name, "pv", "PV", field="what", value="heal"),
    )
    state_field = "status"
    state_options = ("difficulty",)

    what = fields.one_of(
        _("What happens to them?"),
        choices=[("harm", _("Damage")), ("heal", _("Healing")), ("status", _("Status"))],
        initial="harm",
    )
    pv = fields.number("PV", 0, MAX_POINTS, required=False)
    pe = fields.number("PE", 0, MAX_POINTS, required=False)

    def prepare(self) -> None:
        super().prepare()
        self.fields["characters"].label = _("Who?")
        if self.gives_state:
            self.overwrite("what", "status")
        for name in ("pv", "pe") if self.value("what") == "status" else ("status", "difficulty"):
            del self.fields[name]
        if self.value("what") == "status" and self.is_bound and "difficulty" not in self.data:
            # The field has only just appeared, and empty it would mean "ignores condition".
            self.replace_sent("difficulty", self.fields["difficulty"].initial)

    def states(self) -> list[tuple[str, StrOrPromise]]:
        return self.statuses()

    @classmethod
    def graded_states(cls, board: Board) -> list[tuple[str, StrOrPromise]]:
        return [(key, rule.name) for key, rule in tables_at(board).statuses.items()]

    def candidates(self) -> list[tuple[str, str]]:
        everyone = [(EVERYONE, gettext("Everyone present"))] if self.board.present else []
        return [*everyone, *named(sorted(self.board.at_hand, key=lambda one: one.is_npc))]

    def targets(self, play: Play) -> list[Character]:
        chosen = set(self.cleaned_data["characters"])
        if EVERYONE in chosen:
            chosen |= {character.public_id for character in play.present}
        return [character for character in play.at_hand if character.public_id in chosen]

    @property
    def points(self) -> Points:
        return self.cleaned_data["pv"] or 0, self.cleaned_data["pe"] or 0

    @property
    def healed(self) -> bool:
        return bool(self.cleaned_data["what"] == "heal")

    def perform(self, play: Play) -> None:
        if self.cleaned_data["what"] == "status":
            for character in self.targets(play):
                self.afflict(play, character)
        elif any(self.points):
            super().perform(play)
        else:
            raise Refusal(gettext("Say how many points."), field="pv")

    def change(self, play: Play, character: Character) -> Points:
        pv, pe = self.points
        play.use(character, *(("pv", "max_pv") if pv else ()), *(("pe", "max_pe") if pe else ()))
        before = sheet_of(character)
        after = character.sheet = (fukai.heal if self.healed else fukai.harm)(before, pv, pe)
        return abs(after.pv - before.pv), abs(after.pe - before.pe)

    def entry(self, targets: tuple[Who, ...], tolls: tuple[Points, ...]) -> Facts:
        (pv, pe), label = self.points, self.cleaned_data["label"]
        return Affected(
            targets=targets, healed=self.healed, pv=pv, pe=pe, label=label, landed=tolls
        )
