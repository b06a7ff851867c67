"""The GM's damage, healing, waking and sparing, for several characters at once."""

from enum import StrEnum

from django import forms
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from campaigns import limits
from campaigns.refusals import Refusal
from characters.models import Character
from characters.reasons import explain
from rules import RuleError
from rules import histoire_veritable as hv
from sessions import shelves
from sessions.actions.base import Action, named
from sessions.journal.board import Board
from sessions.journal.facts import Facts, Who
from sessions.journal.play import Play
from sessions.models import Audience


class Effect(StrEnum):
    DAMAGE = "damage"
    HEAL = "heal"
    WAKE = "wake"
    KNOCK_OUT = "knock_out"
    SPARE = "spare"


EFFECTS: dict[str, StrOrPromise] = {
    Effect.DAMAGE: pgettext_lazy("Histoire Véritable", "Damage"),
    Effect.HEAL: pgettext_lazy("Histoire Véritable", "Healing"),
    Effect.WAKE: pgettext_lazy("Histoire Véritable", "Waking"),
    Effect.KNOCK_OUT: pgettext_lazy("Histoire Véritable", "Knock-out"),
    Effect.SPARE: pgettext_lazy("Histoire Véritable", "Spared from death"),
}
COUNTED = frozenset({Effect.DAMAGE, Effect.HEAL})


def use_health(play: Play, character: Character) -> None:
    """What a blow or a cure does depends on all of these, even where it leaves them as they are."""
    play.use(character, "pv", "conscious", "dead", "characteristics/END", "characteristics/VOL")


class HealthChanged(Facts, frozen=True, kw_only=True):
    kind = "histoire_veritable.health"
    heading = _("Damage and healing")
    template = "histoire_veritable/entries/health.html"

    effect: Effect
    amount: int | None
    label: str
    characters: tuple[Who, ...]

    @property
    def effect_name(self) -> StrOrPromise:
        return EFFECTS[self.effect]


class ChangeHealth(Action):
    name = "health"
    title = _("Damage and healing")
    verb = _("Apply")
    gm_only = True
    live = True
    menu = 30
    shelf = shelves.CHARACTERS

    characters = forms.MultipleChoiceField(
        label=_("For whom?"), widget=forms.CheckboxSelectMultiple
    )
    effect = forms.ChoiceField(
        label=_("What happens?"),
        choices=[(str(effect), name) for effect, name in EFFECTS.items()],
        initial=Effect.DAMAGE.value,
        widget=forms.RadioSelect,
    )
    amount = forms.IntegerField(
        label=_("How many HP?"), required=False, min_value=1, max_value=hv.MAX_AMOUNT
    )
    armoured = forms.BooleanField(label=_("Armour protects against it"), required=False)
    label = forms.CharField(
        label=_("Its cause, for the log"), required=False, max_length=limits.NAME
    )

    @classmethod
    def offered(cls, board: Board) -> bool:
        return bool(board.characters)

    def prepare(self) -> None:
        self.offer("characters", named(self.board.characters))
        self.counted = self.value("effect") in COUNTED
        self.fields["amount"].required = self.counted
        if not self.counted:
            del self.fields["amount"]
        if self.value("effect") != Effect.DAMAGE:
            del self.fields["armoured"]

    def perform(self, play: Play) -> None:
        chosen = [c for c in play.characters if c.public_id in self.cleaned_data["characters"]]
        self._apply(play, [c for c in chosen if not c.is_npc], Audience.ALL)
        self._apply(play, [c for c in chosen if c.is_npc], Audience.GM)

    def _apply(self, play: Play, characters: list[Character], audience: Audience) -> None:
        if not characters:
            return
        for character in characters:
            try:
                character.sheet = self._changed(character.sheet)
            except RuleError as error:
                fault = {"name": character.name, "reason": explain(error, play.campaign.game)}
                message = gettext("%(name)s: %(reason)s") % fault
                raise Refusal(message, field="characters") from error
            use_health(play, character)
            if self.value("armoured"):
                play.use(character, "armour")
        facts = HealthChanged(
            effect=Effect(self.value("effect")),
            amount=self.value("amount"),
            label=self.value("label"),
            characters=tuple(map(Who.of, characters)),
        )
        play.record(facts, audience)

    def _changed(self, sheet: hv.Sheet) -> hv.Sheet:
        match Effect(self.value("effect")):
            case Effect.DAMAGE:
                armour = hv.protection(sheet, self.board.tables) if self.value("armoured") else 0
                return hv.wound(sheet, self.value("amount"), armour=armour)[0]
            case Effect.HEAL:
                return hv.heal(sheet, self.value("amount"))
            case Effect.WAKE:
                return hv.wake(sheet)
            case Effect.KNOCK_OUT:
                return hv.knock_out(sheet)
            case Effect.SPARE:
                return hv.spare(sheet)
