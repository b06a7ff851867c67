"""What every roll shares, in every game: who rolls, who sees it, real dice, and requests."""

import re
import unicodedata
from copy import copy
from functools import cached_property
from typing import ClassVar, Self

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.refusals import Refusal
from characters.models import Character
from rules.dice import Roller, Scripted
from sessions.frame.actions.base import Action, named
from sessions.frame.journal.board import Board
from sessions.frame.journal.facts import Facts, Who
from sessions.frame.journal.play import Play
from sessions.frame.journal.secrecy import Concealed
from sessions.frame.requests.shortcuts import Chance, Option, options_of
from sessions.frame.requests.state import Request, Requestable, Visibility, action_named
from sessions.frame.requests.terms import Terms
from sessions.models import Audience

PLAYER_VISIBILITIES = [
    (Visibility.ALL, _("Everyone")),
    (Visibility.PRIVATE, _("Only the GM and me")),
    (Visibility.BLIND, _("Only the GM, not even me")),
]
GM_VISIBILITIES = [(Visibility.ALL, _("Everyone")), (Visibility.HIDDEN, _("Only the GM"))]
AUDIENCES = {Visibility.ALL: Audience.ALL, Visibility.PRIVATE: Audience.OWNER}


class Faces(forms.CharField):
    """The faces of real dice, in any spelling: "4 5", "4,5", "4+5"."""

    def clean(self, value: object) -> list[int]:
        text = unicodedata.normalize("NFKC", super().clean(value))
        if not re.fullmatch(r"[0-9\s,;+./]*", text):
            raise ValidationError(gettext("Type the faces as numbers, such as: 4 5"))
        return [int(face) for face in re.findall(r"[0-9]+", text)]


class Dice(Action):
    """An action that throws dice. Subclasses write `roll`."""

    verb = _("Roll")
    once: ClassVar[tuple[str, ...]] = ("faces",)

    visibility = forms.ChoiceField(
        label=_("Who will see this roll?"),
        help_text=_("The consequences of a hidden roll wait until the GM reveals it."),
        required=False,
        initial=Visibility.ALL,
    )
    faces = Faces(
        label=_("Real dice"),
        help_text=_("If you rolled on the table, type the faces in order. Otherwise leave empty."),
        required=False,
        max_length=400,
        widget=forms.TextInput({"autocomplete": "off"}),
    )

    def prepare(self) -> None:
        self.offer("visibility", GM_VISIBILITIES if self.board.is_gm else PLAYER_VISIBILITIES)
        if not self.board.campaign.typed_dice:
            del self.fields["faces"]
        self.order_fields([name for name in self.fields if name not in Dice.base_fields])

    def pay(self, play: Play) -> None:
        """Take the roll's costs, which are paid at once even if the roll stays hidden."""

    def roll(self, play: Play, roller: Roller) -> Facts:
        """Throw the user's dice with `roller`, anyone else's with `play.roller`. Change nothing."""
        raise NotImplementedError

    def perform(self, play: Play) -> None:
        typed = self.several("faces", int)
        visibility = self.value("visibility", Visibility, Visibility.ALL)
        if typed and visibility == Visibility.BLIND and not play.is_gm:
            raise Refusal(gettext("A blind roll cannot use real dice."), field="faces")
        script = Scripted(typed)
        facts = self.roll(play, script if typed else play.roller)
        if script.remaining:
            raise Refusal(gettext("There are more faces here than dice to roll."), field="faces")
        self.pay(play)
        if self._leaves_a_trace(play, visibility):
            play.record(Concealed(who=facts.who))
        play.record(facts, AUDIENCES.get(visibility, Audience.GM), typed=bool(typed))

    def _leaves_a_trace(self, play: Play, visibility: Visibility) -> bool:
        """A blind roller must see that the roll was made, and no sheet changes unexplained."""
        if visibility == Visibility.ALL:
            return False
        return visibility == Visibility.BLIND or play.ledger.party_changed()


