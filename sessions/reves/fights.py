"""The forms of a fight. Whether to dodge is the target's own choice."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaigns.rendering import described
from characters.models import Character
from rules import reves
from sessions import shelves
from sessions.journal.board import Board
from sessions.reves.attacks import DODGE, ContactBout, ShotBout
from sessions.reves.challenges import Answer, Bout, Challenge
from sessions.reves.fields import Pick

DODGING = described(
    pgettext_lazy("REVES verb", "Dodge"),
    _("Give up attacking. Win or tie with Agility to break off unharmed."),
)
IN_CONTACT = {
    "fight": described(_("Strike back"), _("A duel of Agility: only its winner can hit.")),
    DODGE: DODGING,
}
UNDER_FIRE = {
    "stand": described(_("Stand firm"), _("Only the shooter rolls, and the target can still act.")),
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
    topic = "combat"
    request_extra = "sessions/reves/forms/replies.html"

    @classmethod
    def ready(cls, terms: Mapping[str, Any]) -> bool:
        return False


class AnswerStrike(Defence):
    name = "answer-strike"
    title = _("Close combat")
    bout_type = ContactBout

    reply = Pick(REPLY, IN_CONTACT, "fight")


class AnswerShot(Defence):
    name = "answer-shot"
    title = _("Under fire")
    bout_type = ShotBout

    reply = Pick(REPLY, UNDER_FIRE, "stand")


class Strike(Challenge):
    name = "strike"
    title = AnswerStrike.title
    verb = pgettext_lazy("REVES verb", "Attack")
    topic = "combat"
    response = AnswerStrike
    menu = 10
    shelf = shelves.FIGHT

    bare_hands = forms.BooleanField(label=_("With bare hands, not the weapon"), required=False)
    reply = Pick(REPLY, IN_CONTACT, "fight")

    def prepare(self) -> None:
        super().prepare()
        if reves.contact_weapon(self.character.sheet) is reves.Weapon.BARE_HANDS:
            del self.fields["bare_hands"]
        if not self.both_sides:
            del self.fields["reply"]

    def bout(self) -> Bout:
        return ContactBout(challenger=self.who, bare_hands=bool(self.value("bare_hands")))


def _armed(character: Character) -> bool:
    return reves.Weapon.RANGED in reves.usable_weapons(character.sheet)


class Shoot(Challenge):
    name = "shoot"
    title = pgettext_lazy("REVES", "Ranged combat")
    verb = pgettext_lazy("REVES verb", "Shoot")
    topic = "combat"
    response = AnswerShot
    menu = 20
    shelf = shelves.FIGHT
    tucked = ("light", *Challenge.tucked)

    target = Pick(_("What kind of target?"), TARGETS, "ordinary")
    light = Pick(_("The light, as the GM rules it"), LIGHTS, "0", widget=forms.Select)
    reply = Pick(REPLY, UNDER_FIRE, "stand")

    def prepare(self) -> None:
        super().prepare()
        if self.point_blank or not self.both_sides:
            del self.fields["reply"]

    @classmethod
    def offered(cls, board: Board) -> bool:
        return super().offered(board) and any(map(_armed, board.playable))

    def candidates(self) -> list[Character]:
        return sorted(super().candidates(), key=_armed, reverse=True)

    @property
    def point_blank(self) -> bool:
        return bool(self.value("target") == reves.Target.POINT_BLANK)

    @property
    def immediate(self) -> bool:
        return self.point_blank or self.both_sides

    def bout(self) -> Bout:
        light = int(self.value("light") or 0)
        return ShotBout(challenger=self.who, target=self.value("target"), light=light)
