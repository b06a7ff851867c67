"""The GM's form that starts a fight or adds to it, and the base of a game's initiative roll."""

from django import forms
from django.db.models import Q
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.refusals import Refusal
from characters.models import Character
from sessions.features.cast import widen_cast
from sessions.features.fights.game_rules import fight_of, rules_of
from sessions.features.fights.health import calm_fight
from sessions.features.fights.joining import (
    bring_into_fight,
    initiative_requests,
    join,
    kind_of,
    open_fight,
)
from sessions.features.fights.lineup import disclosure_field
from sessions.features.fights.state import Disclosure
from sessions.frame.actions import shelves
from sessions.frame.actions.base import Action, named
from sessions.frame.actions.rolling import Roll
from sessions.frame.journal.board import Board
from sessions.frame.journal.play import Play


class StartFight(Action):
    name = "ask-initiative"
    title = _("Start a fight")
    verb = title
    gm_only = True
    menu = 9
    shelf = shelves.FIGHT
    body = "sessions/fights/start.html"

    characters = forms.MultipleChoiceField(
        label=_("Players’ characters"), required=False, widget=forms.CheckboxSelectMultiple
    )
    others = forms.MultipleChoiceField(
        label=_("Non-player characters"), required=False, widget=forms.CheckboxSelectMultiple
    )
    together = forms.BooleanField(
        label=_("Like creatures share one turn"),
        help_text=_("Those that differ only by a number, such as Wolf 1 and Wolf 2."),
        required=False,
    )
    enemies_first = forms.BooleanField(
        label=_("Non-player characters act first"),
        help_text=_("This game has no initiative. You can then move anyone up or down."),
        required=False,
    )
    disclosure = disclosure_field(_("What do players see of the enemies’ health?"))

    @classmethod
    def offered(cls, board: Board) -> bool:
        return bool(board.at_hand) and calm_fight(board) is None

    def prepare(self) -> None:
        fight = fight_of(self.board)
        if rules_of(self.board).initiative:
            del self.fields["enemies_first"]
            self.fields["characters"].help_text = _("They are asked to roll.")
            self.fields["others"].help_text = _("They roll at once. Hidden ones stay hidden.")
        if fight:
            self.title = self.verb = _("Add fighters")
            del self.fields["disclosure"]
        self._offer_fighters(list(fight.totals) if fight else [])

    def _offer_fighters(self, placed: list[str]) -> None:
        board, pending = self.board, initiative_requests(self.board)
        party = [c for c in board.party if not any(r.awaits(c.public_id) for r in pending)]
        newest = board.cast
        widen_cast(board, ~Q(public_id__in=placed), self.search)
        for name, group, usual in (("characters", party, party), ("others", board.cast, newest)):
            self.offer(name, named(group))
            in_scene = (c.public_id for c in board.standing(usual) if c.present and not c.hidden)
            self.initial[name] = [key for key in in_scene if key not in placed]
            if not group:
                del self.fields[name]
        if len({kind_of(c.name) for c in board.cast}) == len(board.cast):
            del self.fields["together"]

    def _chosen(self, name: str) -> list[Character]:
        return self.board.among(self.several(name, str))

    def perform(self, play: Play) -> None:
        party, others = self._chosen("characters"), self._chosen("others")
        if not party and not others:
            raise Refusal(gettext("Choose at least one character."))
        bring_into_fight(
            play,
            others + party if self.value("enemies_first") else party + others,
            together=bool(self.value("together")),
            disclosure=self.value("disclosure", Disclosure, Disclosure.WORD),
        )


class InitiativeRoll(Roll):
    """Always in the open, since everyone sees the order. A game's `roll` sets `rank`.

    Only the GM starts a fight: outside one, a player's roll is a roll and no more.
    """

    rank: int

    def after_prepare(self) -> None:
        super().after_prepare()
        self.fields.pop("visibility", None)
        if not self._takes_a_place():
            self.intro = _("No fight is under way, so this roll gives no place in an order.")

    def _asked(self) -> bool:
        return any(r.awaits(self.character.public_id) for r in initiative_requests(self.board))

    def _takes_a_place(self) -> bool:
        return self.board.is_gm or self._asked() or fight_of(self.board) is not None

    def perform(self, play: Play) -> None:
        key, fight = self.character.public_id, fight_of(play)
        if fight and key in fight.totals and not (self._asked() or play.is_gm):
            raise Refusal(gettext("This character already has a place in the order."))
        self.joins = self._takes_a_place()
        if self.joins and not play.every(rules_of(play).piece):
            open_fight(play, in_sight=not self.character.hidden)
        super().perform(play)

    def pay(self, play: Play) -> None:
        super().pay(play)
        for request in initiative_requests(play):
            if request.awaits(self.character.public_id):
                play.put(request.answered_by(self.character.public_id))
        if self.joins:
            join(play, [self.character], self.rank)
