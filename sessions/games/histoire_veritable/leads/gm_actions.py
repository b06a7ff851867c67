"""The GM's hand on a lead: showing it, hiding it, giving a detail away, deleting it."""

from zlib import crc32

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from campaigns.refusals import Refusal
from rules import histoire_veritable as hv
from sessions.frame.actions.base import Action
from sessions.frame.journal.facts import Facts
from sessions.frame.journal.play import Play
from sessions.games.histoire_veritable.leads.searches import tell_party
from sessions.games.histoire_veritable.leads.state import FiledLead
from sessions.models import Audience


class LeadShown(Facts, frozen=True, kw_only=True):
    kind = "histoire_veritable.lead-shown"
    heading = _("New lead")
    template = "sessions/histoire_veritable/entries/lead_shown.html"
    icon = "folder-search"
    discloses = True

    title: str

    def highlight(self) -> str:
        return gettext("A lead opened: “%(lead)s”.") % {"lead": self.title}


class LeadEdited(Facts, frozen=True, kw_only=True):
    kind = "histoire_veritable.lead-edited"
    heading = _("Case file change")
    template = "sessions/histoire_veritable/entries/lead_edited.html"
    icon = "folder-search"
    minor = True

    title: str
    how: str
    """One of "created", "edited", "hidden" and "deleted"."""


def file_away(play: Play, filed: FiledLead, how: str) -> None:
    """Store the GM's own work on a lead, of which the players' log says nothing."""
    play.put(filed)
    play.record(LeadEdited(title=filed.title, how=how), Audience.GM)


def show(play: Play, filed: FiledLead) -> None:
    play.put(replace(filed, shown=True))
    play.record(LeadShown(title=filed.title))


class LeadAction(Action):
    gm_only = True

    def prepare(self) -> None:
        self.filed = self.board.get(FiledLead, self.carry("lead"))


class ShowLead(LeadAction):
    name = "show-lead"
    title = _("Show this lead to the players?")
    verb = _("Show")
    intro = _("They see its name and description, and none of its details.")

    def perform(self, play: Play) -> None:
        if not self.filed.shown:
            show(play, self.filed)


class HideLead(LeadAction):
    name = "hide-lead"
    title = _("Hide this lead from the players?")
    verb = _("Hide")

    def perform(self, play: Play) -> None:
        if self.filed.shown:
            file_away(play, replace(self.filed, shown=False), "hidden")


class DeleteLead(LeadAction):
    name = "delete-lead"
    title = _("Delete this lead?")
    verb = _("Delete")
    intro = _("It leaves the case file. What the party learnt stays in the history.")
    dangerous = True

    def perform(self, play: Play) -> None:
        file_away(play, replace(self.filed, closed=True), "deleted")


class GiveDetail(LeadAction):
    name = "give-detail"
    title = _("Give this detail to the party?")
    verb = _("Give it away")

    def prepare(self) -> None:
        super().prepare()
        self.key = self.carry("detail")
        given = hv.reveal_detail(self.filed.lead, self.key)
        if not self.filed.shown:
            raise Refusal(gettext("Show the lead to the players first."))
        if given == self.filed.lead:
            raise Refusal(gettext("The party already knows this."))
        self.intro = text = given.details[self.key].text
        checksum = str(crc32(text.encode()))
        self.rewritten = self.carry("read") not in {"", checksum}
        self.overwrite("read", checksum)

    def perform(self, play: Play) -> None:
        if self.rewritten:
            raise Refusal(gettext("This detail was rewritten meanwhile. Read it again first."))
        tell_party(play, self.filed, self.key)
