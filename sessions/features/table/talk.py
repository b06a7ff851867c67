"""Free dice and short notes in the log."""

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns import limits
from characters.reasons import explain
from rules import RuleError, dice
from sessions.frame.actions.base import Action
from sessions.frame.actions.rolling import Dice
from sessions.frame.journal.facts import Facts, Luck
from sessions.frame.journal.play import Play
from sessions.models import Audience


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


class Note(Facts, frozen=True, kw_only=True):
    kind = "note"
    heading = _("Note")
    template = "sessions/entries/note.html"
    hideable = True

    text: str


class WriteNote(Action):
    name = "note"
    title = _("Write in the log")
    verb = _("Write")
    body = "sessions/forms/note.html"
    once = ("text",)

    text = forms.CharField(
        label=_("Note"), max_length=limits.TEXT, widget=forms.TextInput({"autocomplete": "off"})
    )
    hidden = forms.BooleanField(label=_("Only the GM sees it"), required=False)

    def prepare(self) -> None:
        if not self.board.is_gm:
            self.fields["hidden"].label = _("Only the GM and me")

    def perform(self, play: Play) -> None:
        aside = Audience.GM if play.is_gm else Audience.OWNER
        audience = aside if self.cleaned_data["hidden"] else Audience.ALL
        play.record(Note(text=self.cleaned_data["text"]), audience)
