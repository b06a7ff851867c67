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
from sessions.frame.actions import shelves
from sessions.frame.actions.base import Action, named
from sessions.frame.journal.board import Board
from sessions.frame.journal.facts import Facts, Who
from sessions.frame.journal.play import Play
from sessions.games.histoire_veritable.choices import set_aside
from sessions.games.histoire_veritable.health_changes import Toll, Void, set_health
from sessions.games.histoire_veritable.typed import sheet_of, tables_at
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


class HealthChanged(Facts, frozen=True, kw_only=True):
    kind = "histoire_veritable.health"
    heading = _("Damage and healing")
    template = "histoire_veritable/entries/health.html"

    effect: Effect
    amount: int | None
    label: str
    characters: tuple[Who, ...]
    tolls: tuple[Toll, ...] = ()
    """What came of `amount`, for each character."""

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
        label=_("For whom?"),
        widget=forms.CheckboxSelectMultiple,
        error_messages={"invalid_choice": _("This character is not available.")},
    )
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

    @classmethod
    def offered(cls, board: Board) -> bool:
        return bool(board.at_hand)

    def prepare(self) -> None:
        self.offer("characters", named(self.board.at_hand))
        if self.value("effect") not in COUNTED:
            set_aside(self, "amount")
        if self.value("effect") != Effect.DAMAGE:
            set_aside(self, "armoured")

    def perform(self, play: Play) -> None:
        chosen = [c for c in play.at_hand if c.public_id in self.cleaned_data["characters"]]
        self._apply(play, [c for c in chosen if not c.is_npc], Audience.ALL)
        self._apply(play, [c for c in chosen if c.is_npc], Audience.GM)

    def _apply(self, play: Play, characters: list[Character], audience: Audience) -> None:
        if not characters:
            return
        effect, tolls = Effect(self.value("effect")), []
        for character in characters:
            try:
                sheet, toll = self._outcome(effect, character)
            except RuleError as error:
                fault = {"name": character.name, "reason": explain(error, play.campaign.game)}
                message = gettext("%(name)s: %(reason)s") % fault
                raise Refusal(message, field="characters") from error
            set_health(play, character, sheet)
            tolls.append(toll)
            if self.armoured_against_it:
                play.use(character, "armour")
        facts = HealthChanged(
            effect=effect,
            amount=self.value("amount") if effect in COUNTED else None,
            label=self.value("label"),
            characters=tuple(map(Who.of, characters)),
            tolls=tuple(tolls),
        )
        play.record(facts, audience)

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
                after, wound = hv.wound(sheet, self.value("amount"), armour=armour)
                return after, Toll.of_blow(character, after, wound.absorbed)
            case Effect.HEAL:
                after = hv.heal(sheet, self.value("amount"))
                gain = after.pv - sheet.pv
                return after, Toll(who=who, pv=gain, void=None if gain else Void.UNHURT)
            case Effect.WAKE:
                return hv.wake(sheet), Toll(who=who, void=Void.AWAKE if sheet.able else None)
            case Effect.KNOCK_OUT:
                down = Void.DEAD if sheet.dead else Void.UNCONSCIOUS
                return hv.knock_out(sheet), Toll(who=who, void=None if sheet.able else down)
            case Effect.SPARE:
                return hv.spare(sheet), Toll(who=who)
