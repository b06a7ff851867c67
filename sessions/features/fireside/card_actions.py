"""Filling in a session's card, skipping it, and taking it back."""

from functools import cached_property

from django import forms
from django.core.exceptions import ValidationError
from django.core.validators import slug_re
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.refusals import Refusal
from sessions.features.fireside import favourites
from sessions.features.fireside.cards import TOPIC, cards_of
from sessions.features.fireside.commenting import LONGEST
from sessions.features.history.actions import SessionAction
from sessions.frame.actions.editing import Text
from sessions.frame.journal.play import Play
from sessions.models import Event
from sessions.models.fireside import Card


class CardAction(SessionAction):
    gm_only = False


class FillCard(CardAction):
    name = "fill-card"
    title = _("Around the fire")
    intro = _("All of it is optional. It shows on the session’s page.")
    body = "sessions/fireside/card_form.html"

    favourite = forms.CharField(label=_("Your favourite moment"), required=False)
    speaker = forms.ChoiceField(label=_("Who speaks?"), required=False, widget=forms.RadioSelect)
    voice = Text(label=_("A few lines in your character’s voice"), rows=3, max_length=LONGEST)
    wish = Text(label=_("A wish for next time"), rows=2, max_length=LONGEST)
    wish_for_gm = forms.BooleanField(label=_("Only the GM reads my wish"), required=False)

    def prepare(self) -> None:
        super().prepare()
        seat = self.board.seat
        if seat.is_gm:
            raise Refusal(gettext("Cards are for the players."))
        card = self.session.cards.filter(seat=seat).first()
        self.card = card = card or Card(session=self.session, seat=seat)
        self.pickable = favourites.pickable(seat, self.session)
        self.kept = self.pickable.filter(pk=card.favourite_id or 0).first()
        self.initial.update(
            favourite=self.kept.public_id if self.kept else "",
            voice=card.voice,
            wish=card.wish,
            wish_for_gm=card.wish_for_gm,
        )
        self._offer_speakers()

    def _offer_speakers(self) -> None:
        """Whoever spoke on the card still may, even once retired or handed over."""
        spoke = self.board.known([self.card.character.public_id]) if self.card.character else []
        self.speakers = {one.public_id: one for one in (*spoke, *self.board.playable)}
        if len(self.speakers) < 2:
            del self.fields["speaker"]
            return
        self.offer_characters("speaker", self.speakers.values())
        self.initial["speaker"] = next(iter(self.speakers))

    def _find(self, public_id: str) -> Event | None:
        return (
            self.pickable.filter(public_id=public_id).first() if slug_re.match(public_id) else None
        )

    @cached_property
    def candidates(self) -> list[favourites.Candidate]:
        picked = self._find(str(self["favourite"].value() or ""))
        return favourites.candidates(self.board.seat, self.session, picked)

    @property
    def first_candidates(self) -> list[favourites.Candidate]:
        return self.candidates[: favourites.IN_VIEW]

    @property
    def more_candidates(self) -> list[favourites.Candidate]:
        return self.candidates[favourites.IN_VIEW :]

    def clean_favourite(self) -> Event | None:
        wanted = self.cleaned_data["favourite"]
        event = self._find(wanted)
        if wanted and event is None:
            raise ValidationError(gettext("This moment is no longer in the log. Pick another."))
        return event

    def perform(self, play: Play) -> None:
        card, data = self.card, self.cleaned_data
        # A favourite that is hidden just now was not in the form, and comes back with its entry.
        if data["favourite"] or self.kept:
            card.favourite = data["favourite"]
        card.character = self.speakers.get(data.get("speaker") or next(iter(self.speakers), ""))
        card.voice, card.wish, card.wish_for_gm = data["voice"], data["wish"], data["wish_for_gm"]
        card.save()
        play.touch(TOPIC)


class SkipCard(CardAction):
    """It leaves the table, and can still be filled in. The GM's card is the loose ends."""

    name = "skip-card"
    title = _("Not now")
    verb = title

    def perform(self, play: Play) -> None:
        self.session.cards.get_or_create(seat=play.seat)
        play.touch(TOPIC)


class RemoveCard(CardAction):
    name = "remove-card"
    title = _("Remove this card?")
    verb = _("Remove")
    dangerous = True

    def prepare(self) -> None:
        super().prepare()
        board, self.whose = self.board, self.carry("seat")
        written = {card.seat.public_id for card in cards_of(board, self.session)}
        if self.whose not in written or not (board.is_gm or self.whose == board.seat.public_id):
            raise Refusal(gettext("This card is no longer there."))

    def perform(self, play: Play) -> None:
        card = self.session.cards.filter(seat__public_id=self.whose)
        card.update(favourite=None, character=None, voice="", wish="", wish_for_gm=False)
        play.touch(TOPIC)
