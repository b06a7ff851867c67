"""Confirming a draft, which brings its character to the table."""

from django.core.validators import slug_re
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.refusals import Refusal
from characters.creation.progress import Progress
from sessions.features.characters.roster import bring_in
from sessions.frame.actions.base import Action
from sessions.frame.journal.play import Play


class ConfirmCharacter(Action):
    name = "confirm-character"
    title = _("Create this character")
    verb = title

    def prepare(self) -> None:
        wanted, seen = self.carry("draft"), self.carry("seen")
        drafts = self.board.seat.drafts.select_related("seat")
        draft = drafts.filter(public_id=wanted).first() if slug_re.match(wanted) else None
        if draft is None:
            raise Refusal(gettext("This character has already been created: look at the table."))
        if draft.seat.removed or not (self.board.is_gm or draft.seat == self.board.seat):
            raise Refusal(gettext("You can no longer create a character for this player."))
        self.progress = Progress(draft, self.board.campaign)
        if not self.progress.complete or seen not in {"", self.progress.fingerprint}:
            raise Refusal(gettext("Something has changed since this summary. Reload the page."))

    def perform(self, play: Play) -> str:
        draft, newcomer = self.progress.draft, self.progress.newcomer()
        seat = play.rows.seats[draft.seat_id]
        bring_in(play, name=newcomer.name, sheet=newcomer.sheet, notes=newcomer.notes, seat=seat)
        draft.delete()
        return play.campaign.get_absolute_url()
