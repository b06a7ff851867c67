"""Levels: the GM grants one, and the player makes its choices."""

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.refusals import Refusal
from characters.models import Character
from rules import RuleError, fukai
from sessions.features.fireside import loose_ends
from sessions.frame.actions import shelves
from sessions.frame.actions.base import Action, CharacterAction, named
from sessions.frame.journal.board import Board
from sessions.frame.journal.facts import Facts, Who
from sessions.frame.journal.play import Play
from sessions.frame.screens.panels import PART, Context, panel
from sessions.games.fukai.sheet import fields
from sessions.games.fukai.sheet.audience import audience_for
from sessions.games.fukai.typed import sheet_of, tables_at
from sessions.models import Change


class LevelGranted(Facts, frozen=True, kw_only=True):
    kind = "fukai.level_granted"
    heading = _("Level granted")
    template = "sessions/fukai/sheet/level_granted.html"
    icon = "chevrons-up"


class LevelTaken(Facts, frozen=True, kw_only=True):
    kind = "fukai.level"
    heading = _("New level")
    template = "sessions/fukai/sheet/level_taken.html"

    level: int

    def highlight(self) -> str:
        values = {"name": self.who.name if self.who else "", "level": self.level}
        return gettext("%(name)s reaches level %(level)s.") % values


def _can_grow(character: Character, board: Board) -> bool:
    try:
        fukai.grant_level(sheet_of(character), tables_at(board))
    except RuleError:
        return False
    return True


class GrantLevel(Action):
    name = "grant-level"
    title = _("Grant a level")
    verb = _("Grant")
    intro = _("Each player is then guided through the choices that it brings.")
    gm_only = True
    menu = 70
    shelf = shelves.CHARACTERS

    characters = fields.some_of(_("To whom?"))

    @classmethod
    def offered(cls, board: Board) -> bool:
        return bool(board.party)

    def prepare(self) -> None:
        self.growing = [c for c in self.board.party if _can_grow(c, self.board)]
        if not self.growing:
            raise Refusal(gettext("Nobody in the party has a level left to gain."))
        self.offer("characters", named(self.growing))
        self.initial["characters"] = [c.public_id for c in self.growing if c.present]

    def perform(self, play: Play) -> None:
        for character in self.growing:
            if character.public_id in self.cleaned_data["characters"]:
                character.sheet = fukai.grant_level(sheet_of(character), tables_at(play))
        play.record(LevelGranted())


class LevelUp(CharacterAction):
    name = "level-up"
    title = _("Gain a level")
    verb = _("Take the level")
    body = "sessions/fukai/sheet/level_up.html"
    live = True

    pv = forms.TypedChoiceField(
        label=_("How do you share your new points?"), coerce=int, widget=forms.RadioSelect
    )
    attribute = fields.one_of(
        _("Which attribute rises, for good?"),
        help_text=_("A higher VIG also gives more PV, and a higher ESP more PE."),
    )

    def prepare(self) -> None:
        super().prepare()
        sheet = self.sheet = sheet_of(self.character)
        if not sheet.levels_due:
            raise RuleError("no_level_due")
        offer = self.next_level = fukai.next_level(sheet, tables_at(self.board))
        values = {"name": self.character.name, "level": offer.level}
        self.intro = gettext("%(name)s reaches level %(level)s.") % values
        shares = range(offer.points, -1, -1)
        self.offer("pv", ((pv, f"+{pv} PV, +{offer.points - pv} PE") for pv in shares))
        dice = ((one.value, sheet.attributes[one]) for one in offer.raisable)
        self.offer("attribute", ((a, f"{a} d{d} → d{fukai.step(d, 1)}") for a, d in dice))
        if not offer.raisable:
            del self.fields["attribute"]

    @property
    def grown(self) -> fukai.Sheet | None:
        """The sheet as the choices would make it, once all are made."""
        pv, attribute = self.value("pv", int), self.value("attribute", str)
        if pv is None or (self.next_level.raisable and not attribute):
            return None
        pe = self.next_level.points - pv
        return fukai.level_up(self.sheet, pv, pe, attribute, tables_at(self.board))

    def perform(self, play: Play) -> None:
        character = self.character
        character.sheet = self.grown
        taken = LevelTaken(who=Who.of(character), level=self.next_level.level)
        play.record(taken, audience_for(character))


@panel("levels", "sessions/fukai/sheet/levels.html", order=19, personal=True)
def levels(board: Board, subject: str) -> Context | None:
    with board.calmly():
        due = [c for c in board.party if c.seat_id == board.seat.pk and sheet_of(c).levels_due]
    return {"due": named(due)} if due else None


@panel(
    "levels-to-grant", "sessions/fukai/sheet/levels_to_grant.html", page=PART, slot=loose_ends.SLOT
)
def levels_to_grant(board: Board, subject: str) -> Context | None:
    """When a level is earned is for the GM to say: this only recalls who has had none."""
    session = board.rows.last_session
    if not board.is_gm or session is None:
        return None
    grants = board.campaign.events.filter(
        kind=LevelGranted.kind, undone=False, created__gte=session.started
    )
    served = set(Change.objects.filter(event__in=grants).values_list("target", flat=True))
    with board.calmly():
        growing = [c for c in board.present if _can_grow(c, board) and c.public_id not in served]
    return {"characters": growing} if growing else None
