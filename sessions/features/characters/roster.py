"""What can be done to any character, whatever the game."""

from typing import ClassVar, Unpack

from django import forms
from django.urls import reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from campaigns import limits
from campaigns.pictures import PictureField, store
from campaigns.refusals import Refusal
from campaigns.values import Values, needed, optional
from characters.models import Character
from characters.models.character import Columns
from sessions.features.notebook.sources import editable_words, unmasked_words
from sessions.features.workshop.keeping import rename_entry
from sessions.frame.actions.base import Action, CharacterAction, named
from sessions.frame.actions.editing import Edit, Text
from sessions.frame.journal.facts import Facts, Who
from sessions.frame.journal.play import Play
from sessions.frame.journal.visibility import plays
from sessions.models import Audience

PORTRAIT_SIZE = 512


class Edited(Facts, frozen=True, kw_only=True):
    """A change made by hand; the event's changes tell all of it."""

    kind = "edited"
    heading = _("Sheet change")
    template = "sessions/entries/edited.html"
    minor = True


class Created(Facts, frozen=True, kw_only=True):
    kind = "created"
    heading = _("New character")
    template = "sessions/entries/created.html"


class Deleted(Facts, frozen=True, kw_only=True):
    kind = "deleted"
    heading = _("Deleted character")
    template = "sessions/entries/deleted.html"
    minor = True


def record_edit(play: Play, character: Character) -> None:
    """Record a change made by hand. Players hear nothing of a non-player character's sheet."""
    play.record(Edited(who=Who.of(character)), Audience.GM if character.is_npc else Audience.ALL)


def bring_in(play: Play, *, name: str, sheet: object, **columns: Unpack[Columns]) -> Character:
    """Add a character. With no `seat` it is a non-player character."""
    character = play.add_character(name=name, sheet=sheet, **columns)
    play.record(Created(who=Who.of(character)))
    return character


class EditIdentity(Edit, CharacterAction):
    name = "identity"
    title = _("Name, portrait and notes")

    label = forms.CharField(label=_("Name"), max_length=limits.NAME)
    notes = Text(
        label=_("Notes"), help_text=_("Only this character’s player and the GM read them.")
    )
    portrait = PictureField(size=PORTRAIT_SIZE, label=_("Portrait"), required=False)
    no_portrait = forms.BooleanField(label=_("Remove the portrait"), required=False)

    def current(self) -> Values:
        if not self.character.portrait:
            del self.fields["no_portrait"]
        notes = editable_words(self.board, self.character.notes)
        return {"label": self.character.name, "notes": notes}

    def perform(self, play: Play) -> None:
        character = self.character
        shown = character.name, character.portrait
        character.name = optional(self.edits, "label", str, character.name)
        if "label" in self.edits:
            rename_entry(play, character)
        if self.cleaned_data["portrait"]:
            character.portrait = store(play.campaign, self.cleaned_data["portrait"]).public_id
        elif self.cleaned_data.get("no_portrait"):
            character.portrait = ""
        if shown != (character.name, character.portrait):
            record_edit(play, character)
        if "notes" in self.edits:
            character.notes = unmasked_words(
                play, character.notes, needed(self.edits, "notes", str)
            )
            play.record(Edited(who=Who.of(character)), Audience.OWNER)


class Retire(Action):
    name = "retire"
    title = _("Retire this character?")
    verb = _("Retire")
    intro = _("The character leaves the party. The sheet is kept, and can be brought back.")
    retired: ClassVar[bool] = True

    def prepare(self) -> None:
        seat, wanted = self.board.seat, self.carry("character")
        known = (c for c in self.board.known([wanted]) if not c.backstage)
        among = [c for c in known if plays(seat, c) and c.retired != self.retired]
        self.character = self.board.character(wanted, among)

    def perform(self, play: Play) -> None:
        self.character.retired = self.retired
        play.bring_forward(self.character)
        record_edit(play, self.character)


class BringBack(Retire):
    name = "bring-back"
    title = _("Bring this character back?")
    verb = _("Bring back")
    intro = _("The character joins the party again.")
    retired = False


class Delete(Action):
    name = "delete-character"
    title = _("Delete this character?")
    verb = _("Delete")
    intro: StrOrPromise = _("Its rolls stay in the history.")
    gm_only = True
    dangerous = True

    def prepare(self) -> None:
        wanted = self.carry("character")
        self.character = self.board.character(wanted, self.board.known([wanted]))
        self.stay = self.carry("stay")
        if self.character.backstage:
            warning = gettext("%(name)s will be gone for good: this cannot be undone.")
            self.intro = warning % {"name": self.character.name}

    def perform(self, play: Play) -> str | None:
        self.character.removed = True
        if place := self.character.backstage:
            play.keep_unlogged()
            return None if self.stay else reverse(place, args=[play.campaign.public_id])
        play.record(Deleted(who=Who.of(self.character)))
        return reverse("characters", args=[play.campaign.public_id])


class HandOver(CharacterAction):
    name = "hand-over"
    title = _("Hand this character to another player")
    verb = _("Hand over")
    intro = _("The new player rolls for the character, edits the sheet and reads its notes.")

    seat = forms.ChoiceField(label=_("To whom?"), widget=forms.RadioSelect)

    def prepare(self) -> None:
        super().prepare()
        others = (seat for seat in self.board.members if seat.pk != self.character.seat_id)
        self.seats = {seat.public_id: seat for seat in others}
        if not self.seats:
            raise Refusal(gettext("There is nobody else at this table yet."))
        self.offer("seat", ((key, seat.name) for key, seat in self.seats.items()))

    def perform(self, play: Play) -> None:
        self.character.seat, self.character.hidden = self.seats[self.cleaned_data["seat"]], False
        record_edit(play, self.character)


class MarkPresent(Action):
    name = "presence"
    title = _("Who is present?")
    gm_only = True

    present = forms.MultipleChoiceField(
        label=_("Characters in the scene"), required=False, widget=forms.CheckboxSelectMultiple
    )

    def prepare(self) -> None:
        self.offer("present", named(self.board.party))
        self.initial["present"] = [character.public_id for character in self.board.present]

    def perform(self, play: Play) -> None:
        for character in play.party:
            character.present = character.public_id in self.cleaned_data["present"]
        if play.ledger.party_changed():
            play.record(Edited())


class Shown(Facts, frozen=True, kw_only=True):
    kind = "shown"
    heading = _("Entrance")
    template = "sessions/entries/shown.html"
    discloses = True


class Show(Action):
    name = "show-character"
    title = _("Show this character to the players?")
    verb = _("Show")
    intro = _("They see its name and portrait, never its sheet.")
    gm_only = True

    def prepare(self) -> None:
        hidden = [character for character in self.board.cast if character.hidden]
        self.character = self.board.character(self.carry("character"), hidden)

    def perform(self, play: Play) -> None:
        self.character.hidden = False
        play.bring_forward(self.character)
        play.record(Shown(who=Who.of(self.character)))


class Conceal(Action):
    name = "hide-character"
    title = _("Hide this character from the players?")
    verb = _("Hide")
    gm_only = True

    def prepare(self) -> None:
        shown = [c for c in self.board.cast if c.is_npc and not c.hidden]
        self.character = self.board.character(self.carry("character"), shown)

    def perform(self, play: Play) -> None:
        self.character.hidden = True
        record_edit(play, self.character)
