"""Dice thrown from notation, for no character."""

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns import limits
from characters.reasons import explain
from rules import RuleError, dice
from sessions.frame.actions.rolling import Dice
from sessions.frame.journal.facts import Facts, Luck
from sessions.frame.journal.play import Play


class FreeRoll(Facts, frozen=True, kw_only=True):
    kind = "dice"
    heading = _("Free dice")
    template = "sessions/entries/dice.html"
    is_roll = True

    label: str
    roll: dice.Roll

    def luck(self) -> tuple[Luck, ...]:
        return (Luck(None, tuple((die.sides, die.face) for die in self.roll.dice)),)


class RollDice(Dice):
    name = "dice"
    title = _("Free dice")
    body = "sessions/forms/dice.html"
    once = ("faces", "label")
    common = (4, 6, 8, 10, 12, 20)
    """The dice that have a button of their own."""

    notation = forms.CharField(
        label=_("Dice"),
        widget=forms.TextInput(
            {"placeholder": "2d6+1", "autocapitalize": "off", "spellcheck": "false"}
        ),
    )
    label = forms.CharField(label=_("What for?"), required=False, max_length=limits.NAME)

    def clean_notation(self) -> str:
        notation: str = self.cleaned_data["notation"]
        try:
            dice.dice_in(notation)
        except RuleError as error:
            raise forms.ValidationError(explain(error, self.board.campaign.game)) from error
        return notation

    def roll(self, play: Play, roller: dice.Roller) -> Facts:
        roll = dice.roll(self.cleaned_data["notation"], roller=roller)
        return FreeRoll(label=self.cleaned_data["label"], roll=roll)
