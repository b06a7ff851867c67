"""Rolling initiative: each player for their own, and the GM for all the others at once."""

from django import forms
from django.db.models import Q
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from campaigns.refusals import Refusal
from characters.models import Character
from rules import fukai
from rules.dice import Roller
from sessions.frame.actions import shelves
from sessions.frame.actions.base import Action, named
from sessions.frame.journal.board import Board
from sessions.frame.journal.facts import Facts, Who
from sessions.frame.journal.play import Play
from sessions.frame.requests.asking import announce, request_roll
from sessions.frame.requests.state import Request
from sessions.games.fukai.attempt_roll import AttemptRoll, Tile
from sessions.games.fukai.cast import widen_cast
from sessions.games.fukai.fights.order import Fight, initiatives, join_fight
from sessions.games.fukai.terms import check_name, terms_of
from sessions.games.fukai.throws import Checked, Throw, use_sheet
from sessions.games.fukai.typed import sheet_of, tables_at


class InitiativeRolled(Checked, frozen=True, kw_only=True):
    kind = "fukai.initiative"
    heading = pgettext_lazy("Fukai", "Initiative")


class InitiativeRoll(AttemptRoll):
    """Always in the open, since everyone sees the order."""

    name = "initiative"
    title = pgettext_lazy("Fukai", "Initiative")
    intro = _("The total is your place in the order, and what an attack on you must reach.")
    request_extra = ""
    rule = "fights"

    def prepare_check(self) -> None:
        del self.fields["visibility"]

    def declared(self) -> fukai.Attempt:
        return fukai.common_attempt(self.sheet, fukai.INITIATIVE, None, tables_at(self.board))

    def tiles(self) -> list[Tile]:
        return []

    def roll(self, play: Play, roller: Roller) -> Facts:
        asked = self.request or self.pending(play)
        if self.character.public_id in initiatives(play) and not (asked or play.is_gm):
            raise Refusal(gettext("This character already has a place in the order."))
        self.thrown = self.throw(play, roller)
        return InitiativeRolled(who=self.who, throw=self.thrown)

    def pay(self, play: Play) -> None:
        super().pay(play)
        self.answer_pending(play)
        join_fight(play, self.character, self.thrown.result.total)


class AskForInitiative(Action):
    name = "ask-initiative"
    title = _("Roll initiative")
    verb = title
    gm_only = True
    menu = 20
    shelf = shelves.FIGHT

    characters = forms.MultipleChoiceField(
        label=_("Players’ characters"),
        help_text=_("They are asked to roll."),
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )
    others = forms.MultipleChoiceField(
        label=_("Non-player characters"),
        help_text=_("They roll at once. Hidden ones stay hidden."),
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )

    @classmethod
    def offered(cls, board: Board) -> bool:
        return bool(board.at_hand)

    def prepare(self) -> None:
        board, placed = self.board, initiatives(self.board)
        pending = [r for r in board.all(Request) if r.action == InitiativeRoll.name]
        party = [c for c in board.party if not any(r.awaits(c.public_id) for r in pending)]
        newest = board.cast
        widen_cast(board, ~Q(public_id__in=placed), self.search)
        for name, group, usual in (("characters", party, party), ("others", board.cast, newest)):
            self.offer(name, named(group))
            in_scene = (c.public_id for c in board.standing(usual) if c.present and not c.hidden)
            self.initial[name] = [key for key in in_scene if key not in placed]
            if not group:
                del self.fields[name]

    def _chosen(self, name: str) -> list[Character]:
        return self.board.among(self.several(name, str))

    def perform(self, play: Play) -> None:
        asked, others = self._chosen("characters"), self._chosen("others")
        if not asked and not others:
            raise Refusal(gettext("Choose at least one character."))
        if play.one(Fight) is None:
            play.put(Fight())
        if asked:
            attributes = fukai.check_attributes(fukai.INITIATIVE, tables_at(play))
            terms = terms_of(fukai.Attempt(attributes, None, fukai.INITIATIVE), tables_at(play))
            announce(play, request_roll(play, InitiativeRoll, asked, terms))
        for character in others:
            _roll_at_once(play, character)


def _roll_at_once(play: Play, character: Character) -> None:
    attempt = fukai.common_attempt(sheet_of(character), fukai.INITIATIVE, None, tables_at(play))
    _sheet, rolled = fukai.perform(
        sheet_of(character), attempt, tables_at(play), roller=play.roller
    )
    use_sheet(play, character, rolled.dice, rolled.modifiers)
    join_fight(play, character, rolled.result.total)
    label = check_name(fukai.INITIATIVE, tables_at(play))
    throw = Throw(label=label, check=fukai.INITIATIVE, rolled=rolled, non_player=True)
    play.record(InitiativeRolled(who=Who.of(character), throw=throw))
