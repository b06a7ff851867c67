"""The GM's damage, healing, waking and sparing, for several characters at once."""

from enum import StrEnum

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from django_stubs_ext import StrOrPromise

from campaigns import limits
from characters.histoire_veritable import terms
from characters.models import Character
from rules import histoire_veritable as hv
from sessions.features.characters.health import HealthForm
from sessions.features.characters.shortcuts import Direction, Shortcut
from sessions.frame.journal.facts import Facts, Who
from sessions.frame.journal.play import Play
from sessions.games.histoire_veritable.health_changes import Toll, Void, set_health
from sessions.games.histoire_veritable.typed import sheet_of, tables_at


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


class HealthChanged(Facts, frozen=True, kw_only=True):
    kind = "histoire_veritable.health"
    heading = _("Damage and healing")
    template = "sessions/histoire_veritable/entries/health.html"

    effect: Effect
    amount: int | None
    label: str
    characters: tuple[Who, ...]
    tolls: tuple[Toll, ...] = ()
    """What came of `amount`, for each character."""


class ChangeHealth(HealthForm[Toll]):
    name = "health"
    gm_only = True
    live = True
    menu = 30
    shortcuts = (
        Shortcut(Direction.HARM, name, "amount", terms.PV, field="effect", value=Effect.DAMAGE),
        Shortcut(Direction.HEAL, name, "amount", terms.PV, field="effect", value=Effect.HEAL),
    )
    state_field = "effect"
    serves_in_reserve = True

    effect = forms.ChoiceField(
        label=_("What happens?"),
        choices=[(str(effect), name) for effect, name in EFFECTS.items()],
        initial=Effect.DAMAGE.value,
        widget=forms.RadioSelect,
    )
    amount = forms.IntegerField(label=_("How many HP?"), min_value=1, max_value=hv.MAX_AMOUNT)
    armoured = forms.BooleanField(label=_("Armour protects against it"), required=False)
    label = forms.CharField(
        label=_("Its cause, for the log"), required=False, max_length=limits.NAME
    )

    def prepare(self) -> None:
        super().prepare()
        if self.value("effect", str) not in COUNTED or self.gives_state:
            self.set_aside("amount")
        if self.value("effect") != Effect.DAMAGE or self.gives_state:
            self.set_aside("armoured")
        if self.gives_state:
            self.offer("effect", self.states())

    def states(self) -> list[tuple[str, StrOrPromise]]:
        return [(str(effect), name) for effect, name in EFFECTS.items() if effect not in COUNTED]

    def change(self, play: Play, character: Character) -> Toll:
        sheet, toll = self._outcome(self.needed("effect", Effect), character)
        set_health(play, character, sheet)
        if self.armoured_against_it:
            play.use(character, "armour")
        return toll

    def entry(self, targets: tuple[Who, ...], tolls: tuple[Toll, ...]) -> Facts:
        effect = self.needed("effect", Effect)
        return HealthChanged(
            effect=effect,
            amount=self.needed("amount", int) if effect in COUNTED else None,
            label=self.value("label", str, ""),
            characters=targets,
            tolls=tolls,
        )

    @property
    def armoured_against_it(self) -> bool:
        return self.value("effect") == Effect.DAMAGE and bool(self.value("armoured"))

    def _outcome(self, effect: Effect, character: Character) -> tuple[hv.Sheet, Toll]:
        sheet, who = sheet_of(character), Who.of(character)
        match effect:
            case Effect.DAMAGE:
                armour = (
                    hv.protection(sheet, tables_at(self.board)) if self.armoured_against_it else 0
                )
                after, wound = hv.wound(sheet, self.needed("amount", int), armour=armour)
                return after, Toll.of_blow(character, after, wound.absorbed)
            case Effect.HEAL:
                after = hv.heal(sheet, self.needed("amount", int))
                gain = after.pv - sheet.pv
                return after, Toll(who=who, pv=gain, void=None if gain else Void.UNHURT)
            case Effect.WAKE:
                return hv.wake(sheet), Toll(who=who, void=Void.AWAKE if sheet.able else None)
            case Effect.KNOCK_OUT:
                down = Void.DEAD if sheet.dead else Void.UNCONSCIOUS
                return hv.knock_out(sheet), Toll(who=who, void=None if sheet.able else down)
            case Effect.SPARE:
                return hv.spare(sheet), Toll(who=who)
