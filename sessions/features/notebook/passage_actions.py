"""The GM reveals one passage, or takes it back."""

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.refusals import Refusal
from sessions.features.notebook.actions import PageAction
from sessions.features.notebook.editing import edit_page
from sessions.features.notebook.entries import PassageHidden
from sessions.features.notebook.revealing import reveal
from sessions.frame.journal.play import Play
from sessions.models import Audience
from sessions.models.page import EVERYONE


class PassageAction(PageAction):
    def prepare(self) -> None:
        super().prepare()
        self.passage = self.carry("passage")
        if all(passage.id != self.passage for passage in self.page.passages):
            raise Refusal(gettext("This passage has been rewritten or removed since."))


class RevealPassage(PassageAction):
    name = "reveal-passage"
    title = _("Who learns this secret?")
    verb = _("Reveal")
    intro = _("They also get the open text of its page, if they did not have it yet.")

    readers = forms.MultipleChoiceField(label=_("Readers"), widget=forms.CheckboxSelectMultiple)

    def prepare(self) -> None:
        super().prepare()
        names = [(seat.public_id, seat.name) for seat in self.board.players]
        self.offer("readers", [(EVERYONE, gettext("Everyone")), *names])

    def perform(self, play: Play) -> None:
        if not (readers := [one for one in self.cleaned_data["readers"] if not self._knows(one)]):
            raise Refusal(gettext("They already know this secret."), field="readers")
        reveal(play, self.page.id, self.passage, readers)

    def _knows(self, reader: str) -> bool:
        let_in = self.page.everyone or reader in {*self.page.readers, self.page.author}
        return let_in and any(p.id == self.passage for p in self.page.as_read_by(reader).passages)


class HidePassage(PassageAction):
    name = "hide-passage"
    title = _("Make it a secret again")

    def perform(self, play: Play) -> None:
        if not self.page.readers_of(self.passage):
            raise Refusal(gettext("This passage is already a secret."))
        page = edit_page(play, self.page.id)
        hidden = self._with_those_inside()
        page.grants = {key: one for key, one in page.grants.items() if one[0] not in hidden}
        play.record(PassageHidden(title=page.title), Audience.GM)

    def _with_those_inside(self) -> set[str]:
        """They now show as secrets, and must not come back with it."""
        found = {self.passage}
        for passage in self.page.passages:
            if passage.parent in found:
                found.add(passage.id)
        return found
