"""Deleting several characters of the reserve at once, since every fight leaves some there."""

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.refusals import Refusal
from sessions.features.workshop.shelves import OFFERED, in_reserve, narrowed
from sessions.frame.actions.base import Action
from sessions.frame.journal.play import Play


class WeedReserve(Action):
    """It lists what the reserve's search finds, with the fallen ticked."""

    name = "weed-reserve"
    title = _("Delete several")
    verb = _("Delete")
    intro = _("Those that you tick will be gone for good: this cannot be undone.")
    gm_only = True
    dangerous = True

    characters = forms.MultipleChoiceField(label=_("Who?"), widget=forms.CheckboxSelectMultiple)

    def prepare(self) -> None:
        board = self.board
        found = narrowed(in_reserve(board), self.carry("q"), self.carry("tag"))[:OFFERED]
        if not found:
            raise Refusal(gettext("Nothing here has such a name or such a tag."))
        listed = board.known(label.key for label in found)
        self.offer("characters", ((label.key, label.name) for label in found))
        self.fields["characters"].error_messages["invalid_choice"] = gettext(
            "This character is not available."
        )
        self.initial["characters"] = [one.public_id for one in listed if board.fallen(one)]

    def perform(self, play: Play) -> None:
        for character in play.known(self.several("characters", str)):
            character.removed = True
        play.keep_unlogged()
