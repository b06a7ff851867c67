"""Going back to the reserve, with one's wounds, out of the fight and of what was asked."""

from collections.abc import Sequence

from django import forms
from django.db.models import QuerySet
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from campaigns.codec import encode
from campaigns.refusals import Refusal
from characters.models import Character
from characters.models.character import IN_PLAY, Backstage
from rules import turns
from sessions.features.fights.effects import end_effects
from sessions.features.fights.game_rules import fight_of, fight_under_way, fighters_of
from sessions.features.fights.joining import without_fighters
from sessions.features.fights.turn_taking import EndFight, pass_turn
from sessions.features.workshop.entries import WentOff
from sessions.frame.actions import shelves
from sessions.frame.actions.base import Action, named
from sessions.frame.actions.rolling import Roll
from sessions.frame.journal.board import Board
from sessions.frame.journal.facts import Who, strings
from sessions.frame.journal.play import Play
from sessions.frame.requests.state import Request, action_named

AT_ONCE = 200


def send_back(play: Play, leavers: Sequence[Character], dropped: Sequence[Character] = ()) -> None:
    """Those of them that are `dropped` are deleted as well."""
    ids = {character.public_id for character in leavers}
    had_the_turn = False
    if fight := fight_of(play):
        end_effects(play, [key for key, effect in fight.effects.items() if effect.who in ids])
        acting = {key for key in fight.totals if fight.unit(key) == fight.unit(fight.turn)}
        had_the_turn = bool(acting) and acting <= ids
    in_sight = [character for character in leavers if not character.hidden]
    for group in filter(None, (in_sight, [one for one in leavers if one.hidden])):
        _go_off(play, group, dropped)
    if had_the_turn and play.standing(fighters_of(play)):
        play.next_step()
        pass_turn(play, fight_under_way(play), turns.next_turn)


def _go_off(play: Play, group: Sequence[Character], dropped: Sequence[Character]) -> None:
    # Told while players still know of them, or the entry would be the GM's alone.
    play.record(WentOff(targets=tuple(map(Who.of, group))))
    ids, answerable = {character.public_id for character in group}, _answerable(play)
    for character in group:
        play.depend_on(*(f"{character.public_id}/{name}" for name in ("hidden", "seat")))
        character.wait_in(Backstage.RESERVE)
        character.removed = character in dropped
        play.bring_forward(character)
    if (fight := fight_of(play)) and ids & fight.totals.keys():
        play.put(without_fighters(fight, ids))
    _drop_requests(play, ids, answerable - _answerable(play))
    play.account()


def _answerable(play: Play) -> set[str]:
    """The requests that nothing stands in the way of."""
    found = set()
    for request in play.all(Request):
        roll = action_named(play.campaign.game, request.action, Roll)
        awaited = play.among(filter(request.awaits, request.asked))
        if any(not roll.obstacle(play, request, character) for character in awaited):
            found.add(request.id)
    return found


def _drop_requests(play: Play, ids: set[str], lapsed: set[str]) -> None:
    """Those made of them or against them, and those that their going has left without a point."""
    for request in play.all(Request):
        named_in_it = {*request.asked, *(text for _field, text in strings(encode(request.terms)))}
        if request.cancellable and (ids & named_in_it or request.id in lapsed):
            play.put(replace(request, closed=True))


class SendToReserve(Action):
    name = "send-to-reserve"
    title = _("Send to the reserve")
    verb = title
    intro = _("The character leaves the table with its wounds, and waits in the workshop.")
    gm_only = True

    def prepare(self) -> None:
        wanted = self.carry("character")
        cast = [character for character in self.board.among([wanted]) if character.is_npc]
        self.character = self.board.character(wanted, cast)

    def perform(self, play: Play) -> None:
        send_back(play, [self.character])


class ClearStage(Action):
    name = "clear-stage"
    title = _("Clear the stage")
    verb = title
    intro = _(
        "Non-player characters go back to the reserve with their wounds, and their pending "
        "rolls are dropped."
    )
    gm_only = True
    menu = 52
    shelf = shelves.CHARACTERS

    staying = forms.MultipleChoiceField(
        label=_("Does anyone stay?"), required=False, widget=forms.CheckboxSelectMultiple
    )
    drop_fallen = forms.BooleanField(label=_("Delete those who have fallen"), required=False)
    fight_goes_on = forms.BooleanField(
        label=_("The fight goes on"),
        help_text=_("Otherwise it ends now."),
        required=False,
    )

    @classmethod
    def offered(cls, board: Board) -> bool:
        return bool(board.cast)

    def prepare(self) -> None:
        self.offer("staying", named(self.board.cast))
        self.stay = self.several("staying", str)
        if fight_of(self.board) is None:
            del self.fields["fight_goes_on"]

    def perform(self, play: Play) -> None:
        if not self._leaving(play).exists():
            raise Refusal(gettext("There is nobody to send back."))
        if fight_of(play) and not self.value("fight_goes_on"):
            EndFight(play).perform(play)
        self.carry_on(play)

    def _leaving(self, play: Play) -> QuerySet[Character]:
        return play.campaign.characters.filter(IN_PLAY).exclude(public_id__in=self.stay)

    def carry_on(self, play: Play) -> None:
        leavers = play.rows.hold(self._leaving(play).order_by("-id")[:AT_ONCE])[::-1]
        self.unfinished = len(leavers) == AT_ONCE
        fallen = filter(play.fallen, leavers) if self.cleaned_data["drop_fallen"] else ()
        send_back(play, leavers, list(fallen))
