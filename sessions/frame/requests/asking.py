from collections.abc import Iterable
from typing import ClassVar, Self, TypedDict, Unpack

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from campaigns.codec import encode
from campaigns.refusals import Refusal
from campaigns.values import Values
from characters.models import Character
from sessions.frame.actions.base import Action, named
from sessions.frame.actions.rolling import Roll, roll_named
from sessions.frame.check_words import Vocabulary
from sessions.frame.journal.board import Board
from sessions.frame.journal.facts import Facts, Who
from sessions.frame.journal.play import Play
from sessions.frame.requests.state import Request, Visibility
from sessions.frame.requests.terms import Terms


class Asked(Facts, frozen=True, kw_only=True):
    kind = "asked"
    heading = _("Request")
    template = "sessions/entries/asked.html"

    game: str
    action: str
    terms: Terms
    secret: bool
    asked: tuple[Who, ...]
    to_reveal: bool = False
    """Its rolls are hidden. Players' copy lacks this mark, so that the entry can be revealed."""

    @property
    def description(self) -> str:
        return roll_named(self.game, self.action).describe(self.terms)

    def veiled(self) -> Self:
        roll = roll_named(self.game, self.action)
        terms = roll.open_terms(self.terms) if self.secret else self.terms
        return replace(self, terms=terms, to_reveal=False)


class Cancelled(Facts, frozen=True, kw_only=True):
    kind = "request-cancelled"
    heading = _("Cancelled request")
    template = "sessions/entries/cancelled.html"
    minor = True


class RequestOptions(TypedDict, total=False):
    """Fields of `Request`."""

    secret: bool
    visibility: Visibility | None
    group: str
    author: str
    cancellable: bool
    discreet: bool
    about: Terms


def request_roll(
    play: Play,
    roll: type[Roll],
    characters: Iterable[Character],
    terms: Values,
    **options: Unpack[RequestOptions],
) -> Request:
    """Put a request on the characters' screens. The caller records the event that explains it."""
    asked = tuple(character.public_id for character in characters)
    options = {"group": play.group, "author": play.seat.public_id, **options}
    return play.put(Request(action=roll.name, terms=encode(terms), asked=asked, **options))


def announce(play: Play, request: Request) -> None:
    asked = tuple(Who.of(character) for character in map(play.find, request.asked) if character)
    play.record(
        Asked(
            game=play.campaign.game,
            action=request.action,
            terms=request.terms,
            secret=request.secret,
            asked=asked,
            to_reveal=request.rolls_hidden and request.can_be_revealed(play.campaign.game),
        ),
        request.audience,
    )


class Ask(Action):
    """The GM's form for a request. A game adds the fields that make up its `terms`."""

    title = _("Ask for a check")
    verb = _("Ask")
    gm_only = True
    answer: ClassVar[type[Roll]]
    about: Terms = {}

    characters = forms.MultipleChoiceField(
        label=_("Who rolls?"), widget=forms.CheckboxSelectMultiple
    )
    secret = forms.BooleanField(label=_("Keep the difficulty secret"), required=False)
    visibility = forms.ChoiceField(
        label=_("Who will see the rolls?"),
        required=False,
        choices=[
            (Visibility.ALL, _("Everyone")),
            (Visibility.PRIVATE, _("Only the GM and the player who rolls")),
            (Visibility.BLIND, _("Only the GM, not even the player who rolls")),
        ],
    )

    @classmethod
    def vocabulary(cls, board: Board) -> Vocabulary | None:
        """The words in which a page can name this form's checks."""
        return None

    def prepare(self) -> None:
        if not self.board.party:
            raise Refusal(gettext("There is no character to ask yet."))
        self.offer("characters", named(self.board.party))
        ready = self.board.standing(self.board.present)
        self.initial["characters"] = [character.public_id for character in ready]
        self.order_fields([name for name in self.fields if name not in {"secret", "visibility"}])

    def terms(self) -> Values:
        """What the GM fixed, under the names of the answering roll's fields."""
        raise NotImplementedError

    def perform(self, play: Play) -> None:
        chosen = dict.fromkeys(self.several("characters", str))
        characters = [play.character(key) for key in chosen]
        for character in characters if self.answer.needs_standing else ():
            if cause := play.unable(character):
                raise Refusal(cause, field="characters")
        visibility = self.value("visibility", Visibility, Visibility.ALL)
        secret = bool(self.value("secret"))
        request = request_roll(
            play,
            self.answer,
            characters,
            self.terms(),
            secret=secret,
            visibility=visibility,
            about=self.about,
        )
        announce(play, request)


class Cancel(Action):
    name = "cancel-request"
    title = _("Cancel the request")
    verb = title

    def prepare(self) -> None:
        self.request = self.board.get(Request, self.carry("request"))
        if not may_cancel(self.board, self.request):
            raise Refusal(gettext("You cannot cancel this request."))

    def perform(self, play: Play) -> None:
        play.group = self.request.group
        play.put(replace(self.request, closed=True))
        play.record(Cancelled(), self.request.audience)


def may_cancel(board: Board, request: Request) -> bool:
    return request.cancellable and (board.is_gm or request.author == board.seat.public_id)
