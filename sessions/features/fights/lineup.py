"""The GM's changes to a fight's lineup: the order, who is in it, and what players see of them."""

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise
from msgspec.structs import replace

from characters.models import Character
from rules import turns
from sessions.features.fights.entries import DISCLOSURES, Disclosed, Moved, TakenOut
from sessions.features.fights.game_rules import fight_under_way, fighters_of
from sessions.features.fights.joining import without_fighters
from sessions.features.fights.state import Disclosure
from sessions.features.fights.turn_taking import pass_turn
from sessions.frame.actions.base import Action
from sessions.frame.journal.facts import Who
from sessions.frame.journal.play import Play
from sessions.models import Audience


def disclosure_field(label: StrOrPromise, *, required: bool = False) -> forms.ChoiceField:
    return forms.ChoiceField(
        label=label,
        choices=list(DISCLOSURES.items()),
        initial=Disclosure.WORD,
        required=required,
        widget=forms.RadioSelect,
    )


class FighterAction(Action):
    """The GM's action on one fighter."""

    gm_only = True

    def prepare(self) -> None:
        self.fight, self.fighters = fight_under_way(self.board), fighters_of(self.board)
        self.character = self.board.character(self.carry("character"), self.fighters)
        self.intro = self.character.name

    @property
    def unit(self) -> list[Character]:
        """The fighter, and those who share their turn."""
        ours = self.fight.unit(self.character.public_id)
        return [c for c in self.fighters if self.fight.unit(c.public_id) == ours]


class Move(FighterAction):
    """It names where to go rather than which way, so a second tap moves nobody further."""

    name = "move-fighter"
    title = _("Move in the order")
    verb = _("Move")

    before = forms.ChoiceField(label=_("Acts just before"), required=False)

    def prepare(self) -> None:
        super().prepare()
        unit = self.unit
        others = [character for character in self.fighters if character not in unit]
        self.offer_characters("before", others, nobody=_("Nobody: acts last"))

    def perform(self, play: Play) -> None:
        fight, before = self.fight, self.value("before", str, "")
        ours = [character.public_id for character in self.unit]
        lineup = [character.public_id for character in fight.lineup(play)]
        others = [key for key in lineup if key not in ours]
        place = [*map(fight.unit, others), ""].index(fight.unit(before))
        order = [*others[:place], *ours, *others[place:]]
        if order == lineup:
            return
        moved = fight.moved | dict.fromkeys(ours, fight.rank(before or others[-1]))
        play.use(fight, *(f"totals/{key}" for key in ours))
        play.put(replace(fight, moved=moved, order=tuple(order)))
        # A move past hidden fighters alone changes nothing that players see.
        hidden = {character.public_id for character in self.fighters if character.hidden}
        was, now = ([key for key in keys if key not in hidden] for keys in (lineup, order))
        play.record(Moved(who=Who.of(self.character)), Audience.GM if was == now else Audience.ALL)


class TakeOut(FighterAction):
    name = "remove-fighter"
    title = _("Take out of the fight")
    verb = title

    def perform(self, play: Play) -> None:
        fight, key = self.fight, self.character.public_id
        acting = fight.unit(fight.turn) == fight.unit(key) and not self.unit[1:]
        fight = play.put(without_fighters(fight, [key]))
        play.record(TakenOut(who=Who.of(self.character)))
        if acting and play.standing(fighters_of(play)):
            play.next_step()
            pass_turn(play, fight, turns.next_turn)


class Disclose(Action):
    """For one enemy, or for all of them if it names none."""

    name = "disclose-health"
    title = _("What players see")
    gm_only = True

    disclosure = disclosure_field(_("What do players see of the enemies’ health?"), required=True)

    def prepare(self) -> None:
        self.fight, self.key = fight_under_way(self.board), self.carry("character")
        self.who = None
        self.initial["disclosure"] = self.fight.disclosures.get(self.key, self.fight.disclosure)
        if self.key:
            enemies = [character for character in fighters_of(self.board) if character.is_npc]
            self.who = Who.of(self.board.character(self.key, enemies))
            self.intro = self.who.name
            self.fields["disclosure"].label = gettext("What do players see of this enemy’s health?")

    def perform(self, play: Play) -> None:
        fight, chosen = self.fight, self.needed("disclosure", Disclosure)
        if self.who:
            play.use(fight, f"disclosures/{self.key}")
            play.put(replace(fight, disclosures=fight.disclosures | {self.key: chosen}))
        else:
            play.use(fight, "disclosure", "disclosures")
            play.put(replace(fight, disclosure=chosen, disclosures={}))
        play.record(Disclosed(who=self.who, disclosure=chosen), Audience.GM)
