"""The GM puts a timed effect on a fighter, or ends one early."""

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.forms.fields import NameField
from campaigns.refusals import Refusal
from sessions.features.fights.effects import MOST_ROUNDS, end_effects, still_holds, time_effect
from sessions.features.fights.entries import EffectBegun
from sessions.features.fights.game_rules import fight_under_way, rules_of
from sessions.features.fights.lineup import FighterAction
from sessions.frame.actions.base import Action
from sessions.frame.journal.facts import Who
from sessions.frame.journal.play import Play
from sessions.models import Audience


class AddEffect(FighterAction):
    name = "add-timed-effect"
    title = _("Add a timed effect")
    verb = _("Add")

    label = NameField(label=_("Effect"), required=False)
    on_sheet = forms.ChoiceField(
        label=_("Or something on the sheet, which will end with it"), required=False
    )
    rounds = forms.IntegerField(
        label=_("For how many rounds?"),
        help_text=_("It ends as the present turn comes round again, or with the fight."),
        min_value=1,
        max_value=MOST_ROUNDS,
        initial=1,
    )
    secret = forms.BooleanField(label=_("Only the GM sees it"), required=False)

    def prepare(self) -> None:
        super().prepare()
        self.lasting = rules_of(self.board).lasting(self.board, self.character)
        self.offer("on_sheet", [("", _("Nothing")), *self.lasting.items()])
        if not self.lasting:
            del self.fields["on_sheet"]

    def clean(self) -> None:
        if not (self.value("label") or self.value("on_sheet") or self.errors):
            self.add_error("label", gettext("Name the effect."))

    def perform(self, play: Play) -> None:
        character, key = self.character, self.value("on_sheet", str, "")
        name = self.value("label", str) or self.lasting[key]
        rounds = self.needed("rounds", int)
        # What lies on a sheet is as public as the sheet, and so is its end.
        secret = character.is_npc if key else bool(self.value("secret"))
        time_effect(play, character, name, rounds, on_sheet=key, secret=secret)
        begun = EffectBegun(who=Who.of(character), name=name, rounds=rounds)
        play.record(begun, Audience.GM if secret else Audience.ALL)


class EndEffect(Action):
    name = "end-timed-effect"
    title = _("End this effect now")
    verb = title
    gm_only = True

    def prepare(self) -> None:
        self.key = self.carry("effect")
        effect = fight_under_way(self.board).effects.get(self.key)
        character = self.board.find(effect.who) if effect else None
        if not (effect and character and still_holds(self.board, effect, character)):
            raise Refusal(gettext("This is no longer in play."))
        self.intro = f"{character.name} · {effect.name}"

    def perform(self, play: Play) -> None:
        end_effects(play, [self.key])
