"""The forms of a fight. Whether to dodge is the target's own choice."""

from django import forms
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from campaigns.forms.rendering import described
from campaigns.reves.terms import WEAPONS
from characters.models import Character
from characters.reves.sheet import advantage_name
from rules import reves
from sessions.frame.actions import shelves
from sessions.frame.journal.board import Board
from sessions.frame.requests.state import Request
from sessions.frame.requests.terms import Terms
from sessions.games.reves.attack_bouts import DODGE, ContactBout, ShotBout
from sessions.games.reves.challenges import Answer, Bout, Challenge
from sessions.games.reves.fields import Pick
from sessions.games.reves.health_changes import damage_words
from sessions.games.reves.typed import sheet_of, tables_at

STAND = "stand"
DODGING = described(
    pgettext_lazy("REVES verb", "Dodge"),
    _("Give up attacking. Win or tie with Agility to break off unharmed."),
)
IN_CONTACT = {
    "fight": described(_("Strike back"), _("A duel of Agility: only its winner can hit.")),
    DODGE: DODGING,
}
UNDER_FIRE = {
    STAND: described(_("Stand firm"), _("Only the shooter rolls, and the target can still act.")),
    DODGE: DODGING,
}
TARGETS = {
    "ordinary": pgettext_lazy("REVES target", "Ordinary"),
    "large": pgettext_lazy("REVES target", "Large"),
    "small": pgettext_lazy("REVES target", "Small"),
    "moving": pgettext_lazy("REVES target", "Moving"),
    "distant": pgettext_lazy("REVES target", "Distant"),
    "point_blank": pgettext_lazy("REVES target", "At point blank"),
}
LIGHTS = {
    "-1": _("Helps: one step easier"),
    "0": _("Changes nothing"),
    "1": _("Poor: one step harder"),
    "2": _("Almost none: two steps harder"),
}
REPLY = _("What does the target do?")


class Defence(Answer):
    """Players need not know that a non-player target is down: the GM lets the blow land."""

    topic = "combat"
    request_extra = "sessions/reves/forms/replies.html"
    needs_standing = False

    def prepare(self) -> None:
        super().prepare()
        if sheet_of(self.character).out_of_action:
            del self.fields["reply"]

    @classmethod
    def ready(cls, terms: Terms) -> bool:
        return False

    @classmethod
    def incapacity(cls, board: Board, character: Character) -> str:
        return "" if character.is_npc else board.unable(character)

    @classmethod
    def turn_context(cls, board: Board, request: Request, character: Character) -> str:
        return board.unable(character) if board.is_gm else ""

    @property
    def pairs(self) -> int:
        return int(self.value("reply") not in (None, STAND))


class AnswerStrike(Defence):
    name = "answer-strike"
    title = _("Close combat")
    bout_type = ContactBout

    reply = Pick(REPLY, IN_CONTACT, "fight")


class AnswerShot(Defence):
    name = "answer-shot"
    title = _("Under fire")
    bout_type = ShotBout

    reply = Pick(REPLY, UNDER_FIRE, STAND)


class Attack(Challenge):
    topic = "combat"

    def prepare(self) -> None:
        super().prepare()
        if not (self.both_sides and self.answerable):
            del self.fields["reply"]

    @property
    def answerable(self) -> bool:
        """Whether the target, as far as the user knows, can do anything about it."""
        return not (self.readable and sheet_of(self.readable).out_of_action)

    @property
    def immediate(self) -> bool:
        return self.both_sides or not self.answerable

    def armed_with(self, weapon: reves.Weapon) -> str:
        levels = tables_at(self.board).damage[weapon]
        name = advantage_name(sheet_of(self.character), weapon) or WEAPONS[weapon]
        return f"{name} · {damage_words(levels)}"


class Strike(Attack):
    name = "strike"
    title = AnswerStrike.title
    verb = pgettext_lazy("REVES verb", "Attack")
    response = AnswerStrike
    menu = 10
    shelf = shelves.FIGHT

    bare_hands = forms.BooleanField(label=_("With bare hands, not the weapon"), required=False)
    reply = Pick(REPLY, IN_CONTACT, "fight")

    def prepare(self) -> None:
        super().prepare()
        if reves.contact_weapon(sheet_of(self.character)) is reves.Weapon.BARE_HANDS:
            del self.fields["bare_hands"]
        self.intro = self.armed_with(self.weapon)

    @property
    def weapon(self) -> reves.Weapon:
        if self.value("bare_hands"):
            return reves.Weapon.BARE_HANDS
        return reves.contact_weapon(sheet_of(self.character))

    @property
    def pairs(self) -> int:
        return super().pairs if self.answerable else 0

    def bout(self) -> Bout:
        return ContactBout(challenger=self.who, weapon=self.weapon)


def armed(character: Character) -> bool:
    return reves.Weapon.RANGED in reves.usable_weapons(sheet_of(character))


class Shoot(Attack):
    name = "shoot"
    title = pgettext_lazy("REVES", "Ranged combat")
    verb = pgettext_lazy("REVES verb", "Shoot")
    response = AnswerShot
    menu = 20
    shelf = shelves.FIGHT
    tucked = ("light", *Challenge.tucked)

    target = Pick(_("What kind of target?"), TARGETS, "ordinary")
    light = Pick(_("The light, as the GM rules it"), LIGHTS, "0", widget=forms.Select)
    reply = Pick(REPLY, UNDER_FIRE, STAND)

    def prepare(self) -> None:
        super().prepare()
        unarmed = gettext("%(name)s has no ranged weapon.") % {"name": self.character.name}
        self.intro = self.armed_with(reves.Weapon.RANGED) if armed(self.character) else unarmed

    @classmethod
    def offered(cls, board: Board) -> bool:
        """The GM may have an armed character who is not at hand."""
        with board.calmly():
            anyone = any(map(armed, board.playable)) or (board.is_gm and board.cut_short)
        return super().offered(board) and anyone

    def candidates(self) -> list[Character]:
        return sorted(super().candidates(), key=armed, reverse=True)

    @property
    def point_blank(self) -> bool:
        return bool(self.value("target") == reves.Target.POINT_BLANK)

    @property
    def answerable(self) -> bool:
        return super().answerable and not self.point_blank

    @property
    def pairs(self) -> int:
        return 0 if self.point_blank else 1 + (self.value("reply") == DODGE)

    def bout(self) -> Bout:
        light = int(self.value("light", str, "0"))
        return ShotBout(challenger=self.who, target=self.value("target", str, ""), light=light)
