"""A non-player character, or all of a group, attacks in one click."""

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.refusals import Refusal
from characters.models import Character
from sessions.features.fights.game_rules import fighters_of, rules_of
from sessions.features.fights.health import usual_target
from sessions.features.fights.lineup import FighterAction
from sessions.frame.actions.performing import form_data
from sessions.frame.journal.play import Play

AT_ONCE = 3


class GroupAttack(FighterAction):
    name = "group-attack"
    title = _("Attack together")
    verb = title

    target = forms.ChoiceField(label=_("Against whom?"), widget=forms.RadioSelect)

    def prepare(self) -> None:
        super().prepare()
        unit = self.unit
        self.attackers = [c for c in self.board.standing(unit) if rules_of(self.board).attacks(c)]
        if not self.attackers:
            raise Refusal(gettext("None of them can attack."))
        self.intro = ", ".join(character.name for character in self.attackers)
        others = [character for character in self.fighters if character not in unit]
        self.offer_characters("target", others)
        usual = usual_target(self.board, (c for c in others if c.is_npc != self.character.is_npc))
        self.initial["target"] = usual.public_id if usual else ""

    def perform(self, play: Play) -> None:
        """Each attack is undone alone. Once the target has fallen, the rest hold theirs."""
        target = play.character(self.value("target", str), self.fighters)
        if play.fallen(target):
            message = gettext("%(name)s is already down.") % {"name": target.name}
            raise Refusal(message, field="target")
        self.target_id = target.public_id
        self.waiting = [attacker.public_id for attacker in self.attackers]
        self.carry_on(play)

    def carry_on(self, play: Play) -> None:
        """A large group goes a few at a time. Whoever has fallen or left since is passed over."""
        fighters = {one.public_id: one for one in play.standing(fighters_of(play))}
        target = fighters.get(self.target_id)
        if target is None or not play.is_gm:
            self.unfinished = False
            return
        now, self.waiting = self.waiting[:AT_ONCE], self.waiting[AT_ONCE:]
        for attacker in filter(None, map(fighters.get, now)):
            if rules_of(play).attacks(attacker) and not play.fallen(target):
                _attack(play, attacker, target)
                play.next_step()
        self.unfinished = bool(self.waiting)


def _attack(play: Play, attacker: Character, target: Character) -> None:
    """As if the GM had opened the game's own form, and sent it as it came."""
    rules = rules_of(play)
    action = rules.attacks(attacker)[0]
    sides = {"character": attacker.public_id, rules.target_field: target.public_id}
    usual = {field.name: field.value() for field in action(play, query=sides)}
    form = action(play, form_data(**usual))
    if not form.is_valid():
        raise Refusal(form.error_text())
    form.perform(play)
