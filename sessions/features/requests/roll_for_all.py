"""The GM rolls for all those whom a request still waits for."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.refusals import Refusal
from sessions.features.requests.turns import Turn, turns
from sessions.frame.actions.base import Action
from sessions.frame.actions.performing import form_data
from sessions.frame.journal.facts import Facts, Who
from sessions.frame.journal.play import Play
from sessions.frame.requests.state import Request
from sessions.models import Audience


class RolledForAll(Facts, frozen=True, kw_only=True):
    """Each roll is a step of its own that rests on this entry: undo one, or this for them all."""

    kind = "rolled-for-all"
    heading = _("Rolls for all who remain")
    template = "sessions/requests/rolled_for_all.html"
    minor = True

    asked: tuple[Who, ...]


class RollForAll(Action):
    name = "roll-for-all"
    title = _("Roll for all who remain")
    verb = _("Roll")
    intro = _("Each rolls as usual, and spends nothing. Those away or down are left out.")
    gm_only = True

    def prepare(self) -> None:
        self.request = self.board.get(Request, self.carry("request"))
        remaining = (turn for turn in turns(self.board, self.request) if turn.remains)
        self.characters = [turn.character for turn in remaining]
        if not self.characters:
            raise Refusal(gettext("Nobody remains who can roll without making a choice."))

    def perform(self, play: Play) -> None:
        entry = play.record(RolledForAll(asked=tuple(map(Who.of, self.characters))), Audience.GM)
        for character in self.characters:
            # Each roll changes the request, and may end it or fell the next to roll.
            request = play.piece(Request, self.request.id)
            if request and (turn := Turn(play, request, character)).remains:
                play.next_step()
                play.depend_on(entry.public_id)
                _answer(play, turn)


def _answer(play: Play, turn: Turn) -> None:
    form = turn.roll(play, form_data(request=turn.request.id, character=turn.character.public_id))
    if not form.is_valid():
        raise Refusal(f"{turn.character.name} — {form.error_text()}")
    form.perform(play)
