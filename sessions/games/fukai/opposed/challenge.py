"""Calling for an opposed check, between any two characters."""

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.refusals import Refusal
from campaigns.values import Values
from characters.models import Character
from rules import fukai
from sessions.features.challenges import ChallengeForm
from sessions.features.fights.health import usual_target
from sessions.frame.actions import shelves
from sessions.frame.actions.base import named
from sessions.frame.journal.facts import Who
from sessions.frame.journal.play import Play
from sessions.frame.requests.asking import request_roll
from sessions.frame.requests.state import Visibility
from sessions.games.fukai.check_fields import DicePicker, attribute_choices
from sessions.games.fukai.opposed.facts import Challenged
from sessions.games.fukai.opposed.rolling import OpposedRoll
from sessions.games.fukai.terms import terms_of
from sessions.games.fukai.typed import tables_at
from sessions.models import Audience

OTHER_DICE = "-"


class Challenge(ChallengeForm, DicePicker):
    name = "oppose"
    title = _("Opposed check")
    verb = _("Call both sides to roll")
    intro = _("Each side rolls from its own screen. The results come out together.")
    menu = 11
    shelf = shelves.CHECKS
    body = "sessions/fukai/forms/challenge.html"

    character = forms.ChoiceField(label=_("Character"))
    against = forms.ChoiceField(label=_("The opponent rolls"), required=False)
    their_first = forms.ChoiceField(label=_("First die"), required=False, initial="AGI")
    their_second = forms.ChoiceField(label=_("Second die"), required=False, initial="DEX")
    blind = forms.BooleanField(label=_("Only the GM sees the result"), required=False)

    def prepare(self) -> None:
        if not self.offered(self.board):
            raise Refusal(gettext("An opposed check takes two characters."))
        self.offer_checks()
        del self.fields["purpose"]
        if not self.board.is_gm:
            del self.fields["blind"]
        playable = self.board.playable
        self.offer_characters("character", playable)
        first = self.initial["character"] = self.initial["character"] or playable[0].public_id
        rivals = self.rivals_of(first)
        usual = usual_target(self.board, rivals)
        self.initial["opponent"] = usual.public_id if usual else ""
        nobody = [] if usual else [("", gettext("Choose…"))]
        self.offer("opponent", nobody + named(self.board.at_hand if playable[1:] else rivals))
        self.keep_choice("opponent", gettext("This character is not available."))
        checks = [*self.common_checks(), (OTHER_DICE, gettext("Other dice…"))]
        self.offer("against", [("", gettext("The same check")), *checks])
        self.offer("their_first", attribute_choices())
        self.offer("their_second", [*attribute_choices(), ("", gettext("None: one die alone"))])

    def clean(self) -> None:
        super().clean()
        if self.value("character") and self.value("character") == self.value("opponent"):
            self.add_error("opponent", gettext("An opposed check takes two characters."))
        if self.value("against") == OTHER_DICE and not self.value("their_first"):
            self.add_error("their_first", gettext("Choose a check, or the attributes to roll."))

    def _opponents_check(self) -> Values | None:
        against, tables = self.value("against", str), tables_at(self.board)
        if not against:
            return self.picked()
        if against == OTHER_DICE:
            keys = filter(None, (self.value("their_first", str), self.value("their_second", str)))
            return terms_of(fukai.Attempt(tuple(map(fukai.Attribute, keys))), tables)
        attributes = fukai.check_attributes(against, tables)
        return terms_of(fukai.Attempt(attributes, None, against), tables)

    def perform(self, play: Play) -> None:
        first = play.character(self.value("character", str))
        second = self.opponent_in(play)
        checks = ((first, self.picked()), (second, self._opponents_check()))
        sides = {
            side.public_id: {**(check or {}), "name": side.name, "hidden": side.hidden}
            for side, check in checks
        }
        visibility = Visibility.BLIND if self.value("blind") else Visibility.ALL
        terms = {"sides": sides, "order": list(sides)}
        request_roll(play, OpposedRoll, [first, second], terms, visibility=visibility)
        audience = Audience.GM if first.hidden and second.hidden else Audience.ALL
        play.record(Challenged(sides=(_seen(first), _seen(second))), audience)


def _seen(character: Character) -> Who | None:
    return None if character.hidden else Who.of(character)