class Roll(Dice, Requestable):
    """A character's roll, made freely or in answer to a request.

    A request's terms take the place of the fields with the same names: read both with `value`.
    """

    live = True
    by_request_only: ClassVar[bool] = False
    also_answers: ClassVar[tuple[str, ...]] = ()
    """Other rolls whose requests it may stand for, beside its own: see `answers`."""
    needs_standing: ClassVar[bool] = True
    """The fallen cannot make it, in a game that says so."""
    request_extra: ClassVar[str] = ""
    """A template drawn beside each character that a request waits for. It gets `turn`."""
    card_buttons: ClassVar[tuple[str, ...]] = ()
    """The first of these fields that a request leaves open has a button a choice on its card."""
    card_dials: ClassVar[tuple[str, ...]] = ()
    """The first of these is chosen on the card, before the tap."""

    terms: Terms = {}
    supposed: Terms = {}
    request: Request | None = None

    def after_prepare(self) -> None:
        super().after_prepare()
        for name in self.terms:
            self.fields.pop(name, None)

    def prepare(self) -> None:
        if self.given("request") or self.by_request_only:
            self._take_request()
        else:
            self._choose_character()
        super().prepare()

    def candidates(self) -> list[Character]:
        """Those who may make this roll of their own accord."""
        return self.board.playable

    def _choose_character(self) -> None:
        self.board.needs_default = not self.given("character")
        playable = sorted(self.candidates(), key=lambda c: c.seat_id != self.board.seat.pk)
        if not playable:
            raise Refusal(gettext("There is no character to roll for yet."))
        standing = (c for c in playable if not self.board.fallen(c))
        wanted = self.given("character") or next(standing, playable[0]).public_id
        self.character = self.board.character(wanted, playable)
        chooser = forms.ChoiceField(
            label=_("Character"),
            choices=named(playable),
            initial=self.character.public_id,
            required=False,
            widget=forms.Select if len(playable) > 1 else forms.HiddenInput,
        )
        self.fields = {"character": chooser, **self.fields}

    def _take_request(self) -> None:
        request = self.request = self.board.get(Request, self.carry("request"))
        self.character = self.board.character(self.carry("character"))
        if request.action != self.name or not request.awaits(self.character.public_id):
            raise Refusal(gettext("This request has already been answered."))
        if obstacle := self.obstacle(self.board, request, self.character):
            raise Refusal(obstacle)
        # A player's form is drawn without the secret terms, and must not ask for them.
        withheld = dict.fromkeys(self.secret_terms if request.secret else ())
        imposed = {"visibility": request.visibility} if request.visibility else {}
        self.terms = {**withheld, **request.terms, **imposed}
        self.intro = request.describe(self.board)

    @classmethod
    def ready(cls, terms: Terms) -> bool:
        """Whether a request leaves the player nothing to choose, so that one tap answers it."""
        return True

    @classmethod
    def obstacle(cls, board: Board, request: Request, character: Character) -> str:
        """Why the request cannot be answered just now, in words that this reader may have.

        It is worked out from the board, so an undo or a healing brings the request back.
        """
        return board.unable(character) if cls.needs_standing else ""

    def answers(self, terms: Terms) -> bool:
        """Whether this roll, made freely, is the one that a request with these terms asks for."""
        return False

    @cached_property
    def as_answer(self) -> "Roll | None":
        """This form as the answer to a pending request, if it is a free roll that matches one."""
        if self.request:
            return None
        request = next(filter(self._stands_for, self.pending(self.name, *self.also_answers)), None)
        if request is None:
            return None
        sent = copy(self.data if self.is_bound else self.query)
        naming = {"request": request.id, "character": self.character.public_id}
        sent.update({**self.supposed, **naming})  # type: ignore[union-attr]
        roll = roll_named(self.board.campaign.game, request.action)
        if self.is_bound:
            return roll(self.board, sent, place=self.place)
        return roll(self.board, query=sent, place=self.place)

    def pending(self, *actions: str) -> list[Request]:
        """The requests for these rolls that wait for the character."""
        alike = (request for request in self.board.all(Request) if request.action in actions)
        return [request for request in alike if request.awaits(self.character.public_id)]

    def _stands_for(self, request: Request) -> bool:
        """A roll that its player hides is never made public by a request."""
        chosen = self.value("visibility") or Visibility.ALL
        roll = roll_named(self.board.campaign.game, request.action)
        return (
            (chosen == Visibility.ALL or request.visibility != Visibility.ALL)
            and self.answers(request.terms)
            and not roll.obstacle(self.board, request, self.character)
        )

    @property
    def effective(self) -> "Roll":
        """The form that will really be rolled, whose odds are the ones to show."""
        return self.as_answer or self

    @property
    def warning(self) -> str:
        if self.as_answer:
            sentence = gettext("This roll answers a request, on its terms: %(request)s.")
            return sentence % {"request": self.as_answer.intro}
        return self._unable

    @property
    def _unable(self) -> str:
        return self.board.unable(self.character) if self.needs_standing else ""

    def full_clean(self) -> None:
        super().full_clean()
        if self.is_bound and self.as_answer:
            self.errors.clear()
            for name, errors in self.as_answer.errors.as_data().items():
                self.add_error(name if name in self.fields else None, ValidationError(errors))
        elif self.is_bound and self._unable:
            self.add_error(None, self._unable)

    @classmethod
    def turn_context(cls, board: Board, request: Request, character: Character) -> object:
        """What `request_extra` needs for this reader, as `turn.extra`."""
        return None

    def supposing(self, **values: str) -> Self:
        """The form as it would be with these choices, to work out odds. It cannot be performed."""
        twin = copy(self)
        twin.supposed = {**self.supposed, **values}
        for name in vars(self):
            if isinstance(getattr(type(self), name, None), cached_property):
                delattr(twin, name)
        return twin

    def headline(self) -> Chance | None:
        """The one chance that a button shows, if there is one that the reader may know."""
        return None

    def options(self, field: str) -> list[Option]:
        """What a button or a dial offers of a field."""
        return options_of(self.fields[field])

    @property
    def dice_words(self) -> str:
        """What is thrown, as a button says it: "d8 + d6"."""
        return ""

    @classmethod
    def total(cls, facts: Facts) -> int | None:
        """The number that the GM's card shows of an answer, beside its dice."""
        return None

    @property
    def secret(self) -> bool:
        """Whether the result must be veiled for players."""
        return bool(self.request and self.request.secret)

    @property
    def inquiry(self) -> str:
        """For `Seeking` facts."""
        return self.request.id if self.request and self.request.about else ""

    @property
    def shows_odds(self) -> bool:
        return self.board.is_gm or not self.secret

    @property
    def who(self) -> Who:
        return Who.of(self.character)

    def clean_value(self, name: str) -> object:
        fixed = self.supposed if name in self.supposed else self.terms
        return fixed[name] if name in fixed else super().clean_value(name)

    def perform(self, play: Play) -> None:
        if self.as_answer:
            return self.as_answer.perform(play)
        if self.request:
            play.group = self.request.group
            play.use(self.request, "closed", "secret", "visibility")
            play.put(self.request.answered_by(self.character.public_id))
        return super().perform(play)


def roll_named(game: str, name: str) -> type[Roll]:
    return action_named(game, name, Roll)
